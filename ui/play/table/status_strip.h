#pragma once

#include "board/coach.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace linkleap {

/// Beside the tools above the board: what is being played, the counts, the clock and the coach's verdict.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    explicit StatusStrip(QWidget* parent = nullptr);

    static constexpr int mostPairsCounted = 999;

    /// With `showsParTime`, the three-star time shows for as long as it can be met.
    void setHeading(const QString& title, const QString& details, bool showsParTime);
    /// Takes the place of the details for a few seconds.
    void showNotice(const QString& text);
    /// Unless the game `isSolo`, its counts are left to the players' plates. A time attack shows its score in
    /// their place.
    void showTally(const Tally& tally, int tilesLeft, bool isSolo);
    /// `coachWillMark`: there has been no help yet, but the next move will count as helped.
    void showHelp(Help help, bool coachWillMark);
    void showPairs(int pairs) const;
    void showCoach(Coach::Indication indication);
    void offerPrevious(bool offered);
    /// It depends only on the kind of game, so that the tools beside it stay put during one.
    QSize sizeHint() const override;
    const QWidget& scoreFigure() const { return *score_.box; }

signals:
    void previousRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Figure {
        QWidget* box;
        QLabel* value;
        QLabel* caption;
    };

    Figure addFigure(const char* name, const QString& caption);
    void tint();

    QLabel* title_;
    QLabel* details_;
    QLabel* notice_;
    QLabel* helpMark_;
    QPushButton* previous_;
    QLabel* coach_;
    Figure combo_{};
    Figure score_{};
    Figure misses_{};
    Figure tiles_{};
    Figure pairs_{};
    Figure clock_{};
    Coach::Indication indication_ = Coach::Indication::Hidden;
    bool isTimed_ = false;
    bool showsPairs_ = true;
    /// The share that is left of the time for keeping the combo.
    double comboBar_ = 0;
    bool showsParTime_ = false;
    bool isTimeLow_ = false;
    QTimer noticeTimer_{this};
};

} // namespace linkleap
