#pragma once

#include "play/ways/presenter.h"

namespace linkleap {

/// Races against the computer and against ghosts.
class RacePresenter : public Presenter {
    Q_OBJECT

public:
    explicit RacePresenter(const PlayParts& play);

    /// On the kind of board that was last chosen for a race.
    void start(Rival rival);
    void raceGhost(const SavedGame& run, Rival rival = Rival::Ghost);
    void raceBestRun(Fingerprint deal);

    QList<QAction*> makeActions() override;
    WayCard* makeHomeCard(const Records& records) override;
    GameHeading headingOf(const SavedGame& saved) const override;
    Card startCard() override;

private:
    Card winCard() override;
    Button againButton();
    void choose();
    void chooseGhostFile();
    /// `read` runs in the background. `name` is that of its file.
    void raceGhostFrom(const std::function<std::optional<SavedGame>()>& read, Rival rival,
                       const QString& name);
    void followRival();

    GameSetup setup_{.shape = Board(10, 6, Cell::undealt())};
};

} // namespace linkleap
