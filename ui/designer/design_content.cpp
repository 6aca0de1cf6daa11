#include "board/print/worksheet_dialog.h"
#include "designer/design_files.h"
#include "designer/design_mode.h"
#include "designer/packs/pack_editor.h"
#include "designer/panels/deal_panel.h"
#include "designer/words/photo.h"
#include "designer/words/word_importer.h"
#include "designer/words/words_dialog.h"

#include <QDropEvent>

// Design mode's way to the user's own words and pictures, packs and worksheets.
namespace linkleap {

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
        connect(packEditor_, &PackEditor::printWanted, this,
                [this](const Pack& pack) { showWorksheet(pack, solver_, packEditor_); });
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
    Pack pack;
    pack.levels.push_back({.board = document_->board()});
    showWorksheet(pack, solver_, this);
}

} // namespace linkleap
