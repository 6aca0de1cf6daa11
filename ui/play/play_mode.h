#pragma once

#include "board/view/play_board.h"
#include "play/play_commands.h"
#include "play/table/game_cards.h"
#include "play/ways/presenters.h"
#include "store/kept_games.h"

class QStackedLayout;

namespace linkleap {

class DuelTable;
class HomePage;
class StatusStrip;
class TipBar;

/// Where link-up is played. It shows the table, with the board and all that goes round it, or the home page.
class PlayMode : public Mode {
    Q_OBJECT

public:
    explicit PlayMode(Background& solver, QWidget* parent = nullptr);
    ~PlayMode() override;

    /// The first call comes back to what was left a short while ago, or opens on a board for a newcomer, or
    /// else on the home page.
    void ensureGame();
    void playBoard(const Board& board, const QStringList& notes = {});
    /// A game from a file, which is not recorded.
    void playSaved(SavedGame saved);
    /// Starts a race against a friend's run.
    void playChallenge(const SavedGame& run);
    /// Puts it under My boards, in place of `replaced`.
    void keepPack(Pack pack, std::optional<Pack> replaced);
    /// Puts it there, and shows its map.
    void playPack(Pack pack);
    void saveGame(const QString& path) { commands_.saveGame(path); }
    /// The board is on show in Design, which is help with any unfinished game that it gives away.
    void noteStudied(const Board& board);

    PlayBoard& board() const { return *board_; }
    /// What is being played, and how it stands. The window puts it beside the tools.
    QWidget& status() const;
    /// As its game began. Empty on the home page.
    Board boardInView() const { return isAtHome() ? Board() : session_.game().start(); }
    LiveSession& session() { return session_; }
    GameStarter& starter() { return starter_; }
    Presenters& ways() { return ways_; }
    bool isAtHome() const { return home_ != nullptr; }

    GridView* gridView() const override { return board_.get(); }
    void fitView() override { board_->fitBoard(); }
    bool prepareToClose() override;

signals:
    /// The user has a word list, and wants boards made of it.
    void lessonWanted();
    /// The user wants to play the code that is in this text.
    void codeGiven(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeTable();
    void resumeLarge(const QString& path);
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

    Background& solver_;
    Question counting_;
    Question readingLarge_;
    LiveSession session_{this};
    /// Held here and not by its layout, so that it goes before its session.
    std::unique_ptr<PlayBoard> board_;
    MessageCard* card_;
    /// Held here, since the window takes it for its own bar.
    std::unique_ptr<StatusStrip> strip_;
    DuelTable* table_;
    TipBar* tip_;
    KeptGames kept_;
    RecordBook records_;
    PackShelf packs_;
    Coach coach_;
    PlayParts parts_;
    GameStarter starter_{parts_};
    GameCards cards_{parts_};
    Presenters ways_{parts_};
    SolutionPlayer* player_;
    PlayCommands commands_{parts_, *player_};
    QStackedLayout* pages_;
    /// Made each time that it is turned to, and null while the table shows.
    HomePage* home_ = nullptr;
    /// The way of playing that Back to Previous Game would return to.
    std::optional<Slot> previousSlot_;
    bool hasOpened_ = false;
};

} // namespace linkleap
