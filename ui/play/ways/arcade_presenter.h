#pragma once

#include "linkup/ways/arcade.h"
#include "play/ways/presenter.h"

namespace linkleap {

/// A run of boards against the bar.
class ArcadePresenter : public Presenter {
    Q_OBJECT

public:
    using Presenter::Presenter;

    /// Resumes the player's run if it is unfinished.
    void start();

    QList<QAction*> makeActions() override;
    WayCard* makeHomeCard(const Records& records) override;
    GameHeading headingOf(const SavedGame& saved) const override;
    Card startCard() override;
    Card pauseCard() override;

private:
    Card winCard() override;
    Card lossCard() override;
    Button newRunButton();
    void deal(const ArcadeRun& run);
};

} // namespace linkleap
