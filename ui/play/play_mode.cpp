#include "play/play_mode.h"

#include "board/view/solution_player.h"
#include "linkup/solve/position/removable_pairs.h"
#include "play/home/home_page.h"
#include "play/table/duel_table.h"
#include "play/table/game_sounds.h"
#include "play/table/pulse.h"
#include "play/table/rival_panel.h"
#include "play/table/status_strip.h"
#include "play/table/stuck_watch.h"
#include "play/table/time_bar.h"
#include "play/table/tip_bar.h"
#include "play/table/turns_panel.h"
#include "shell/style/layouts.h"
#include "shell/window_clock.h"

#include <QApplication>
#include <QStackedLayout>

namespace linkleap {
namespace {

/// A player who is back within this long is taken straight to their game.
constexpr std::chrono::seconds shortBreak = std::chrono::hours(6);

/// How Play stood when the window last closed.
enum class LeftAs : std::uint8_t { Playing, Paused, AtHome };
constexpr Setting<LeftAs> leftAsSetting{"playLeftAs", LeftAs::Playing, LeftAs::AtHome};

} // namespace

PlayMode::PlayMode(Background& solver, QWidget* parent)
    : Mode(parent), solver_(solver), board_(std::make_unique<PlayBoard>(session_)),
      card_(new MessageCard(board_.get())), strip_(std::make_unique<StatusStrip>(this)),
      table_(new DuelTable(session_, *board_, *card_, solver)), tip_(new TipBar(session_)), packs_(this),
      coach_(session_, *board_, *card_, solver), parts_{*this,
                                                        solver,
                                                        session_,
                                                        *board_,
                                                        *card_,
                                                        coach_,
                                                        kept_.shelf(),
                                                        records_,
                                                        packs_,
                                                        starter_,
                                                        cards_,
                                                        ways_,
                                                        [this] { showHome(); },
                                                        [this] { commands_.showRecords(); },
                                                        [this] { emit lessonWanted(); },
                                                        [this] { commands_.playCode(); }},
      player_(new SolutionPlayer(session_)), pages_(new QStackedLayout(this)) {
    pages_->addWidget(makeTable());
    setFocusProxy(board_.get());
    session_.recordIn(records_);
    addSounds(session_, *board_);
    addSounds(coach_);
    shuffleWhenStuck(
        session_, *board_, solver, [this] { return !session_.way().rules().isSolo; },
        [this](Verdict verdict) {
            session_.changeWay<ContestWay>(
                [verdict](ContestWay& way, Milliseconds) { way.noteStuck(verdict); });
        });
    new Pulse(session_, *board_, strip_->scoreFigure());

    connect(&session_, &LiveSession::started, this, &PlayMode::followStart);
    connect(&session_, &LiveSession::moved, this, &PlayMode::countPairs);
    connect(&session_, &LiveSession::updated, this, &PlayMode::refresh);
    connect(&session_, &LiveSession::worthSaving, this, &PlayMode::keepGame);
    connect(&session_, &LiveSession::wayMoved, this, [this] {
        if (!session_.way().rules().isSolo) { // a race's rival is known beforehand
            keepGame();
        }
    });
    connect(&commands_, &PlayCommands::codeGiven, this, &PlayMode::codeGiven);
    connect(&packs_, &PackShelf::changed, this, [this] {
        isAtHome() ? showHome() : showHeading();
        if (session_.isOver() && !card_->isHidden()) {
            cards_.showState(); // it can now offer the pack's next board
        }
    });
    connect(&coach_, &Coach::updated, this, &PlayMode::refresh);
    connect(&commands_, &PlayCommands::homeToggled, this, [this] { isAtHome() ? leaveHome() : showHome(); });
    connect(&commands_, &PlayCommands::notice, strip_.get(), &StatusStrip::showNotice);
    connect(&starter_, &GameStarter::dealingChanged, this, &PlayMode::followDealing);
    connect(&starter_, &GameStarter::boardWanted, this, &PlayMode::showTable);
    connect(player_, &SolutionPlayer::activeChanged, &cards_, &GameCards::showState);
    connect(strip_.get(), &StatusStrip::previousRequested, &commands_, &PlayCommands::returnToPrevious);
    connect(tip_, &TipBar::tutorialWanted, this, [this] { ways_.levels.start(*OpenPack::campaign(), 0); });
    refresh();
}

PlayMode::~PlayMode() = default;

QWidget& PlayMode::status() const {
    return *strip_;
}

QWidget* PlayMode::makeTable() {
    QLayout* boards = rowOf({{new TurnsPanel(session_), 2}, {table_, 7}, {new RivalPanel(session_), 2}}, 0);
    return widgetOf(columnOf({new TimeBar(session_), {boards, 1}, tip_, player_}, 0));
}

void PlayMode::ensureGame() {
    if (std::exchange(hasOpened_, true)) {
        return;
    }
    const std::optional<QDateTime> left = kept_.restore();
    const LeftAs leftAs = leftAsSetting.get();
    if (left && left->secsTo(QDateTime::currentDateTime()) < shortBreak.count() && leftAs != LeftAs::AtHome) {
        session_.start(*kept_.shelf().latest());
        if (leftAs == LeftAs::Paused) {
            session_.setPaused(true);
        }
    } else if (kept_.shelf().latest() == nullptr && kept_.largeGames().isEmpty() &&
               records_.read().all().empty()) {
        ways_.free.startFirstGame();
    } else {
        showHome();
    }
    ways_.free.prepareNext();
}

// The unfinished games are taken up first, so that none is overwritten unseen.
void PlayMode::playBoard(const Board& board, const QStringList& notes) {
    ensureGame();
    ways_.free.startBoard(board, notes);
}

void PlayMode::playSaved(SavedGame saved) {
    ensureGame();
    saved.fromFile = true;
    session_.start(std::move(saved));
}

void PlayMode::playChallenge(const SavedGame& run) {
    ensureGame();
    ways_.race.raceGhost(run, Rival::Friend);
}

void PlayMode::keepPack(Pack pack, std::optional<Pack> replaced) {
    packs_.add(std::move(pack), {}, std::move(replaced));
}

void PlayMode::playPack(Pack pack) {
    ensureGame();
    packs_.add(std::move(pack), [this](const SharedPack& opened) { ways_.levels.choose(opened); });
}

void PlayMode::noteStudied(const Board& board) {
    ensureGame();
    session_.noteStudied(board);
    for (const Fingerprint deal : kept_.shelf().dealsGivenAwayBy(board)) {
        records_.noteHelp(deal, windowClock().today());
    }
}

std::vector<SavedGame> PlayMode::unfinishedGames() const {
    const SavedGame shown = session_.saved();
    return kept_.shelf().toContinue(session_.hasGame() ? &shown : kept_.shelf().latest());
}

void PlayMode::resumeLarge(const QString& path) {
    readingLarge_ = solver_.ask([path](const std::stop_token&) { return KeptGames::readLarge(path); },
                                [this, path](const std::optional<SavedGame>& saved) {
                                    kept_.adopt(path, saved);
                                    saved ? starter_.resume(*saved) : showHome();
                                });
}

void PlayMode::showHome() {
    lookAway();
    HomePage* old = std::exchange(home_, new HomePage(parts_, unfinishedGames(), kept_.largeGames()));
    connect(home_, &HomePage::largeGameChosen, this, &PlayMode::resumeLarge);
    connect(home_, &HomePage::leaving, this, &PlayMode::leaveHome);
    pages_->addWidget(home_);
    pages_->setCurrentWidget(home_);
    if (old != nullptr) {
        old->deleteLater();
    }
    setFocusProxy(home_);
    setFocus();
    setWindowTitle({});
    refresh();
}

void PlayMode::showTable() {
    if (isAtHome()) {
        pages_->setCurrentIndex(0);
        std::exchange(home_, nullptr)->deleteLater(); // a click on it may have led here
        setFocusProxy(board_.get());
        (card_->isHidden() ? static_cast<QWidget*>(this) : card_)->setFocus();
        showHeading();
        refresh();
    }
}

void PlayMode::leaveHome() {
    if (session_.hasGame()) {
        showTable();
        session_.lookBack();
    }
    refresh();
}

void PlayMode::followStart() {
    readingLarge_.cancel(); // the player has turned to another game
    isAtHome() ? showTable() : showHeading();
    if (!isVisible() || (QApplication::activeModalWidget() != nullptr && settings::pauseWhenAway.get())) {
        session_.lookAway();
    }
}

void PlayMode::followDealing() {
    if (!starter_.isDealing()) {
        if (!session_.hasGame() && !isAtHome()) {
            showHome(); // rather than an empty table
        }
        cards_.showState();
    }
    refresh();
}

void PlayMode::keepGame() {
    if (session_.hasGame()) {
        const SavedGame saved = session_.saved();
        kept_.keep(saved);
        const SavedGame* previous = kept_.shelf().before(saved);
        previousSlot_ = previous == nullptr ? std::nullopt : std::optional(slotOf(*previous));
    }
}

bool PlayMode::prepareToClose() {
    keepGame();
    records_.finish();
    if (hasOpened_) {
        const LeftAs leftAs = isAtHome()            ? LeftAs::AtHome
                              : session_.isPaused() ? LeftAs::Paused
                                                    : LeftAs::Playing;
        storeSettings({leftAsSetting.as(leftAs)});
    }
    return commands_.finishSaving();
}

void PlayMode::lookAway() {
    player_->setRunning(false);
    session_.lookAway();
}

// The game goes on by itself when a dialog closes or its page is turned back to. After time in another
// program it waits for the player.
bool PlayMode::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool covered = type == QEvent::WindowBlocked || type == QEvent::WindowDeactivate;
    const bool uncovered = type == QEvent::WindowUnblocked || (type == QEvent::Show && !event->spontaneous());
    if (type == QEvent::Hide || (covered && settings::pauseWhenAway.get())) {
        lookAway();
    } else if (uncovered && board_->isVisible() && QApplication::activeModalWidget() == nullptr) {
        session_.lookBack();
    } else if (isAtHome() && (type == QEvent::Show ||
                              (type == QEvent::WindowActivate && home_->madeOn() != todaysDate()))) {
        showHome(); // a board may have been saved, or another day begun
    }
    return Mode::event(event);
}

