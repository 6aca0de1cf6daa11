#include "play/game_starter.h"

#include "formats/text/input_error.h"
#include "linkup/deal/daily.h"
#include "play/dialogs/new_game_dialog.h"
#include "play/stored_setup.h"
#include "shell/mode.h"

using namespace std::chrono_literals;

namespace linkleap {

GameStarter::GameStarter(LiveSession& session, RecordBook& records, const GameShelf& shelf, PackShelf& packs,
                         MessageCard& card, Background& solver, QWidget* owner)
    : QObject(owner), session_(session), records_(records), shelf_(shelf), packs_(packs), card_(card),
      solver_(solver), owner_(owner), deals_(solver), setup_(storedSetup()) {
    slowDeal_.setSingleShot(true);
    slowDeal_.setInterval(300ms);
    connect(&slowDeal_, &QTimer::timeout, this, [this] {
        emit boardWanted();
        card_.present({.title = tr("Dealing…"),
                       .text = tr("Looking for a deal that is proved winnable."),
                       .buttons = {{tr("Cancel"), [this] { cancel(); }}}});
    });
    connect(this, &GameStarter::dealingChanged, this, [this] { session_.setHeld(isDealing()); });
    connect(&session_, &LiveSession::started, this, &GameStarter::cancel);
}

void GameStarter::cancel() {
    deals_.cancel();
    preparing_.cancel();
    slowDeal_.stop();
    emit dealingChanged();
}

void GameStarter::prepareNext() {
    // Without a difficulty, most deals take a few milliseconds, but some rules take a few hundred.
    if (!isDealing() && setup_.shape.tileCount() <= 2000) {
        deals_.prepare(setup_);
    }
}

DealSource::Receiver GameStarter::checking(const DealSource::Receiver& dealt) {
    preparing_.cancel();
    slowDeal_.start();
    return [this, dealt](const DealRequest& request, Deal deal) {
        if (deal.verdict == Verdict::Winnable && request.shape.tileCount() > 0) {
            dealt(request, std::move(deal));
        } else {
            cancel();
            showProblem(owner_, tr("The board could not be dealt."), whyNotDealt(request.shape, deal));
        }
    };
}

DealSource::Receiver GameStarter::beginning(Pace pace, const Origin& origin) {
    return [this, pace, origin](const DealRequest& request, Deal deal) {
        begin(freshGame(request, std::move(deal), pace, Way(origin)));
    };
}

void GameStarter::deal(const DealRequest& request, const DealSource::Receiver& dealt) {
    deals_.deal(request, checking(dealt));
    emit dealingChanged();
}

void GameStarter::begin(SavedGame fresh) {
    const bool proved = !fresh.proofs.empty() || fresh.way->as<RaceWay>() != nullptr;
    session_.start(std::move(fresh));
    if (!proved) {
        emit startedUnproved();
    }
    prepareNext();
}

void GameStarter::dealAgain() {
    deals_.dealAny(setup_, checking(beginning(setup_.pace)));
    emit dealingChanged();
}

void GameStarter::startFirstGame() {
    if (setup_ != GameSetup()) {
        dealAgain();
        return;
    }
    deal({Board(10, 6, Cell::undealt()), static_cast<std::uint64_t>(randomSeed())}, beginning(setup_.pace));
}

void GameStarter::startBoard(const Board& board, const QStringList& notes) {
    const GameSetup opened = setup_.opening(board);
    const auto open = [this, opened, notes](const DealRequest& request, Deal deal) {
        setup_ = opened;
        begin(freshGame(request, std::move(deal), opened.pace));
        if (!notes.isEmpty()) {
            emit startedWithNotes(notes);
        }
    };
    if (opened.isDealt()) {
        open({board}, {.board = board});
    } else {
        deal(opened.request(randomSeed()), open);
    }
}

void GameStarter::resume(const SavedGame& kept) {
    const SavedGame shown = session_.saved();
    if (kept.isSameGame(shown) && !shown.tally.isLost() && kept.game.board() == shown.game.board()) {
        cancel();
        emit boardWanted();
        session_.lookBack();
    } else {
        session_.start(kept);
    }
}

bool GameStarter::resumeIfKept(const Origin& origin) {
    const SavedGame* kept = shelf_.find(origin);
    if (kept != nullptr) {
        resume(SavedGame(*kept)); // a copy, as the shelf changes on the way
    }
    return kept != nullptr;
}

void GameStarter::startDaily(QDate day) {
    const Origin origin{Origin::Kind::Daily, day.toString(Qt::ISODate).toStdString()};
    if (!resumeIfKept(origin)) {
        deal(dailyRequest(day.toJulianDay()), beginning(Pace::Classic, origin));
    }
}

void GameStarter::startLevel(const OpenPack& pack, int index) {
    const GameSetup level{.shape = pack.level(index).board};
    if (resumeIfKept(pack.originOf(index))) {
        return;
    }
    if (level.isDealt()) {
        begin(freshGame({.board = level.shape}, level.pace, Way(pack.originOf(index))));
    } else {
        deal(level.request(randomSeed()), beginning(level.pace, pack.originOf(index)));
    }
}

void GameStarter::startArcade() {
    const Origin& shown = session_.origin();
    const SavedGame* kept = shelf_.in(slotOf(Origin::Kind::Arcade));
    if (shown.kind == Origin::Kind::Arcade && !session_.tally().isLost()) {
        resume(session_.saved());
    } else if (kept == nullptr || !resumeIfKept(kept->origin())) {
        startNewRun();
    }
}

void GameStarter::startNewRun() {
    const ArcadeRun run{static_cast<std::uint64_t>(randomSeed())};
    deal(run.request(),
         [this, run](const DealRequest& /*request*/, Deal deal) { begin(run.game(std::move(deal))); });
}

void GameStarter::continueRun(const ArcadeRun& run) {
    deal(run.request(), [this, run](const DealRequest& /*request*/, Deal deal) {
        const bool isWatched = card_.parentWidget()->isVisible() && owner_->isActiveWindow();
        begin(run.game(std::move(deal)));
        session_.setPaused(!isWatched);
    });
}

void GameStarter::startRace(Rival rival) {
    deal(raceSetup_.requestAgain(randomSeed()), [this, rival](const DealRequest& request, Deal deal) {
        preparing_ = solver_.ask(
            [rival, fresh = freshGame(request, std::move(deal), Pace::Classic)](const std::stop_token& stop) {
                Effort effort(Effort::unlimited, stop);
                return raceAgainst(rival, fresh, fresh.dealNumber.value_or(1), effort);
            },
            [this](std::optional<SavedGame> race) { race ? begin(*std::move(race)) : cancel(); },
            std::optional<std::optional<SavedGame>>(std::in_place));
    });
}

void GameStarter::raceGhost(const SavedGame& run) {
    if (auto race = raceAgainstGhost(run)) {
        begin(*std::move(race));
    } else {
        showProblem(owner_, tr("That game cannot be raced."), tr("No move has been made in it."));
    }
}

void GameStarter::raceBestRun(Fingerprint deal) {
    raceGhostFrom([deal] { return RecordBook::bestRun(deal); }, {});
}

void GameStarter::raceGhostFrom(const std::function<std::optional<SavedGame>()>& read, const QString& name) {
    using Reading = std::pair<std::optional<SavedGame>, QString>;
    cancel();
    preparing_ = solver_.ask(
        [read, name](const std::stop_token& /*stop*/) -> Reading {
            try {
                return {read(), tr("Its moves are no longer kept.")};
            } catch (const InputError& error) {
                return {std::nullopt, error.describe(name)};
            }
        },
        [this](const Reading& reading) {
            if (reading.first) {
                raceGhost(*reading.first);
            } else {
                showProblem(owner_, tr("That game cannot be raced."), reading.second);
            }
        });
}

} // namespace linkleap
