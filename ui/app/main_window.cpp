#include "app/main_window.h"

#include "app/how_to_play.h"
#include "app/recent_files.h"
#include "app/settings_menu.h"
#include "app/tool_bar.h"
#include "app/top_bar.h"
#include "app/trouble_box.h"
#include "board/view/piece_guide.h"
#include "design/templates.h"
#include "designer/design_files.h"
#include "designer/design_mode.h"
#include "designer/judge/judge_page.h"
#include "knight/judge/program_dialog.h"
#include "knight/knight_mode.h"
#include "linkup/session/flowers.h"
#include "linkup/session/peeking.h"
#include "linkup/solve/stuck_tiles.h"
#include "play/play_mode.h"
#include "shell/style/flat_style.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "store/file_lists.h"

#include <QActionGroup>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QScreen>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView geometryKey("windowGeometry");
constexpr Setting<MainWindow::Page> lastPage{"lastPage", MainWindow::Page::Play, MainWindow::Page::Knight};

} // namespace

MainWindow::MainWindow()
    : opener_(new Opener(solver_, this)), pages_(new QStackedWidget), pageButtons_(new QActionGroup(this)),
      recentFiles_(new RecentFiles(this)), troubles_(new TroubleBox(this)) {
    pages_->setObjectName("pages");
    QBoxLayout* column = columnOf({{pages_, 1}}, 0);
    setCentralWidget(widgetOf(column));
    bar_ = new TopBar(*this, *column);
    setAcceptDrops(true);

    addPageButton(Page::Play, tr("Play"), u"play"_s);
    addPageButton(Page::Design, tr("Design"), u"design"_s);
    addPageButton(Page::Knight, tr("Knight"), u"knight"_s);
    makeSharedMenus();
    connect(&solver_, &Background::failed, this, [this](const QString& cause) {
        showProblem(this, tr("A search failed, so its question is not answered. Your work is unchanged."),
                    cause);
    });
    connect(recentFiles_, &RecentFiles::chosen, this, &MainWindow::openFile);

    if (!restoreGeometry(storedSetting(geometryKey).toByteArray())) {
        resize(QSize(1180, 780).boundedTo(screen()->availableSize() * 0.94));
    }
}

// The modes use the solver, so they go first.
MainWindow::~MainWindow() {
    for (const auto& [page, mode] : modes_) {
        mode->removeEventFilter(this); // a field that loses the focus as it goes may still change a title
    }
    const std::unique_ptr<QWidget> centre(takeCentralWidget());
    delete pages_; // before the bar, which shows a part of Play
}

void MainWindow::addPageButton(Page page, const QString& title, const QString& icon) {
    auto* button = new QAction(themedIcon(icon), title, pageButtons_);
    button->setCheckable(true);
    button->setData(static_cast<int>(page));
    button->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
    button->setToolTip(u"%1 (%2)"_s.arg(title, button->shortcut().toString(QKeySequence::NativeText)));
    connect(button, &QAction::triggered, this, [this, page] { showPage(page); });
}

