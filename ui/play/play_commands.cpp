#include "play/play_commands.h"

#include "board/view/solution_player.h"
#include "formats/own/challenge_code.h"
#include "formats/own/game_file.h"
#include "formats/own/share_code.h"
#include "linkup/session/peeking.h"
#include "play/dialogs/records_dialog.h"
#include "play/ways/presenters.h"
#include "shell/settings.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace linkleap {

PlayCommands::PlayCommands(const PlayParts& play, SolutionPlayer& solution)
    : play_(play), session_(play.session), solution_(solution),
      saver_(&play.mode, tr("The game could not be saved.")) {
    QAction* restart = makeGameAction(
        tr("&Restart"), u"restart"_s, {Qt::CTRL | Qt::Key_R, Qt::Key_F5}, [this] { session_.restart(); },
        [this] { return session_.mayRestart(); });
    const QList<QAction*> gameTools = makeGameMenu(restart);
    play.mode.setToolActions(gameTools + makeMoveMenu(restart));
    play.mode.setFileActions(
        {makeGameAction(
             tr("&Save Game As…"), u"save"_s, {QKeySequence::Save}, [this] { askWhereToSave(); },
             [] { return true; }),
         makeGameAction(
             tr("&Copy Share Code"), u"share"_s, {QKeySequence::Copy}, [this] { copyShareCode(); },
             [this] { return mayCopyBoard(session_.state()); })});
}

QAction* PlayCommands::makeGameAction(const QString& text, const QString& icon,
                                      const QList<Shortcut>& shortcuts,
                                      const std::function<void()>& triggered,
                                      std::function<bool()> isAllowed) {
    return conditions_
        .emplace_back(play_.mode.makeAction(text, icon, shortcuts, triggered), std::move(isAllowed))
        .first;
}

QList<QAction*> PlayCommands::makeGameMenu(QAction* restart) {
    Mode& mode = play_.mode;
    FreePresenter& free = play_.ways.free;
    home_ = mode.makeAction(tr("&Home"), u"home"_s, {Qt::CTRL | Qt::Key_H}, [this] { emit homeToggled(); });
    home_->setCheckable(true);
    pause_ = makeGameAction(
        tr("&Pause"), u"pause"_s, {Qt::Key_P, Qt::Key_Pause}, [this] { togglePause(); },
        [this] { return session_.mayPause(); });
    pause_->setCheckable(true);
    QAction* newGame =
        mode.makeAction(tr("&New Game…"), u"new"_s, {QKeySequence::New}, [&free] { free.chooseNewGame(); });
    QList<QAction*> actions{
        home_, newGame,
        mode.makeAction(tr("Deal &Again"), u"dice"_s, {Qt::Key_F2}, [&free] { free.dealAgain(); }), nullptr};
    for (Presenter* way : play_.ways.all) {
        actions += way->makeActions();
    }
    actions +=
        {mode.makeAction(tr("&My Boards…"), u"tiles"_s, {}, [&free] { free.chooseOwnBoard(); }),
         mode.makeAction(tr("Play a Code &from a Friend…"), u"share"_s, {}, [this] { playCode(); }),
         nullptr,
         restart,
         makeGameAction(
             tr("Back to Pre&vious Game"), {}, {}, [this] { returnToPrevious(); },
             [this] { return hasPreviousGame_; }),
         pause_,
         nullptr,
         mode.makeAction(tr("Rec&ords…"), u"trophy"_s, {Qt::CTRL | Qt::Key_B}, [this] { showRecords(); })};
    for (QAction* action : mode.addMenu(tr("&Game"), actions)->actions()) {
        action->setAutoRepeat(false);
    }
    return {home_, newGame, nullptr};
}

