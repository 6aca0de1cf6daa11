// PlayMode's menus and tool buttons.
#include "board/view/solution_player.h"
#include "formats/own/game_file.h"
#include "formats/own/share_code.h"
#include "linkup/session/peeking.h"
#include "play/play_mode.h"
#include "play/play_wording.h"
#include "play/table/status_strip.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace linkleap {

void PlayMode::makeGameActions() {
    goHome_ = makeAction(tr("&Home"), u"home"_s, {Qt::CTRL | Qt::Key_H},
                         [this] { isAtHome() ? leaveHome() : showHome(); });
    newGame_ =
        makeAction(tr("&New Game…"), u"new"_s, {QKeySequence::New}, [this] { starter_.chooseNewGame(); });
    QAction* again = makeAction(tr("Deal &Again"), u"dice"_s, {Qt::Key_F2}, [this] { starter_.dealAgain(); });
    QAction* campaign = makeAction(tr("&Campaign…"), u"map"_s, {Qt::CTRL | Qt::Key_L},
                                   [this] { starter_.chooseLevel(OpenPack::campaign()); });
    QAction* daily = makeAction(tr("&Daily Board"), u"calendar"_s, {Qt::CTRL | Qt::Key_D},
                                [this] { starter_.startDaily(todaysDate()); });
    QAction* calendar = makeAction(tr("Daily Ca&lendar…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                                   [this] { starter_.chooseDay(); });
    QAction* arcade = makeAction(tr("Arcad&e"), u"bolt"_s, {}, [this] { starter_.startArcade(); });
    QAction* race = makeAction(tr("S&tart a Race…"), u"flag"_s, {}, [this] { starter_.chooseRace(); });
    QAction* own = makeAction(tr("&My Boards…"), u"tiles"_s, {}, [this] { starter_.chooseOwnBoard(); });
    QAction* best =
        makeAction(tr("Rec&ords…"), u"trophy"_s, {Qt::CTRL | Qt::Key_B}, [this] { starter_.showRecords(); });
    restart_ = makeAction(tr("&Restart"), u"restart"_s, {Qt::CTRL | Qt::Key_R, Qt::Key_F5},
                          [this] { session_.restart(); });
    previous_ = makeAction(tr("Back to Pre&vious Game"), {}, {}, [this] { returnToPrevious(); });
    pause_ = makeAction(tr("&Pause"), u"pause"_s, {Qt::Key_P, Qt::Key_Pause}, [this] { togglePause(); });
    save_ = makeAction(tr("&Save Game As…"), u"save"_s, {QKeySequence::Save}, [this] { askWhereToSave(); });
    share_ =
        makeAction(tr("&Copy Share Code"), u"share"_s, {QKeySequence::Copy}, [this] { copyShareCode(); });
    goHome_->setCheckable(true);
    pause_->setCheckable(true);
    for (QAction* action : {goHome_, again, daily, restart_, pause_}) {
        action->setAutoRepeat(false);
    }
    setFileActions({save_, share_});
    addMenu(tr("&Game"), {goHome_, newGame_, again, nullptr, campaign, daily, calendar, arcade, race, own,
                          nullptr, restart_, previous_, pause_, nullptr, best});
}

void PlayMode::makeMoveActions() {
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
    for (QAction* action : {restart_, undo_, redo_, pause_}) {
        action->setPriority(QAction::LowPriority);
    }
    shuffle_->setAutoRepeat(false);
    coaching_->setAutoRepeat(false);
    addMenu(tr("&Move"), {undo_, redo_, nullptr, hint_, shuffle_, rewind_, solution_, nullptr, coaching_});
    setToolActions(
        {goHome_, newGame_, nullptr, undo_, redo_, restart_, pause_, nullptr, hint_, shuffle_, coaching_});
}

void PlayMode::enableActions() {
    const Tally tally = session_.tally();
    const bool inView = !isAtHome() && session_.hasGame();
    goHome_->setChecked(isAtHome());
    undo_->setEnabled(inView && session_.mayUndo());
    redo_->setEnabled(inView && session_.mayRedo());
    restart_->setEnabled(inView && session_.mayRestart());
    save_->setEnabled(inView);
    share_->setEnabled(inView && mayCopyBoard(session_.state()));
    previous_->setEnabled(inView && previousSlot_);
    pause_->setEnabled(inView && session_.mayPause());
    pause_->setChecked(inView && session_.isPaused());
    hint_->setEnabled(inView && session_.mayHint());
    shuffle_->setEnabled(inView && session_.mayShuffle());
    rewind_->setEnabled(inView && session_.mayRewind());
    solution_->setEnabled(inView && session_.maySeeSolution());
    coaching_->setEnabled(inView && tally.mayBeCoached());
    const bool rationed = inView && tally.isRationed();
    for (QAction* action : {hint_, shuffle_}) { // their words say how many are left
        action->setPriority(rationed ? QAction::HighPriority : QAction::NormalPriority);
    }
    hint_->setIconText(rationed ? tr("Hint (%1)").arg(tally.hintsLeft()) : tr("Hint"));
    shuffle_->setIconText(rationed ? tr("Shuffle (%1)").arg(tally.shufflesLeft()) : tr("Shuffle"));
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

void PlayMode::copyShareCode() {
    encoding_ = solver_.ask(
        [start = session_.game().start()](const std::stop_token& /*stop*/) {
            return writeShortShareCode(start).value_or(QString());
        },
        [this](const QString& code) {
            if (code.isEmpty()) {
                showProblem(this, tr("This board is too large for a share code."),
                            tr("Send the file from File > Save Game As instead."));
                return;
            }
            QGuiApplication::clipboard()->setText(code);
            strip_->showNotice(tr("Share code copied. Pasting it into Linkleap starts this deal."));
        });
}

void PlayMode::togglePause() {
    if (session_.isShowingSolution()) {
        player_->setRunning(!player_->isRunning());
    } else {
        session_.setPaused(!session_.isPaused());
    }
    refresh();
}

void PlayMode::returnToPrevious() {
    if (const SavedGame* previous = kept_.shelf().before(session_.saved())) {
        session_.start(*previous);
    }
}

} // namespace linkleap
