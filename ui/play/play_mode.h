#pragma once

#include "board/coach.h"
#include "board/view/play_board.h"
#include "play/kept_games.h"
#include "play/table/game_cards.h"
#include "shell/file_saver.h"
#include "shell/mode.h"

class QPushButton;
class QStackedLayout;

namespace linkleap {

class HomePage;
class RivalPanel;
class ScrollingText;
class SolutionPlayer;
class StatusStrip;

/// Where link-up is played. It shows the table, with the board and all that goes round it, or the home page.
class PlayMode : public Mode {
    Q_OBJECT

public:
    explicit PlayMode(Background& solver, QWidget* parent = nullptr);

    /// The first call comes back to what was left a short while ago, or opens on a board for a newcomer, or
    /// else on the home page.
    void ensureGame();
    void playBoard(const Board& board, const QStringList& notes = {});
    /// A game from a file, which is not recorded.
    void playSaved(SavedGame saved);
    /// Keeps it among the user's packs, and shows its map.
    void playPack(Pack pack);
    void saveGame(const QString& path);
    /// The board is on show in Design, which is help with any unfinished game that it gives away.
    void noteStudied(const Board& board);

    PlayBoard& board() const { return *board_; }
    LiveSession& session() { return session_; }
    GameStarter& starter() { return starter_; }
    bool isAtHome() const { return home_ != nullptr; }

    GridView* gridView() const override { return board_.get(); }
    void fitView() override { board_->fitBoard(); }
    bool prepareToClose() override;

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeTable();
    void showHome();
    void showTable();
    void leaveHome();
    std::vector<SavedGame> unfinishedGames() const;
    void lookAway();
    void followStart();
    void followDealing();
    void keepGame();
    void showHeading();
    void countPairs();
    void refresh();

    // In play_commands.cpp
    void makeGameActions();
    void makeMoveActions();
    void enableActions();
    void askWhereToSave();
    void copyShareCode();
    void togglePause();
    void returnToPrevious();

    Background& solver_;
    Question counting_;
    Question encoding_;
    LiveSession session_{this};
    /// Held here and not by its layout, so that it goes before its session.
    std::unique_ptr<PlayBoard> board_;
    MessageCard* card_;
    StatusStrip* strip_;
    RivalPanel* rival_;
    ScrollingText* tip_;
    QPushButton* lessons_;
    KeptGames kept_;
    FileSaver saver_;
    RecordBook records_;
    PackShelf packs_;
    Coach coach_;
    GameStarter starter_;
    GameCards cards_;
    SolutionPlayer* player_;
    QStackedLayout* pages_;
    /// Made each time that it is turned to, and null while the table shows.
    HomePage* home_ = nullptr;
    /// The way of playing that Back to Previous Game would return to.
    std::optional<Slot> previousSlot_;
    bool hasOpened_ = false;

    QAction* goHome_ = nullptr;
    QAction* newGame_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* save_ = nullptr;
    QAction* share_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* shuffle_ = nullptr;
    QAction* rewind_ = nullptr;
    QAction* solution_ = nullptr;
    QAction* coaching_ = nullptr;
};

} // namespace linkleap
