#include "designer/words/word_table.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace linkleap {

WordTable::WordTable(WordModel& words) : words_(words) {
    QTableView::setModel(&words);
    setAccessibleName(tr("Pairs"));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    setIconSize({48, 48});
    setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
    const auto fitRows = [this, textHeight = verticalHeader()->defaultSectionSize()] {
        verticalHeader()->setDefaultSectionSize(words_.hasPictures() ? iconSize().height() + 6 : textHeight);
    };
    fitRows();
    connect(&words, &WordModel::edited, this, fitRows);
}

void WordTable::goTo(ListPlace place) {
    selectionModel()->setCurrentIndex(words_.index(place.row, place.column),
                                      QItemSelectionModel::ClearAndSelect);
    setFocus();
}

void WordTable::finishTyping() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void WordTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        emit pasteWanted();
    } else if (event->matches(QKeySequence::Delete) || event->key() == Qt::Key_Backspace) {
        std::vector<ListPlace> places;
        std::ranges::transform(selectedIndexes(), std::back_inserter(places), placeOf);
        words_.edit([&](ListDraft& draft) { draft.erase(places); });
    } else {
        QTableView::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            event->accept(); // the dialog would take it for "the list is finished"
        }
    }
}

// Enter goes on to the next cell, as Tab does.
void WordTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache) {
        setCurrentIndex(moveCursor(MoveNext, {}));
    }
}

} // namespace linkleap
