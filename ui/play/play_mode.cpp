#include "play/play_mode.h"

#include "board/rules_editor.h"
#include "board/solution_player.h"
#include "formats/game_file.h"
#include "play/confetti.h"
#include "play/level_map.h"
#include "play/play_wording.h"
#include "play/records_dialog.h"
#include "play/status_strip.h"

#include <QAction>
#include <QBoxLayout>
#include <QDate>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {

PlayMode::PlayMode(SolverModel& solver, QWidget* parent)
    : Mode(parent), solver_(solver), board_(std::make_unique<PlayBoard>(session_)),
      card_(new MessageCard(board_.get())), confetti_(new Confetti(board_.get())), strip_(new StatusStrip),
      tip_(new QLabel), autosave_(u"linkgame"_s, this), saver_(this, tr("The game could not be saved.")),
      records_(this), packs_(solver, this), coach_(session_, *board_, *card_, solver),
      starter_(session_, records_, *card_, solver, this), sounds_(nullptr),
      player_(new SolutionPlayer(session_)) {
    tip_->setObjectName("tip");
    tip_->setTextFormat(Qt::PlainText);
    tip_->setWordWrap(true);
    tip_->setAlignment(Qt::AlignCenter);
    tip_->setFont(scaledFont(font(), 1.15));
    tip_->setContentsMargins(20, 10, 20, 10);
    tip_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* part : std::array<QWidget*, 4>{strip_, board_.get(), tip_, player_}) {
        column->addWidget(part);
    }
    setFocusProxy(board_.get());
    makeActions();
    connectSounds();

    cardDelay_.setSingleShot(true);
    connect(&cardDelay_, &QTimer::timeout, this, [this] {
        if (card_->isHidden()) { // else the player has been quicker, and is reading an answer
            showState();
        }
    });
    connect(&session_, &LiveSession::started, this, [this] {
        beatRecord_ = false;
        pausedForDialog_ = false;
        showHeading();
    });
    connect(&packs_, &PackShelf::found, this, &PlayMode::showHeading);
    connect(&session_, &LiveSession::moved, this, &PlayMode::followMove);
    connect(&session_, &LiveSession::pauseChanged, this, &PlayMode::showState);
    connect(&session_, &LiveSession::updated, this, &PlayMode::refresh);
    connect(&session_, &LiveSession::won, this, &PlayMode::recordWin);
    connect(&session_, &LiveSession::worthSaving, this, &PlayMode::keepGame);
    connect(&coach_, &Coach::updated, this, &PlayMode::refresh);
    connect(&starter_, &GameStarter::dealingChanged, this,
            [this] { starter_.isDealing() ? refresh() : showState(); });
    connect(&starter_, &GameStarter::startedUnproved, &coach_, &Coach::checkStart);
    connect(player_, &SolutionPlayer::activeChanged, this, &PlayMode::showState);
    connect(strip_, &StatusStrip::previousRequested, previous_, &QAction::trigger);
    refresh();
}

