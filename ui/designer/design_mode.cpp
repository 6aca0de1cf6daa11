#include "designer/design_mode.h"

#include "board/print/worksheet_dialog.h"
#include "design/editing.h"
#include "designer/canvas/cell_clipboard.h"
#include "designer/design_files.h"
#include "designer/judge/judge_page.h"
#include "designer/packs/pack_editor.h"
#include "designer/packs/share_dialog.h"
#include "designer/panels/deal_panel.h"
#include "designer/shapes/new_design_dialog.h"
#include "designer/test_play_page.h"
#include "designer/words/photo.h"
#include "designer/words/word_importer.h"
#include "designer/words/words_dialog.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QStackedWidget>

namespace linkleap {

DesignMode::DesignMode(Background& solver, QWidget* parent)
    : Mode(parent), solver_(solver), document_(new DesignDocument(this)),
      files_(new DesignFiles(*document_, this)), opener_(new Opener(solver, this)),
      pages_(new QStackedWidget), editor_(new DesignEditor(*document_, solver, commands_.buttons())),
      testPlay_(new TestPlayPage(solver)), judge_(new JudgePage(solver)) {
    for (QWidget* page : std::array<QWidget*, 3>{editor_, testPlay_, judge_}) {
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
    connect(files_, &DesignFiles::saved, this, &Mode::fileUsed);
    connect(files_, &DesignFiles::noticed, editor_, &DesignEditor::notice);
    connect(files_, &DesignFiles::failed, editor_, &DesignEditor::noticeFailure);
    connect(editor_, &DesignEditor::solutionWanted, this, [this] {
        showPage(testPlay_);
        testPlay_->startSolution(editor_->dealer().requestFor(document_->board()));
    });
    connect(testPlay_, &TestPlayPage::won, &editor_->analysis(), &LiveAnalysis::acceptWin);
    connect(testPlay_, &TestPlayPage::leaving, this, [this] { showPage(editor_); });
    connect(judge_, &JudgePage::leaving, this, [this] { showPage(editor_); });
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

bool DesignMode::openBoard(BoardFile file, const QString& path) {
    editor_->canvas().finishDrag();
    if (files_->holdsUnseenWork()) {
        files_->keepForNextStart();
        file.notes.append(
            tr("Your unsaved design from last time is kept, and comes back at the next start."));
    } else if (!files_->mayDropChanges()) {
        return false;
    }
    files_->setSource(path);
    document_->replace(std::move(file.board), file.format == Format::Board ? path : QString());
    editor_->useTool(DesignEditor::Tool::Brush);
    editor_->canvas().fitBoard();
    editor_->notice(file.notes.join(u' '));
    showPage(editor_);
    return true;
}

void DesignMode::askForNewBoard() {
    auto* dialog = new NewDesignDialog(gameSource_ ? gameSource_() : std::nullopt, solver_, this);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted && openBoard({dialog->board()}, {}) && dialog->wantsWords()) {
            askForWords();
        }
        dialog->deleteLater();
    });
    dialog->open();
}

void DesignMode::askForWords() {
    if (words_ == nullptr) {
        words_ = new WordsDialog(solver_, this);
        connect(words_, &WordsDialog::dealt, this, [this](const Board& board) {
            document_->edit(board, tr("Words and Pictures"));
            editor_->canvas().fitBoard();
            editor_->notice(tr("The board is shuffled, and it can be won. Press F5 to try it."));
        });
    }
    showPage(editor_);
    editor_->stopSearches();
    words_->present(document_->board());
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
                words_->importer().addPhotos(paths);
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

void DesignMode::showPackEditor() {
    if (packEditor_ == nullptr) {
        packEditor_ = new PackEditor([this] { return document_->board(); }, solver_, this);
        connect(packEditor_, &PackEditor::editWanted, this,
                [this](const Board& board) { openBoard({board}, {}); });
        connect(packEditor_, &PackEditor::playWanted, this, &DesignMode::packPlayWanted);
        connect(&packEditor_->document(), &PackDocument::saved, this, &Mode::fileUsed);
    }
    packEditor_->show();
    packEditor_->raise();
    packEditor_->activateWindow();
}

void DesignMode::openPack(Pack pack, const QString& path) {
    showPackEditor();
    packEditor_->openPack(std::move(pack), path);
}

void DesignMode::printWorksheet() {
    showWorksheet({.levels = {{document_->board()}}}, solver_, this);
}

bool DesignMode::isEditing() const {
    return pages_->currentWidget() == editor_;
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
    if (page != editor_) {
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
        showPage(editor_);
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
    if (const std::optional<CopiedCells> copied = copiedCells(); copied && copied->isFromSpreadsheet) {
        pasteSheet(copied->cells);
    } else if (copied) {
        editor_->pasteCells(copied->cells);
    } else if (content != nullptr && !photoPathsIn(*content).isEmpty()) {
        takePhotos(photoPathsIn(*content));
    } else if (const auto incoming = Incoming::from(content)) {
        opener_->open(*incoming, [this, path = incoming->path](Document document) {
            takePasted(std::move(document), path);
        });
    } else {
        showProblem(this, tr("There is nothing to paste."),
                    tr("The clipboard holds no text, file or picture."));
    }
}

// A whole board, with a file, a name or rules of its own, is opened. Bare cells are laid on the design.
void DesignMode::takePasted(Document document, const QString& path) {
    if (auto* file = std::get_if<BoardFile>(&document)) {
        const bool isWhole = file->format == Format::Board || file->format == Format::ShareCode ||
                             file->format == Format::Picture || !path.isEmpty() ||
                             !file->board.name.empty() || file->board.rules != Rules();
        if (isWhole) {
            openBoard(std::move(*file), path);
        } else {
            showPage(editor_); // the user may have left it while the text was read
            pasteSheet(file->board);
            editor_->notice(file->notes.join(u' '));
        }
    } else if (auto* boards = std::get_if<std::vector<JudgeBoard>>(&document)) {
        openJudgeInput(std::move(*boards), path);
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

void DesignMode::share() {
    const bool isUnwinnable = editor_->analysis().result().verdict == Verdict::Unwinnable;
    openOnce(new ShareDialog(document_->board(), *files_, isUnwinnable, this));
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

bool DesignMode::finishPack() {
    return packEditor_ == nullptr || packEditor_->document().prepareToClose();
}

bool DesignMode::prepareToClose() {
    editor_->canvas().finishDrag();
    if (files_->holdsUnseenWork()) {
        showPage(editor_); // so that the user sees what the question is about
    }
    return finishPack() && files_->prepareToClose();
}

bool DesignMode::prepareToReopen() {
    editor_->canvas().finishDrag();
    return finishPack() && files_->prepareToReopen();
}

} // namespace linkleap
