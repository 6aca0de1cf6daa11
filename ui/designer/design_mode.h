#pragma once

#include "board/import/opener.h"
#include "designer/design_commands.h"
#include "shell/background.h"
#include "shell/mode.h"

class QStackedWidget;

namespace linkleap {

class DesignFiles;
class JudgePage;
class TestPlayPage;
class WordsDialog;

/// Draw a board, prove it, play it, share it.
class DesignMode : public Mode {
    Q_OBJECT

public:
    DesignMode(Background& solver, QWidget* parent = nullptr);
    ~DesignMode() override;

    /// `path` is empty for what came from no file. False if the user chose to keep the design.
    bool openBoard(BoardFile file, const QString& path);
    void openJudgeInput(std::vector<JudgeBoard> boards, const QString& path);
    bool openPack(Pack pack, const QString& path);
    /// Offers to make a new board or lesson of it.
    void openList(const ListFile& list, const QString& path);
    /// Where a pasted game, scene or knight input goes.
    void setOpenElsewhere(std::function<void(Document, const QString&)> open) {
        openElsewhere_ = std::move(open);
    }

    /// Lets New offer the game in play, whenever `source` gives one.
    void setGameSource(std::function<std::optional<Board>()> source) { gameSource_ = std::move(source); }

    DesignDocument& document() { return *document_; }
    DesignFiles& files() { return *files_; }
    PackEditing& packEditing() { return *packEditing_; }
    DesignEditor& editor() { return *editor_; }
    JudgePage& judgePage() const { return *judge_; }
    bool isEditing() const;
    bool isTesting() const;

    void askForNewBoard();
    /// For the board on the canvas.
    void askForWords();
    /// For a new design, which takes the present one's place only once it has been made.
    void askForLesson();
    void beginPack();
    void playPack();
    void printWorksheet();
    /// What the user should know before sending the design.
    QStringList warnings();
    void paste();
    void toggleTestPlay();
    /// Undoes with -1 and redoes with 1: an edit or, during a test, a move.
    void step(int direction);
    bool canStep(int direction) const;

    GridView* gridView() const override;
    void fitView() override;
    QDialog* makeHelp() override;
    bool prepareToClose() override;
    bool prepareToReopen() override;

signals:
    /// The user wants a real game of this board, with its clock and its coach.
    void playWanted(const linkleap::Board& board);
    void packPlayWanted(const linkleap::Pack& pack);
    /// This board is on screen now, with what the analysis says of it.
    void boardShown(const linkleap::Board& board);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void showPage(QWidget* page);
    void tellIfShown();
    /// Image files and folders become faces, but one picture that carries a board is opened.
    void takePhotos(const QStringList& paths);
    void openPasted(const Incoming& incoming);
    void takePasted(Document document, const QString& path);
    /// A blank design takes the size of the cells. Any other has them laid on it.
    void pasteSheet(const Board& cells);
    bool openDesign(Design design, const QString& path, bool isItsFile, QStringList notes);
    WordsDialog& wordsDialog();
    bool takeLevels(std::vector<Level> levels, const std::string& title, bool isNew);

    Background& solver_;
    DesignDocument* document_;
    DesignFiles* files_;
    Opener* opener_;
    QStackedWidget* pages_;
    PackEditing* packEditing_;
    DesignCommands commands_{*this};
    DesignEditor* editor_;
    TestPlayPage* testPlay_;
    JudgePage* judge_;
    /// The editor, with the strip of a pack under it.
    QWidget* editing_;
    /// Made when it is first wanted.
    WordsDialog* words_ = nullptr;
    /// Whether a dropped picture carries a board.
    Question sorting_;
    std::function<std::optional<Board>()> gameSource_;
    std::function<void(Document, const QString&)> openElsewhere_;
};

} // namespace linkleap
