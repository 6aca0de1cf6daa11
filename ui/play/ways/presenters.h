#pragma once

#include "play/ways/arcade_presenter.h"
#include "play/ways/contest_presenter.h"
#include "play/ways/daily_presenter.h"
#include "play/ways/free_presenter.h"
#include "play/ways/level_presenter.h"
#include "play/ways/race_presenter.h"

namespace linkleap {

/// The presenter of each way to play.
struct Presenters {
    const PlayParts& play;
    FreePresenter free{play};
    LevelPresenter levels{play};
    DailyPresenter daily{play};
    ArcadePresenter arcade{play};
    RacePresenter race{play};
    ContestPresenter contests{play};

    /// In the order of the menu and the home page.
    std::vector<Presenter*> all{&free, &levels, &daily, &arcade, &race, &contests};

    Presenter& of(const SavedGame& saved) {
        // In the order of `Origin::Kind`.
        const std::array<Presenter*, wayTable.size()> byKind{&free, &daily,    &levels,  &arcade,
                                                             &race, &contests, &contests};
        return *byKind[static_cast<std::size_t>(saved.origin().kind)];
    }
};

} // namespace linkleap
