#pragma once

#include "board/import/opener.h"
#include "shell/background.h"
#include "shell/mode.h"

#include <QMainWindow>

class QActionGroup;
class QMimeData;
class QStackedWidget;

namespace linkleap {

class DesignMode;
class KnightMode;
class PlayMode;
class RecentFiles;
class TopBar;
class TroubleBox;

/// Holds the modes, shows the current one's menus and tools, and sends each file to the mode that reads it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Play, Design, Knight };

    MainWindow();
    ~MainWindow() override;

    /// Reads the file off the GUI thread, and then shows its mode with the file in it. One that cannot be
    /// read changes nothing, and the user is told.
    void openFile(const QString& path);
    /// The one that the last window closed on, or Design if a crash left unsaved work there. A very large
    /// design waits until it is turned to.
    static Page pageToResume();
    void showPage(Page page);
    Page page() const { return page_; }
    /// Closes, and leaves all work for a new window to take up. False if the user kept it open.
    bool closeToReopen();

    /// Each mode is built when it is first needed.
    PlayMode& playMode();
    DesignMode& designMode();
    KnightMode& knightMode();
    const Background& solver() const { return solver_; }

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void customEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addPageButton(Page page, const QString& title, const QString& icon);
    void makeSharedMenus();
    Mode& modeOf(Page page);
    Mode* makeMode(Page page);
    Mode* makeDesignMode();
    Mode* makeKnightMode();
    Mode* currentMode() const;
    void showMenusOf(const Mode& mode);
    void arrangeBar();
    void showTitle();
    void showHelp();
    void askForFile();
    /// Asks for the user's own program, and shows where it fails in the mode that draws its problem.
    void testProgram();
    void openTransfer(const QMimeData* content);
    void open(const Incoming& incoming);
    void present(Document document, const QString& path);
    void presentBoard(BoardFile file, const QString& path);

    Background solver_;
    Opener* opener_;
    QStackedWidget* pages_;
    std::map<Page, Mode*> modes_;
    Page page_ = Page::Play;
    bool isReopening_ = false;
    QActionGroup* pageButtons_;
    TopBar* bar_ = nullptr;
    RecentFiles* recentFiles_;
    TroubleBox* troubles_;
    QAction* open_ = nullptr;
    QAction* quit_ = nullptr;
    QMenu* fileMenu_ = nullptr;
    QList<QMenu*> sharedMenus_;
    QList<QAction*> separators_;
};

} // namespace linkleap
