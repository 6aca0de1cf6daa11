#include "designer/design_mode.h"

#include "board/print/worksheet_dialog.h"
#include "design/editing.h"
#include "designer/canvas/cell_clipboard.h"
#include "designer/design_files.h"
#include "designer/design_help.h"
#include "designer/judge/judge_page.h"
#include "designer/panels/deal_panel.h"
#include "designer/shapes/new_design_dialog.h"
#include "designer/test_play_page.h"
#include "designer/words/photo.h"
#include "designer/words/photo_importer.h"
#include "designer/words/words_dialog.h"
#include "formats/lists/pair_list.h"
#include "linkup/session/misses.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "store/level_id.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QStackedWidget>

namespace linkleap {

namespace {

/// Cells that came from a design have a word joiner before each odd label, and are for drawing with.
bool isMeantAsList(const QString& cells, const Board& design) {
    return (isBlank(design) || isWordBoard(design)) && !cells.contains(u'\u2060') &&
           looksLikeList({Format::Grid, {cells.toUtf8()}});
}

} // namespace

DesignMode::DesignMode(Background& solver, QWidget* parent)
    : Mode(parent), solver_(solver), document_(new DesignDocument(this)),
      files_(new DesignFiles(*document_, this)), opener_(new Opener(solver, this)),
      pages_(new QStackedWidget), packEditing_(new PackEditing(*document_, solver, this)),
      editor_(new DesignEditor(*document_, solver, commands_.buttons())), testPlay_(new TestPlayPage(solver)),
      judge_(new JudgePage(solver)),
      editing_(widgetOf(
          columnOf({{editor_, 1}, new PackStrip(*document_, *packEditing_, commands_.packCommands())}, 0))) {
    editing_->setFocusProxy(editor_);
    for (QWidget* page : std::array<QWidget*, 3>{editing_, testPlay_, judge_}) {
        pages_->addWidget(page);
    }
    pages_->setMinimumSize(560, 360); // the pages rearrange themselves to fit a small window
    setLayout(columnOf({pages_}));
    setAcceptDrops(true);

    connect(document_, &DesignDocument::changed, this, &DesignMode::refresh);
    connect(document_, &DesignDocument::puzzleChanged, this, &DesignMode::tellIfShown);
    connect(&document_->history(), &QUndoStack::indexChanged, this, &DesignMode::refresh);
    connect(&editor_->selection(), &SelectTool::selectionChanged, this, &DesignMode::refresh);
    connect(&testPlay_->playBoard(), &PlayBoard::changed, this, &DesignMode::refresh);
    connect(&packEditing_->levels(), &LevelModel::checked, this, &DesignMode::refresh);
    connect(packEditing_, &PackEditing::noticed, editor_, &DesignEditor::notice);
    connect(packEditing_, &PackEditing::failed, editor_, &DesignEditor::noticeFailure);
    connect(files_, &DesignFiles::saved, this, &Mode::fileUsed);
    connect(files_, &DesignFiles::noticed, editor_, &DesignEditor::notice);
    connect(files_, &DesignFiles::failed, editor_, &DesignEditor::noticeFailure);
    connect(editor_, &DesignEditor::solutionWanted, this, [this] {
        showPage(testPlay_);
        testPlay_->startSolution(editor_->dealer().requestFor(document_->board()));
    });
    connect(testPlay_, &TestPlayPage::won, &editor_->analysis(), &LiveAnalysis::acceptWin);
    connect(testPlay_, &TestPlayPage::leaving, this, [this] { showPage(editing_); });
    connect(judge_, &JudgePage::leaving, this, [this] { showPage(editing_); });
    connect(judge_, &JudgePage::editWanted, this, [this](const Board& board) { openBoard({board}, {}); });

    setFocusProxy(editor_);
    if (files_->recover() && document_->isModified()) {
        editor_->notice(tr("Your unsaved design has been recovered."));
    }
    refresh();
}

// The pages refer to the document, which was made before them and would otherwise go first.
DesignMode::~DesignMode() {
    delete pages_;
}

void DesignMode::openJudgeInput(std::vector<JudgeBoard> boards, const QString& path) {
    judge_->present(std::move(boards), path.isEmpty() ? tr("POJ 1101 input") : QFileInfo(path).fileName());
    showPage(judge_);
}

bool DesignMode::openDesign(Design design, const QString& path, bool isItsFile, QStringList notes) {
    editor_->canvas().finishDrag();
    if (files_->holdsUnseenWork()) {
        files_->keepForNextStart();
        notes.append(tr("Your unsaved design from last time is kept, and comes back at the next start."));
    } else if (!files_->mayDropChanges()) {
        return false;
    }
    files_->setSource(path);
    document_->replace(std::move(design), isItsFile ? path : QString());
    editor_->startOver();
    editor_->notice(notes.join(u' '));
    showPage(editing_);
    return true;
}

bool DesignMode::openBoard(BoardFile file, const QString& path) {
    return openDesign(Design::of(std::move(file.board)), path, file.format == Format::Board, file.notes);
}

bool DesignMode::openPack(Pack pack, const QString& path) {
    const bool isOpen =
        openDesign(Design::of(std::move(pack), levelIdOf), path, path.endsWith(u".linkpack"), {});
    if (isOpen && document_->path().isEmpty()) {
        document_->markUnsaved();
    }
    return isOpen;
}

void DesignMode::openList(const ListFile& list, const QString& path) {
    askForLesson();
    words_->importList(list, path);
}

void DesignMode::askForNewBoard() {
    auto* dialog = new NewDesignDialog(gameSource_ ? gameSource_() : std::nullopt, solver_, this);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted && openBoard({dialog->board()}, {}) && dialog->wantsWords()) {
            askForWords();
            words_->keepShape();
        }
        dialog->deleteLater();
    });
    dialog->open();
}

