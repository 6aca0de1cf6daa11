#pragma once

#include "play/ways/arcade_presenter.h"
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

    /// In the order of the menu and the home page.
    std::vector<std::pair<Origin::Kind, Presenter*>> all{{Origin::Kind::Free, &free},
                                                         {Origin::Kind::Level, &levels},
                                                         {Origin::Kind::Daily, &daily},
                                                         {Origin::Kind::Arcade, &arcade},
                                                         {Origin::Kind::Race, &race}};

    Presenter& of(const SavedGame& saved) const {
        return *std::ranges::find(all, saved.origin().kind, [](const auto& way) {
                    return way.first;
                })->second;
    }
};

} // namespace linkleap