void PlayMode::showHeading() {
    if (!session_.hasGame()) {
        return;
    }
    const GameHeading heading = ways_.of(session_.state()).headingOf(session_.state());
    strip_->setHeading(heading.title, joinedDetails(heading.details), heading.showsParTime);
    table_->setScenery(heading.scenery);
    tip_->showTip(heading.tip, heading.offersTutorial);
    setWindowTitle(literalTitle(heading.title));
}

void PlayMode::countPairs() {
    counting_ = solver_.ask(
        [board = session_.game().board()](const std::stop_token&) {
            return static_cast<int>(removablePairs(board, StatusStrip::mostPairsCounted + 1).size());
        },
        [this](int pairs) {
            strip_->showPairs(pairs);
            if (pairs == 0) {
                cards_.noteDeadEnd();
            }
        });
}

void PlayMode::refresh() {
    commands_.refresh(isAtHome(), previousSlot_.has_value());
    strip_->setVisible(!isAtHome());
    strip_->showTally(session_.tally(), session_.game().tilesLeft(), session_.way().rules().isSolo);
    strip_->showHelp(session_.helpMark(), session_.coachWillMark());
    strip_->showCoach(coach_.isWorking() ? Coach::Indication::Thinking : coach_.indication());
    // Games of the other ways to play are not pushed aside by this one, and wait on the home page.
    strip_->offerPrevious(previousSlot_ == slotOf(session_.state()) && session_.game().actions().empty());
}

} // namespace linkleap
