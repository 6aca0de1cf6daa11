#pragma once

#include "play/ways/presenter.h"

namespace linkleap {

/// The levels of the campaign and of other packs.
class LevelPresenter : public Presenter {
    Q_OBJECT

public:
    using Presenter::Presenter;

    /// Opens the pack's map.
    void choose(const SharedPack& pack);
    /// Resumes that level's game if it is unfinished.
    void start(const OpenPack& pack, int level);

    /// Opens the map of that level's pack. Empty if the pack is not at hand.
    std::function<void()> wayBackTo(const Origin& level);
    /// The pack is null if it is not at hand, or no longer has the level.
    std::pair<SharedPack, int> levelOf(const Origin& origin) const;

    QList<QAction*> makeActions() override;
    WayCard* makeHomeCard(const Records& records) override;
    GameHeading headingOf(const SavedGame& saved) const override;
    bool isFinale() const override;

private:
    Card winCard() override;
    QString winningMessage() const override;
    Card packWinCard(const SharedPack& pack);
};

} // namespace linkleap
