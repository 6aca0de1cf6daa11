#pragma once

#include "board/coach.h"
#include "board/play_board.h"
#include "play/game_starter.h"
#include "play/pack_shelf.h"
#include "shell/autosave.h"
#include "shell/file_saver.h"
#include "shell/mode.h"
#include "shell/sounds.h"

class QLabel;

namespace linkleap {

class Confetti;
class SolutionPlayer;
class StatusStrip;

/// The page on which link-up is played. It joins the board, the session and the coach to menus and messages.
class PlayMode : public Mode {
    Q_OBJECT

public:
    explicit PlayMode(SolverModel& solver, QWidget* parent = nullptr);

    /// Resumes the saved game, or deals one, unless a game is on the board or on its way.
    void ensureGame();
    void playBoard(const Board& board, const QStringList& notes = {});
    void playSaved(SavedGame saved);
    /// Keeps it among the user's packs, and shows its map.
    void playPack(Pack pack);
    void saveGame(const QString& path);

    PlayBoard& board() const { return *board_; }
    LiveSession& session() { return session_; }
    GameStarter& starter() { return starter_; }

    GridView* gridView() const override { return board_.get(); }
    void fitView() override { board_->fitBoard(); }
    bool prepareToClose() override;

protected:
    bool event(QEvent* event) override;

private:
    void makeActions();
    QAction* makePackMenu();
    void connectSounds();
    bool resumeSaved();
    void keepGame();
    void askWhereToSave();
    void togglePause();
    void showHeading();
    void followMove();
    void recordWin(const Record& result);
    void showState();
    void showWin();
    void addLevelResult(const SharedPack& pack, int level, MessageCard::Content& content, QStringList& lines);
    void refresh();

    SolverModel& solver_;
    Question counting_;
    LiveSession session_{this};
    /// Held here and not by its layout, so that it goes before its session.
    std::unique_ptr<PlayBoard> board_;
    MessageCard* card_;
    Confetti* confetti_;
    StatusStrip* strip_;
    QLabel* tip_;
    Autosave autosave_;
    FileSaver saver_;
    RecordBook records_;
    PackShelf packs_;
    Coach coach_;
    GameStarter starter_;
    Sounds sounds_;
    SolutionPlayer* player_;
    /// Lets the last move be seen before a card covers it.
    QTimer cardDelay_{this};
    std::optional<int> pairsAvailable_;
    bool beatRecord_ = false;
    /// The pause ends when the dialog that caused it closes.
    bool pausedForDialog_ = false;
    bool triedResuming_ = false;

    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* save_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* shuffle_ = nullptr;
    QAction* rewind_ = nullptr;
    QAction* solution_ = nullptr;
    QAction* coaching_ = nullptr;
};

} // namespace linkleap