void MainWindow::makeSharedMenus() {
    fileMenu_ = new QMenu(tr("&File"), this);
    open_ = new QAction(themedIcon(u"open"_s), tr("&Open…"), this);
    open_->setShortcuts(QKeySequence::Open);
    connect(open_, &QAction::triggered, this, &MainWindow::askForFile);
    quit_ = new QAction(tr("&Quit"), this);
    quit_->setShortcut(Qt::CTRL | Qt::Key_Q);
    quit_->setMenuRole(QAction::QuitRole);
    connect(quit_, &QAction::triggered, this, &QWidget::close);

    auto* view = new QMenu(tr("&View"), this);
    view->addActions(pageButtons_->actions());
    view->addSeparator();
    view->addAction(themedIcon(u"zoom-in"_s), tr("Zoom &In"), this,
                    [this] { currentMode()->gridView()->zoomBy(1.25); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    view->addAction(themedIcon(u"zoom-out"_s), tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus, this,
                    [this] { currentMode()->gridView()->zoomBy(0.8); });
    view->addAction(themedIcon(u"fit"_s), tr("&Fit to Window"), Qt::CTRL | Qt::Key_0, this,
                    [this] { currentMode()->fitView(); });
    view->addSeparator();
    QAction* fullScreen = view->addAction(tr("Full &Screen"), Qt::Key_F11, this,
                                          [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    fullScreen->setCheckable(true);
    connect(view, &QMenu::aboutToShow, this, [this, fullScreen] { fullScreen->setChecked(isFullScreen()); });

    auto* help = new QMenu(tr("&Help"), this);
    help->addAction(themedIcon(u"help"_s), tr("&How to Play"), Qt::Key_F1, this, &MainWindow::showHelp);
    help->addAction(tr("&About Linkleap"), this, [this] {
        QMessageBox::about(this, tr("About Linkleap"),
                           tr("Linkleap %1\n\nPlay link-up, design boards and explore knight moves, all on "
                              "one exact solver.")
                               .arg(QLatin1StringView(LINKLEAP_VERSION)));
    });
    sharedMenus_ = {
        view,
        new SettingsMenu(
            this, [this] { return page_ == Page::Play && hasMatchingFlowers(playMode().boardInView()); }),
        help};
}

Mode* MainWindow::makeDesignMode() {
    auto* design = new DesignMode(solver_);
    design->setGameSource([this] { return boardForDesign(playMode().session().state()); });
    connect(design, &DesignMode::boardShown, this, [this](const Board& board) {
        if (couldGiveAway(board)) { // asked here, so that Play is not loaded without need
            playMode().noteStudied(board);
        }
    });
    design->setOpenElsewhere(
        [this](Document document, const QString& path) { present(std::move(document), path); });
    connect(design, &DesignMode::packPlayWanted, this, [this](const Pack& pack) {
        playMode().playPack(pack);
        showPage(Page::Play);
    });
    connect(&design->document(), &DesignDocument::packSaved, this,
            [this](const Pack& pack, const std::optional<Pack>& replaced) {
                playMode().keepPack(pack, replaced);
            });
    connect(design, &DesignMode::playWanted, this, [this](const Board& board) {
        playMode().playBoard(board);
        showPage(Page::Play);
    });
    connect(&design->judgePage(), &JudgePage::testWanted, this, &MainWindow::testProgram);
    return design;
}

Mode* MainWindow::makeKnightMode() {
    auto* knight = new KnightMode(solver_);
    connect(knight, &KnightMode::linkUpWanted, this, [this](const Piece& piece) {
        if (const auto link = LinkPiece::of(piece)) {
            playMode().playBoard(shapeForPiece(*link));
            showPage(Page::Play);
        }
    });
    connect(knight, &KnightMode::programTestWanted, this, &MainWindow::testProgram);
    connect(knight, &KnightMode::passedOn, this, &MainWindow::openTransfer);
    return knight;
}

void MainWindow::testProgram() {
    auto* dialog = new ProgramDialog(solver_, this);
    connect(dialog, &ProgramDialog::failed, this, [this](const ProgramFailure& failure) {
        if (failure.problem == JudgeProblem::Knight) {
            showPage(Page::Knight);
            knightMode().openFailure(failure);
        } else {
            present(readJudgeInput(failure.input.toStdString()), {});
            designMode().judgePage().showOutput(failure.run.output, failure.mishap());
        }
    });
    openOnce(dialog);
}

void MainWindow::customEvent(QEvent* event) {
    if (event->type() == PieceRequest::kind) {
        knightMode().openPiece(static_cast<PieceRequest*>(event)->piece);
        showPage(Page::Knight);
    }
}

Mode* MainWindow::makeMode(Page page) {
    if (page == Page::Design) {
        return makeDesignMode();
    }
    if (page == Page::Knight) {
        return makeKnightMode();
    }
    auto* play = new PlayMode(solver_);
    bar_->setStatus(&play->status());
    connect(&play->session(), &LiveSession::started, this, &MainWindow::arrangeBar);
    connect(play, &PlayMode::codeGiven, this,
            [this](const QString& text) { open({.bytes = text.toUtf8()}); });
    connect(play, &PlayMode::lessonWanted, this, [this] {
        showPage(Page::Design);
        designMode().askForLesson();
    });
    return play;
}

Mode& MainWindow::modeOf(Page page) {
    if (!modes_.contains(page)) {
        Mode* mode = makeMode(page);
        modes_[page] = mode;
        pages_->addWidget(mode);
        mode->installEventFilter(this);
        connect(mode, &Mode::fileUsed, this, addToRecentFiles);
    }
    return *modes_[page];
}

PlayMode& MainWindow::playMode() {
    return static_cast<PlayMode&>(modeOf(Page::Play));
}

DesignMode& MainWindow::designMode() {
    return static_cast<DesignMode&>(modeOf(Page::Design));
}

KnightMode& MainWindow::knightMode() {
    return static_cast<KnightMode&>(modeOf(Page::Knight));
}

Mode* MainWindow::currentMode() const {
    return static_cast<Mode*>(pages_->currentWidget());
}

MainWindow::Page MainWindow::pageToResume() {
    const Page page = DesignFiles::hasWorkToRecover() ? Page::Design : lastPage.get();
    return page == Page::Design && DesignFiles::isSlowToRecover() ? Page::Play : page;
}

void MainWindow::showPage(Page page) {
    Mode& mode = modeOf(page);
    page_ = page;
    pages_->setCurrentWidget(&mode);
    for (QAction* button : pageButtons_->actions()) {
        button->setChecked(button->data().toInt() == static_cast<int>(page));
    }
    showMenusOf(mode);
    arrangeBar();
    showTitle();
    if (!mode.isAncestorOf(focusWidget())) {
        mode.setFocus();
    }
    if (page == Page::Play) {
        playMode().ensureGame();
    }
}

// A time attack is played by its score and by the help that is left, so its bar stays in full screen.
void MainWindow::arrangeBar() {
    const bool isPlay = page_ == Page::Play;
    bar_->setShowsStatus(isPlay);
    bar_->setMayHide(isPlay && playMode().session().tally().pace != Pace::TimeAttack);
}

void MainWindow::showMenusOf(const Mode& mode) {
    const auto addAll = [this](QWidget* bar, const QList<QAction*>& actions) {
        for (QAction* action : actions) {
            if (action == nullptr) {
                action = separators_.emplace_back(new QAction(this));
                action->setSeparator(true);
            }
            bar->addAction(action);
        }
    };
    fileMenu_->clear();
    bar_->tools().clear();
    menuBar()->clear();
    qDeleteAll(std::exchange(separators_, {}));

    addAll(fileMenu_, QList<QAction*>{open_, recentFiles_->menuAction(), nullptr} + mode.fileActions() +
                          QList<QAction*>{nullptr, quit_});
    addAll(&bar_->tools(), pageButtons_->actions() + QList<QAction*>{nullptr} + mode.toolActions());
    for (QAction* button : pageButtons_->actions()) {
        FlatStyle::markAsTab(*bar_->tools().widgetForAction(button));
    }
    for (QMenu* menu : QList<QMenu*>{fileMenu_} + mode.menus() + sharedMenus_) {
        menuBar()->addMenu(menu);
    }
}

void MainWindow::showHelp() {
    QDialog* own = currentMode()->makeHelp();
    openOnce(own != nullptr ? own
                            : new HowToPlay(page_ == Page::Play ? playMode().boardInView() : Board(), this));
}

void MainWindow::showTitle() {
    const Mode* mode = currentMode();
    const QString title = mode->windowTitle();
    setWindowModified(false);
    setWindowTitle(title.isEmpty() || title.endsWith(u"[*]") ? title : title + u"[*]"_s);
    setWindowModified(mode->isWindowModified() && !title.isEmpty());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() == QEvent::WindowTitleChange || event->type() == QEvent::ModifiedChange) &&
        watched == currentMode()) {
        showTitle();
    }
    return false;
}

void MainWindow::askForFile() {
    auto* dialog = new QFileDialog(this, tr("Open"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Boards, lists, games and scenes") +
                                u" (*.linkup *.linkpack *.linkgame *.linkscene *.html *.layout *.xlsx *.ods "
                                u"*.txt *.csv *.tsv *.md "
                                "*.json *.in *.fen *.png)"_s,
                            tr("All files") + u" (*)"_s});
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openFile);
    openOnce(dialog);
}

void MainWindow::openFile(const QString& path) {
    open({path});
}

void MainWindow::openTransfer(const QMimeData* content) {
    if (const auto incoming = Incoming::from(content)) {
        open(*incoming);
    }
}

void MainWindow::open(const Incoming& incoming) {
    opener_->open(incoming,
                  [this, path = incoming.path](Document document) { present(std::move(document), path); });
}

// `path` is empty for what was pasted or dropped as text.
void MainWindow::present(Document document, const QString& path) {
    if (!path.isEmpty()) {
        addToRecentFiles(path);
    }
    if (auto* scene = std::get_if<Scene>(&document)) {
        knightMode().openScene(std::move(*scene), path);
        showPage(Page::Knight);
    } else if (auto* cases = std::get_if<std::vector<KnightCase>>(&document)) {
        knightMode().openCases(std::move(*cases), path);
        showPage(Page::Knight);
    } else if (const auto* matrix = std::get_if<TourMatrix>(&document)) {
        knightMode().openTour(*matrix);
        showPage(Page::Knight);
    } else if (const auto* position = std::get_if<FenPosition>(&document)) {
        knightMode().openPosition(*position);
        showPage(Page::Knight);
    } else if (auto* game = std::get_if<SavedGame>(&document)) {
        playMode().playSaved(std::move(*game));
        showPage(Page::Play);
    } else if (const auto* challenge = std::get_if<Challenge>(&document)) {
        playMode().playChallenge(challenge->run);
        showPage(Page::Play);
    } else if (std::holds_alternative<Pack>(document) && page_ == Page::Design) {
        designMode().openPack(std::get<Pack>(std::move(document)), path);
    } else if (const auto* list = std::get_if<ListFile>(&document)) {
        showPage(Page::Design);
        designMode().openList(*list, path);
    } else if (auto* pack = std::get_if<Pack>(&document)) {
        playMode().playPack(std::move(*pack));
        showPage(Page::Play);
    } else if (auto* boards = std::get_if<std::vector<JudgeBoard>>(&document)) {
        designMode().openJudgeInput(std::move(*boards), path);
        showPage(Page::Design);
    } else {
        presentBoard(std::get<BoardFile>(std::move(document)), path);
    }
}

void MainWindow::presentBoard(BoardFile file, const QString& path) {
    // What someone sent is for playing. Pasted cells are for drawing with, and so is a shape that needs
    // mending.
    const Board& board = file.board;
    const bool isUnfinished =
        board.tileCount() == 0 || (board.undealtCount() > 0 && !tilesWithoutPartners(board).empty());
    if (page_ == Page::Design || (path.isEmpty() && !file.isOwn()) || isUnfinished) {
        if (designMode().openBoard(std::move(file), path)) {
            showPage(Page::Design);
        }
        return;
    }
    if (file.board.name.empty()) {
        file.board.name = tidyLabel(QFileInfo(path).completeBaseName());
    }
    playMode().playBoard(file.board, file.notes);
    showPage(Page::Play);
}

void MainWindow::showEvent(QShowEvent* /*event*/) {
    if (currentMode() == nullptr) {
        showPage(page_);
    }
}

bool MainWindow::closeToReopen() {
    const QScopedValueRollback reopening(isReopening_, true);
    return close();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const Page left = page_;
    for (const auto& [page, mode] : modes_) {
        if (mode->isWindowModified() && !isReopening_) {
            showPage(page); // so that the user sees what the question is about
        }
        if (!(isReopening_ ? mode->prepareToReopen() : mode->prepareToClose())) {
            event->ignore();
            return;
        }
    }
    storeSettings({{geometryKey, saveGeometry()}, lastPage.as(left)});
    // The store holds what it could not write, so a window that reopens loses nothing.
    event->setAccepted(isReopening_ || troubles_->mayQuit());
}

// Paste and Esc come this far when the mode has no use for them.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        openTransfer(QGuiApplication::clipboard()->mimeData());
    } else if (event->key() == Qt::Key_Escape && isFullScreen() && page_ == Page::Play) {
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (Incoming::isOffered(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction); // a move would cut the text from where it came
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    openTransfer(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace linkleap
