#pragma once

#include "board/coach.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace linkleap {

/// The line above the board: what is being played, the counts, the clock and the coach's verdict.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    explicit StatusStrip(QWidget* parent = nullptr);

    static constexpr int mostPairsCounted = 999;

    void setHeading(const QString& title, const QString& details);
    void showTally(const Tally& tally, int tilesLeft);
    void showPairs(int pairs) const;
    /// `work` says what the solver is busy with, if the player is waiting for it.
    void showCoach(Coach::Indication indication, const QString& work);
    void offerPrevious(bool offered);

signals:
    void previousRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Figure {
        QWidget* box;
        QLabel* value;
    };

    Figure addFigure(const char* name, const QString& caption);

    QLabel* title_;
    QLabel* details_;
    QPushButton* previous_;
    QLabel* coach_;
    Figure combo_{};
    Figure score_{};
    Figure tiles_{};
    Figure pairs_{};
    Figure clock_{};
    Coach::Indication indication_ = Coach::Indication::Hidden;
    /// The share of the time bar that is left, in a time attack.
    std::optional<double> bar_;
};

} // namespace linkleap
