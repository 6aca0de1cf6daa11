#pragma once

#include "knight/strip_controls.h"
#include "knight/tour/tour_player.h"

namespace linkleap {

/// With its digits in groups, or roughly if they are very many.
QString tourCountText(const BigCount& count);

/// How the tour in hand stands, or how far the solver's has been played, and what can be done next.
class TourStrip : public CaptionStrip {
    Q_OBJECT

public:
    TourStrip(SceneDocument& document, const TourGuide& guide, TourPlayer& player, const StepActions& steps);

    /// The square that is being hinted at, if any.
    void setHint(std::optional<Point> square);

signals:
    void hintWanted();

private:
    const Scene& scene() const { return document_.scene(); }
    void applyRemedy();
    QString remedyText() const;
    void refresh();
    void showControls();
    void describeHand(const HandTour& hand);
    void describeLoss(const TourOutlook& outlook);
    void describeSearch();
    static QString summaryOf(const WholeTour& tour);
    QString detailOf(const WholeTour& tour) const;
    void describePlay(const WholeTour& tour);

    SceneDocument& document_;
    const TourGuide& guide_;
    TourPlayer& player_;
    std::optional<Point> hinted_;
    QToolButton* again_;
    QPushButton* hint_;
    QPushButton* solve_;
    QPushButton* another_;
    QPushButton* remedy_;
    QWidget* playControls_;
};

} // namespace linkleap