QList<QAction*> PlayCommands::makeMoveMenu(QAction* restart) {
    QAction* undo = makeGameAction(
        tr("&Undo"), u"undo"_s, {QKeySequence::Undo}, [this] { session_.undo(); },
        [this] { return session_.mayUndo(); });
    QAction* redo = makeGameAction(
        tr("&Redo"), u"redo"_s, {QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        [this] { session_.redo(); }, [this] { return session_.mayRedo(); });
    hint_ = makeGameAction(
        tr("&Hint"), u"hint"_s, {Qt::Key_H}, [this] { play_.coach.hint(); },
        [this] { return session_.mayHint(); });
    shuffle_ = makeGameAction(
        tr("&Shuffle"), u"shuffle"_s, {Qt::Key_S}, [this] { play_.coach.shuffle(); },
        [this] { return session_.mayShuffle() && session_.way().rules().isSolo; });
    QAction* rewind = makeGameAction(
        tr("&Back to the Last Winnable Position"), u"rewind"_s, {Qt::Key_B}, [this] { play_.coach.rewind(); },
        [this] { return session_.mayRewind(); });
    QAction* solve = makeGameAction(
        tr("Show S&olution"), u"solution"_s, {}, [this] { play_.coach.findSolution(); },
        [this] { return session_.maySeeSolution(); });
    QAction* coach = makeGameAction(
        tr("&Coach: Can It Still Be Won?"), u"coach"_s, {Qt::Key_C}, [] {},
        [this] { return session_.mayBeCoached(); });
    connect(coach, &QAction::triggered, this, [](bool on) { settings::coach.set(on); });
    coach->setIconText(tr("Coach"));
    coach->setCheckable(true);
    coach->setChecked(settings::coach.get());
    coach->setAutoRepeat(false);
    shuffle_->setAutoRepeat(false);
    for (QAction* action : {restart, undo, redo, pause_}) {
        action->setPriority(QAction::LowPriority);
    }
    play_.mode.addMenu(tr("&Move"), {undo, redo, nullptr, hint_, shuffle_, rewind, solve, nullptr, coach});
    return {undo, redo, restart, pause_, nullptr, hint_, shuffle_, coach};
}

void PlayCommands::refresh(bool isAtHome, bool hasPreviousGame) {
    isAtHome_ = isAtHome;
    hasPreviousGame_ = hasPreviousGame;
    const bool inView = !isAtHome && session_.hasGame();
    for (const auto& [action, isAllowed] : conditions_) {
        action->setEnabled(inView && isAllowed());
    }
    home_->setChecked(isAtHome);
    pause_->setChecked(inView && session_.isPaused());
    const Tally tally = session_.tally();
    const bool rationed = inView && tally.isRationed();
    for (QAction* action : {hint_, shuffle_}) { // their words say how many are left
        action->setPriority(rationed ? QAction::HighPriority : QAction::NormalPriority);
    }
    hint_->setIconText(rationed ? QString::number(tally.hintsLeft()) : tr("Hint"));
    shuffle_->setIconText(rationed ? QString::number(tally.shufflesLeft()) : tr("Shuffle"));
}

void PlayCommands::askWhereToSave() {
    const QString path = saver_.askWhere({tr("Save Game"), tr("Saved games (*.linkgame)"), u"linkgame"_s});
    if (!path.isEmpty()) {
        saveGame(path);
    }
}

void PlayCommands::saveGame(const QString& path) {
    saver_.save(
        path, [saved = session_.saved()] { return writeSharedGame(saved); },
        [this, path] { emit play_.mode.fileUsed(path); });
}

void PlayCommands::copyShareCode() {
    encoding_ = play_.solver.ask(
        [start = session_.game().start()](const std::stop_token& /*stop*/) {
            return writeShortShareCode(start).value_or(QString());
        },
        [this](const QString& code) {
            if (code.isEmpty()) {
                showProblem(&play_.mode, tr("This board is too large for a share code."),
                            tr("Send the file from File > Save Game As instead."));
                return;
            }
            QGuiApplication::clipboard()->setText(code);
            emit notice(tr("Share code copied. Pasting it into Linkleap starts this deal."));
        });
}

void PlayCommands::playCode() {
    const auto hasCode = [](const QString& text) {
        return hasChallengeCode(text) || countShareCodes(text) > 0;
    };
    if (const QString copied = QGuiApplication::clipboard()->text(); hasCode(copied)) {
        emit codeGiven(copied);
        return;
    }
    auto* dialog = new QInputDialog(&play_.mode);
    dialog->setWindowTitle(tr("Play a Code"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setLabelText(tr("Paste the code that a friend sent you, or their whole message."));
    dialog->setOkButtonText(tr("Play"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, hasCode](const QString& text) {
        hasCode(text) ? emit codeGiven(text)
                      : showProblem(&play_.mode, tr("There is no code in that text."),
                                    tr("A code starts with “linkleap”. Copy the whole of it."));
    });
    openOnce(dialog);
}

void PlayCommands::togglePause() {
    if (session_.isShowingSolution()) {
        solution_.setRunning(!solution_.isRunning());
    } else {
        session_.setPaused(!session_.isPaused());
    }
    pause_->setChecked(session_.isPaused());
}

void PlayCommands::returnToPrevious() {
    if (const SavedGame* previous = play_.shelf.before(session_.saved())) {
        session_.start(*previous);
    }
}

void PlayCommands::showRecords() {
    auto* dialog = new RecordsDialog(play_.records.read(), &play_.mode);
    if (session_.hasGame() && !isAtHome_) {
        dialog->showKindOf(Category::of(session_.state()));
    }
    connect(dialog, &RecordsDialog::runChosen, &play_.ways.race, &RacePresenter::raceBestRun);
    openOnce(dialog);
}

} // namespace linkleap
