#pragma once

#include "board/view/play_board.h"

namespace linkleap {

/// Lies over the board in a time attack or the arcade. Points and seconds fly from each pair to the counters
/// above, and the edges throb red when time is low. It takes no clicks, and hides when it has nothing to
/// show.
class Pulse : public QWidget {
    Q_OBJECT

public:
    /// Points fly toward `score`. All three must outlive it.
    Pulse(LiveSession& session, PlayBoard& board, const QWidget& score);

    /// What is in the air, as "+30".
    QStringList flyingTexts() const;
    bool isWarning() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Flier {
        QString text;
        QColor colour;
        double size;
        QPointF from;
        QPointF to;
        Milliseconds begins;
    };

    void launch(Pair pair, const Reward& reward);
    void advance();
    void paintWarning(QPainter& painter) const;
    void paintFlier(QPainter& painter, const Flier& flier) const;

    LiveSession& session_;
    PlayBoard& board_;
    const QWidget& score_;
    std::vector<Flier> fliers_;
    bool animated_ = true;
    QTimer frames_{this};
};

} // namespace linkleap