WordsDialog& DesignMode::wordsDialog() {
    if (words_ == nullptr) {
        words_ = new WordsDialog(solver_, std::bind_front(&DesignMode::takeLevels, this), this);
        connect(words_, &WordsDialog::boardWanted, this, [this](const ListFile& list, const QString& path) {
            opener_->open({path, list.bytes, {.encoding = list.encoding, .isBoard = true}},
                          [this, path](Document document) { takePasted(std::move(document), path); });
        });
    }
    showPage(editing_);
    editor_->stopSearches();
    return *words_;
}

void DesignMode::askForWords() {
    wordsDialog().present(document_->board());
}

void DesignMode::askForLesson() {
    wordsDialog().present(std::nullopt);
}

bool DesignMode::takeLevels(std::vector<Level> levels, const std::string& title, bool isNew) {
    const auto count = static_cast<int>(levels.size());
    Design design = isNew ? Design::of(Board()) : document_->design();
    if (count == 1) {
        levels.front().board.name = title;
        design.setBoard(std::move(levels.front().board));
    } else {
        design.pack = design.pack.value_or(Pack{.title = title, .isLocked = false});
        if (!design.replaceCurrent(std::move(levels))) {
            showProblem(words_, tr("The boards could not be added."),
                        tr("A pack holds at most %1 boards.").arg(Pack::mostLevels));
            return false;
        }
    }
    if (!isNew) {
        document_->edit(std::move(design), tr("Words and Pictures"));
        editor_->startOver();
    } else if (openDesign(std::move(design), {}, false, {})) {
        document_->markUnsaved();
    } else {
        return false;
    }
    editor_->notice(count == 1
                        ? tr("The board is shuffled, and it can be won. Press F5 to try it.")
                        : tr("Each pair is on one of %n board(s), and all can be won.", nullptr, count));
    return true;
}

void DesignMode::takePhotos(const QStringList& paths) {
    sorting_ = solver_.ask(
        [paths](const std::stop_token& /*stop*/) { return paths.size() == 1 && carriesBoard(paths.first()); },
        [this, paths](bool isBoard) {
            if (isBoard) {
                opener_->open({paths.first()}, [this, path = paths.first()](Document document) {
                    emit fileUsed(path);
                    takePasted(std::move(document), path);
                });
            } else {
                askForWords();
                words_->photos().addPhotos(paths);
            }
        });
}

