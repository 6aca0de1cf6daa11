#include "designer/words/word_editor.h"

#include "design/word_list.h"
#include "formats/own/board_file.h"
#include "shell/style/theme.h"

#include <QKeyEvent>

namespace linkleap {

WordEditor::WordEditor(DesignDocument& document, DesignCanvas& canvas)
    : QLineEdit(&canvas), document_(document), canvas_(canvas) {
    setObjectName("wordEditor");
    setAccessibleName(tr("Word"));
    setAlignment(Qt::AlignCenter);
    setFont(scaledFont(font(), 1.3));
    hide();
    connect(this, &QLineEdit::editingFinished, this, [this] { finish(true); });
    connect(&canvas, &DesignCanvas::pressed, this, [this] { finish(true); });
    connect(&document, &DesignDocument::puzzleChanged, this, [this] { finish(false); });
}

bool WordEditor::hasWordAt(const Board& board, Point cell) {
    return board.at(cell).hasFace() && board.show == Show::Text &&
           !board.pictures.contains(board.label(board.at(cell).look()));
}

void WordEditor::edit(Point cell) {
    const Board& board = document_.board();
    if (!hasWordAt(board, cell)) {
        return;
    }
    word_ = board.label(board.at(cell).look());
    setText(QString::fromStdString(*word_));
    const QRect tile = canvas_.camera().rectOf(cell).toRect();
    const int wide = std::min(canvas_.width(),
                              std::max({tile.width(), 140, fontMetrics().horizontalAdvance(text()) + 40}));
    const int high = std::max(sizeHint().height(), tile.height() / 2);
    setGeometry(std::clamp(tile.center().x() - wide / 2, 0, canvas_.width() - wide),
                tile.center().y() - high / 2, wide, high);
    selectAll();
    show();
    setFocus();
}

void WordEditor::finish(bool keepsText) {
    if (const std::optional<std::string> old = std::exchange(word_, std::nullopt)) {
        if (hasFocus()) {
            canvas_.setFocus();
        }
        hide();
        if (keepsText) {
            changeWord(*old, text());
        }
    }
}

void WordEditor::changeWord(const std::string& old, const QString& typed) {
    const std::string word = tidyLabel(typed);
    if (word.empty() || word == old) {
        return;
    }
    if (const std::optional<Board> changed = withWordChanged(document_.board(), old, word)) {
        document_.edit(*changed, tr("Edit Word"));
    } else {
        emit failed(tr("%1 already stands for something else on this board.").arg(excerpt(word)));
    }
}

// No key goes on to the canvas, where Enter would pick up a tile.
void WordEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        finish(false);
    } else {
        QLineEdit::keyPressEvent(event);
    }
    event->accept();
}

} // namespace linkleap