void PlayMode::makeActions() {
    QAction* newGame =
        makeAction(tr("&New Game…"), u"new"_s, {QKeySequence::New}, [this] { starter_.chooseNewGame(); });
    QAction* again = makeAction(tr("Deal &Again"), u"dice"_s, {Qt::Key_F2}, [this] { starter_.dealAgain(); });
    QAction* campaign = makeAction(tr("&Campaign…"), u"map"_s, {Qt::CTRL | Qt::Key_L},
                                   [this] { starter_.chooseLevel(OpenPack::campaign()); });
    QAction* daily = makeAction(tr("&Daily Board"), u"calendar"_s, {Qt::CTRL | Qt::Key_D},
                                [this] { starter_.startDaily(); });
    QAction* best = makeAction(tr("&Best Results…"), u"trophy"_s, {Qt::CTRL | Qt::Key_B}, [this] {
        auto* dialog = new RecordsDialog(records_.read(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    restart_ = makeAction(tr("&Restart"), u"restart"_s, {Qt::CTRL | Qt::Key_R, Qt::Key_F5},
                          [this] { session_.restart(); });
    previous_ = makeAction(tr("Back to Pre&vious Game"), {}, {}, [this] { session_.returnToPrevious(); });
    pause_ = makeAction(tr("&Pause"), u"pause"_s, {Qt::Key_P, Qt::Key_Pause}, [this] { togglePause(); });
    save_ = makeAction(tr("&Save Game As…"), u"save"_s, {QKeySequence::Save}, [this] { askWhereToSave(); });
    undo_ = makeAction(tr("&Undo"), u"undo"_s, {QKeySequence::Undo}, [this] { session_.undo(); });
    redo_ = makeAction(tr("&Redo"), u"redo"_s,
                       {QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                       [this] { session_.redo(); });
    hint_ = makeAction(tr("&Hint"), u"hint"_s, {Qt::Key_H}, [this] { coach_.hint(); });
    shuffle_ = makeAction(tr("&Shuffle"), u"shuffle"_s, {Qt::Key_S}, [this] { coach_.shuffle(); });
    rewind_ = makeAction(tr("&Back to the Last Winnable Position"), u"rewind"_s, {Qt::Key_B},
                         [this] { coach_.rewind(); });
    solution_ = makeAction(tr("Show S&olution"), u"solution"_s, {}, [this] { coach_.findSolution(); });
    coaching_ = makeAction(tr("&Coach: Can It Still Be Won?"), u"coach"_s, {Qt::Key_C},
                           [this] { settings::coach.set(coaching_->isChecked()); });
    coaching_->setIconText(tr("Coach"));
    coaching_->setCheckable(true);
    coaching_->setChecked(settings::coach.get());
    pause_->setCheckable(true);
    for (QAction* action : {again, daily, restart_, undo_, redo_, pause_}) {
        action->setPriority(QAction::LowPriority);
    }
    for (QAction* action : {again, daily, restart_, pause_, shuffle_, coaching_}) {
        action->setAutoRepeat(false);
    }

    setFileActions({save_});
    addMenu(tr("&Game"), {newGame, again, campaign, makePackMenu(), daily, nullptr, restart_, previous_,
                          pause_, nullptr, best});
    addMenu(tr("&Move"), {undo_, redo_, nullptr, hint_, shuffle_, rewind_, solution_, nullptr, coaching_});
    setToolActions({newGame, campaign, daily, nullptr, undo_, redo_, restart_, pause_, nullptr, hint_,
                    shuffle_, coaching_});
}

QAction* PlayMode::makePackMenu() {
    auto* menu = new QMenu(tr("Pac&ks"), this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const PackShelf::Entry& entry : PackShelf::entries()) {
            const QString title = menu->fontMetrics().elidedText(entry.title, Qt::ElideRight, 360);
            menu->addAction(QString(title).replace(u'&', u"&&"_s), this, [this, key = entry.key] {
                packs_.fetch(key, [this](const SharedPack& pack) { starter_.chooseLevel(pack); });
            });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("Packs that you open appear here"))->setEnabled(false);
        }
    });
    return menu->menuAction();
}

void PlayMode::connectSounds() {
    connect(&session_, &LiveSession::tileSelected, this, [this] { sounds_.play(Sound::Select); });
    connect(&session_, &LiveSession::pairRefused, this, [this] { sounds_.play(Sound::Refuse); });
    connect(&session_, &LiveSession::pairRemoved, this,
            [this] { sounds_.play(Sound::Link, session_.tally().liveCombo()); });
    connect(&coach_, &Coach::hintShown, this, [this] { sounds_.play(Sound::Hint); });
    connect(&coach_, &Coach::shuffled, this, [this] { sounds_.play(Sound::Shuffle); });
    connect(&session_, &LiveSession::updated, this, [this, lastSecond = std::int64_t{0}]() mutable {
        const Tally tally = session_.tally();
        const std::int64_t second = tally.timeLeft() / 1s;
        if (tally.pace == Pace::TimeAttack && std::exchange(lastSecond, second) > second && second < 5) {
            sounds_.play(Sound::Tick);
        }
    });
}

void PlayMode::ensureGame() {
    if (!std::exchange(triedResuming_, true) && resumeSaved()) {
        starter_.prepareNext();
    }
    if (!session_.hasGame() && !starter_.isDealing()) {
        starter_.dealAgain();
    }
}

// The saved game is resumed first, so that it is the one to go back to and is not overwritten unseen.
void PlayMode::playBoard(const Board& board, const QStringList& notes) {
    ensureGame();
    starter_.startBoard(board, notes);
}

void PlayMode::playSaved(SavedGame saved) {
    ensureGame();
    session_.start(std::move(saved));
}

void PlayMode::playPack(Pack pack) {
    ensureGame();
    packs_.add(std::move(pack), [this](const SharedPack& opened) { starter_.chooseLevel(opened); });
}

bool PlayMode::resumeSaved() {
    std::optional<SavedGame> saved;
    autosave_.restore([&](const QByteArray& bytes) { saved = readGame(bytes); });
    if (!saved || saved->isOver()) {
        return false;
    }
    session_.start(std::move(*saved));
    return true;
}

void PlayMode::keepGame() {
    if (session_.hasGame()) {
        autosave_.store([saved = session_.saved()] { return writeGame(saved); });
    }
}

void PlayMode::askWhereToSave() {
    const QString path = saver_.askWhere({tr("Save Game"), tr("Saved games (*.linkgame)"), u"linkgame"_s});
    if (!path.isEmpty()) {
        saveGame(path);
    }
}

void PlayMode::saveGame(const QString& path) {
    saver_.save(
        path, [saved = session_.saved()] { return writeGame(saved); }, [this, path] { emit fileUsed(path); });
}

bool PlayMode::prepareToClose() {
    keepGame();
    return saver_.finish();
}

bool PlayMode::event(QEvent* event) {
    const bool hidden = event->type() == QEvent::Hide;
    const bool blocked = event->type() == QEvent::WindowBlocked;
    if (hidden || ((blocked || event->type() == QEvent::WindowDeactivate) && settings::pauseWhenAway.get())) {
        const bool wasPaused = session_.isPaused();
        player_->setRunning(false);
        session_.lookAway();
        pausedForDialog_ = !hidden && (pausedForDialog_ || (blocked && !wasPaused && session_.isPaused()));
    } else if (event->type() == QEvent::WindowUnblocked && std::exchange(pausedForDialog_, false)) {
        session_.setPaused(false);
    }
    return Mode::event(event);
}

void PlayMode::togglePause() {
    if (session_.isShowingSolution()) {
        player_->setRunning(!player_->isRunning());
    } else {
        session_.setPaused(!session_.isPaused());
    }
    refresh();
}

void PlayMode::showHeading() {
    const Board& start = session_.game().start();
    const Origin& origin = session_.origin();
    QString title = start.name.empty() ? titleOf(session_.tally().pace) : QString::fromStdString(start.name);
    QString tip;
    const SharedPack pack = packs_.packOf(origin);
    if (const auto index = pack ? pack->levelOf(origin) : std::nullopt) {
        title = pack->numberedTitle(*index);
        tip = pack->words(pack->level(*index).tip);
    } else if (origin.kind == Origin::Kind::Daily) {
        const QDate date = QDate::fromString(QString::fromStdString(origin.id), Qt::ISODate);
        title = tr("Daily board, %1").arg(QLocale().toString(date, QLocale::LongFormat));
    }
    QStringList details{pack && pack != OpenPack::campaign() ? pack->title() : QString(),
                        u"%1 × %2"_s.arg(start.width()).arg(start.height()),
                        session_.difficulty() ? RulesEditor::titleOf(*session_.difficulty()) : QString(),
                        RulesEditor::summaryOf(start.rules),
                        start.matches().empty() ? QString() : tr("Link each tile with its partner")};
    details.removeAll(QString());
    strip_->setHeading(title, details.join(u" · "_s));
    tip_->setText(tip);
    tip_->setVisible(!tip.isEmpty());
    setWindowTitle(title.replace(u"[*]"_s, u"[*][*]"_s));
}

void PlayMode::followMove() {
    card_->dismiss();
    confetti_->hide();
    cardDelay_.stop();
    pairsAvailable_.reset();
    counting_ =
        solver_.countPairs(session_.game().board(), StatusStrip::mostPairsCounted + 1, [this](int pairs) {
            pairsAvailable_ = pairs;
            strip_->showPairs(pairs);
            if (pairs == 0 && !session_.isOver() && !session_.isPaused()) {
                cardDelay_.start(board_->isAnimating() ? 550ms : 0ms);
            }
        });
    if (session_.game().isWon()) {
        cardDelay_.start(board_->isAnimating() ? 450ms : 0ms);
    } else if (session_.isOver() || session_.isPaused()) {
        showState();
    }
    refresh();
}

void PlayMode::recordWin(const Record& result) {
    beatRecord_ = records_.add(result);
    sounds_.play(Sound::Win);
    confetti_->toss();
}

void PlayMode::showState() {
    const Tally tally = session_.tally();
    const auto resume = [this] { session_.setPaused(false); };
    card_->dismiss();
    refresh();
    if (session_.isShowingSolution() || !session_.hasGame()) {
        return;
    }
    if (tally.isOutOfTime()) {
        sounds_.play(Sound::Lose);
        card_->present({tr("Time is up"),
                        tr("%1 points. Tiles left: %2.").arg(tally.score).arg(session_.game().tilesLeft()),
                        {{tr("Deal again"), [this] { starter_.dealAgain(); }},
                         {tr("Retry this deal"), [this] { session_.restart(); }}}});
    } else if (session_.game().isWon()) {
        showWin();
    } else if (session_.isPaused() && tally.pace == Pace::TimeAttack && tally.elapsed == 0ms) {
        card_->present({titleOf(tally.pace),
                        tr("Clear the board before the bar runs out. Each pair wins time back, and quick "
                           "pairs build a combo. "
                           "You have %1 hints and %2 shuffles.")
                            .arg(Tally::hintsInTimeAttack)
                            .arg(Tally::shufflesInTimeAttack),
                        {{tr("Start"), resume}}});
    } else if (session_.isPaused()) {
        card_->present({tr("Paused"), QString(), {{tr("Resume"), resume}}});
    } else if (pairsAvailable_ == 0) {
        coach_.offerWaysOn(tr("No pair can be linked"), QString());
    }
}

void PlayMode::showWin() {
    const Tally tally = session_.tally();
    MessageCard::Content content{tr("Board cleared!")};
    QStringList lines;
    if (tally.pace != Pace::Relaxed) {
        lines += tally.pace == Pace::TimeAttack
                     ? tr("%1 points in %2").arg(tally.score).arg(clockText(tally.elapsed))
                     : tr("Your time: %1").arg(clockText(tally.elapsed));
    }
    if (tally.solutionShown) {
        lines += tr("The solution was shown, so this is not recorded.");
    } else {
        lines += tally.isHelped() ? tr("Won with help.") : tr("Won without help.");
    }
    if (beatRecord_ && tally.pace != Pace::Relaxed) {
        lines += tr("A new best result!");
    }
    const SharedPack pack = packs_.packOf(session_.origin());
    if (const auto level = pack ? pack->levelOf(session_.origin()) : std::nullopt) {
        addLevelResult(pack, *level, content, lines);
    } else {
        content.picture = themedIcon(u"trophy"_s).pixmap({56, 56}, devicePixelRatioF());
        QPainter gilding(&content.picture);
        gilding.setCompositionMode(QPainter::CompositionMode_SourceIn);
        gilding.fillRect(content.picture.rect(), QColor(0xF0, 0xA8, 0x12));
        content.buttons = {{tr("Deal again"), [this] { starter_.dealAgain(); }},
                           {tr("New game…"), [this] { showWin(), starter_.chooseNewGame(); }}};
    }
    content.text = lines.join(u'\n');
    card_->present(content);
}

void PlayMode::addLevelResult(const SharedPack& pack, int level, MessageCard::Content& content,
                              QStringList& lines) {
    const Tally tally = session_.tally();
    content.picture = starsPicture(tally.stars(), 44, devicePixelRatioF());
    if (const QString message = pack->words(pack->level(level).message); !message.isEmpty()) {
        lines.prepend(message + u'\n');
    }
    if (!tally.solutionShown && tally.stars() < PackProgress::mostStars) {
        lines += tr("For three stars, win without help within %1.").arg(clockText(tally.par()));
    }
    if (level + 1 < pack->levelCount() && !tally.solutionShown) {
        content.buttons += {tr("Next level"), [this, pack, level] { starter_.startLevel(*pack, level + 1); }};
    }
    content.buttons += {tr("Play it again"), [this, pack, level] { starter_.startLevel(*pack, level); }};
    content.buttons += {tr("Level map"), [this, pack] { showWin(), starter_.chooseLevel(pack); }};
}

void PlayMode::refresh() {
    const Game& game = session_.game();
    const Tally tally = session_.tally();
    undo_->setEnabled(session_.mayUndo());
    redo_->setEnabled(session_.mayRedo());
    restart_->setEnabled(session_.hasGame());
    save_->setEnabled(session_.hasGame());
    previous_->setEnabled(session_.hasPrevious());
    pause_->setEnabled(session_.mayPause());
    pause_->setChecked(session_.isPaused());
    hint_->setEnabled(session_.mayHint());
    shuffle_->setEnabled(session_.mayShuffle());
    rewind_->setEnabled(session_.mayRewind());
    solution_->setEnabled(session_.maySeeSolution());
    coaching_->setEnabled(tally.mayBeCoached());
    const bool rationed = tally.pace == Pace::TimeAttack;
    hint_->setIconText(rationed ? tr("Hint (%1)").arg(Tally::hintsInTimeAttack - tally.hints) : tr("Hint"));
    shuffle_->setIconText(rationed ? tr("Shuffle (%1)").arg(Tally::shufflesInTimeAttack - tally.shuffles)
                                   : tr("Shuffle"));

    strip_->showTally(tally, game.tilesLeft());
    strip_->showCoach(coach_.indication(), coach_.isWorking() ? tr("Thinking…") : QString());
    strip_->offerPrevious(session_.hasPrevious() && game.actions().empty());
}

} // namespace linkleap