// Any other drag goes on to the window, which opens it.
void DesignMode::dragEnterEvent(QDragEnterEvent* event) {
    if (!photoPathsIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void DesignMode::dropEvent(QDropEvent* event) {
    if (const QStringList paths = photoPathsIn(*event->mimeData()); !paths.isEmpty()) {
        takePhotos(paths);
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void DesignMode::beginPack() {
    if (!files_->recoverSeparatePack([this](Pack pack) { return openPack(std::move(pack), {}); })) {
        packEditing_->beginPack();
    }
}

void DesignMode::playPack() {
    if (files_->requireTilesOnEveryLevel()) {
        emit packPlayWanted(document_->design().finished());
    }
}

void DesignMode::printWorksheet() {
    if (files_->requireTilesOnEveryLevel()) {
        showWorksheet(document_->design().finished(), solver_, this);
    }
}

QStringList DesignMode::warnings() {
    if (document_->isPack()) {
        return packEditing_->levels().faults();
    }
    return editor_->analysis().result().verdict == Verdict::Unwinnable
               ? QStringList{tr("This board cannot be won as it is.")}
               : QStringList();
}

bool DesignMode::isEditing() const {
    return pages_->currentWidget() == editing_;
}

bool DesignMode::isTesting() const {
    return pages_->currentWidget() == testPlay_;
}

void DesignMode::refresh() {
    commands_.refresh();
    setWindowTitle(literalTitle(files_->title()) + QStringLiteral("[*]"));
    setWindowModified(document_->isModified());
}

void DesignMode::showPage(QWidget* page) {
    editor_->canvas().finishDrag();
    if (page != editing_) {
        editor_->stopSearches();
    }
    if (page != testPlay_) {
        testPlay_->stop();
    }
    if (page != judge_) {
        judge_->stop();
    }
    pages_->setCurrentWidget(page);
    setFocusProxy(page);
    page->setFocus();
    refresh();
    if (editor_->isVisible()) {
        files_->noteSeen();
    }
}

void DesignMode::showEvent(QShowEvent* event) {
    Mode::showEvent(event);
    if (isEditing()) {
        files_->noteSeen();
    }
    tellIfShown();
}

void DesignMode::tellIfShown() {
    if (isVisible()) {
        emit boardShown(document_->board());
    }
}

void DesignMode::toggleTestPlay() {
    if (isTesting()) {
        showPage(editing_);
    } else {
        showPage(testPlay_);
        testPlay_->start(editor_->dealer().requestFor(document_->board()));
    }
}

void DesignMode::step(int direction) {
    if (isTesting()) {
        testPlay_->step(direction);
    } else {
        document_->history().setIndex(document_->history().index() + direction);
    }
}

bool DesignMode::canStep(int direction) const {
    const auto canStepIn = [direction](const auto& history) {
        return direction < 0 ? history.canUndo() : history.canRedo();
    };
    return isTesting() ? canStepIn(testPlay_->playBoard().game())
                       : isEditing() && canStepIn(document_->history());
}

void DesignMode::paste() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    const std::optional<CopiedCells> copied = copiedCells();
    if (copied && copied->isFromSpreadsheet && isMeantAsList(content->text(), document_->board())) {
        openList({content->text().toUtf8()}, {});
    } else if (copied && copied->isFromSpreadsheet) {
        pasteSheet(copied->cells);
    } else if (copied) {
        editor_->pasteCells(copied->cells);
    } else if (content != nullptr && !photoPathsIn(*content).isEmpty()) {
        takePhotos(photoPathsIn(*content));
    } else if (const auto incoming = Incoming::from(content)) {
        openPasted(*incoming);
    } else {
        showProblem(this, tr("There is nothing to paste."),
                    tr("The clipboard holds no text, file or picture."));
    }
}

// Numbers that are pasted here are cells, even if each comes once, as in a tour.
void DesignMode::openPasted(const Incoming& incoming) {
    opener_->open(incoming, [this, incoming](Document document) {
        if (std::holds_alternative<TourMatrix>(document) && incoming.path.isEmpty()) {
            Incoming cells = incoming;
            cells.options.isBoard = true;
            openPasted(cells);
        } else {
            takePasted(std::move(document), incoming.path);
        }
    });
}

// A whole board, with a file, a name or rules of its own, is opened. Bare cells are laid on the design.
void DesignMode::takePasted(Document document, const QString& path) {
    if (auto* file = std::get_if<BoardFile>(&document)) {
        const bool isWhole =
            file->isOwn() || !path.isEmpty() || !file->board.name.empty() || file->board.rules != Rules();
        if (isWhole) {
            openBoard(std::move(*file), path);
        } else {
            showPage(editing_); // the user may have left it while the text was read
            pasteSheet(file->board);
            editor_->notice(file->notes.join(u' '));
        }
    } else if (auto* boards = std::get_if<std::vector<JudgeBoard>>(&document)) {
        openJudgeInput(std::move(*boards), path);
    } else if (const auto* list = std::get_if<ListFile>(&document)) {
        openList(*list, path);
    } else if (openElsewhere_) {
        openElsewhere_(std::move(document), path);
    }
}

void DesignMode::pasteSheet(const Board& cells) {
    const Board& design = document_->board();
    if (isBlank(design)) {
        document_->edit(FloatingPiece(design.emptied(cells.width(), cells.height()), cells, {1, 1}).merged(),
                        tr("Paste"));
    } else {
        editor_->pasteCells(cells);
    }
}

GridView* DesignMode::gridView() const {
    if (pages_->currentWidget() == judge_) {
        return &judge_->view();
    }
    return isTesting() ? static_cast<GridView*>(&testPlay_->playBoard()) : &editor_->canvas();
}

void DesignMode::fitView() {
    if (auto* view = qobject_cast<BoardView*>(gridView())) {
        view->fitBoard();
    } else {
        judge_->view().fitBoard();
    }
}

QDialog* DesignMode::makeHelp() {
    return new DesignHelp(this);
}

bool DesignMode::prepareToClose() {
    editor_->canvas().finishDrag();
    if (files_->holdsUnseenWork()) {
        showPage(editing_); // so that the user sees what the question is about
    }
    return files_->prepareToClose();
}

bool DesignMode::prepareToReopen() {
    editor_->canvas().finishDrag();
    return files_->prepareToReopen();
}

} // namespace linkleap
