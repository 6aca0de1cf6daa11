#include "designer/words/word_table.h"

#include "board/tiles/face_looks.h"
#include "designer/words/photo.h"
#include "formats/own/board_file.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace linkleap {
namespace {

constexpr int pictureFileRole = Qt::UserRole;
constexpr int pictureLabelRole = Qt::UserRole + 1;
constexpr int pictureSourceRole = Qt::UserRole + 2;
constexpr int leastTableRows = 8;

} // namespace

WordTable::WordTable() : QTableWidget(leastTableRows, 2) {
    setAccessibleName(tr("Pairs"));
    setHorizontalHeaderLabels({tr("This tile"), tr("matches this one")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    setIconSize({48, 48});
    setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
    connect(this, &QTableWidget::itemChanged, this, &WordTable::noteEdit);
}

ListEntry WordTable::entryAt(int row, int column) const {
    const QTableWidgetItem* cell = item(row, column);
    if (cell == nullptr) {
        return {};
    }
    if (const QVariant file = cell->data(pictureFileRole); file.isValid()) {
        return {cell->data(pictureLabelRole).toString().toStdString(),
                Picture(file.toByteArray().toStdString())};
    }
    return {tidyLabel(cell->text())};
}

QString WordTable::sourceAt(int row, int column) const {
    return model()->index(row, column).data(pictureSourceRole).toString();
}

void WordTable::setSource(int row, int column, const QString& path) {
    const QScopedValueRollback quiet(isFilling_, true);
    item(row, column)->setData(pictureSourceRole, path);
}

void WordTable::setEntry(int row, int column, const ListEntry& entry) {
    const QString label = QString::fromStdString(entry.label);
    auto* cell = new QTableWidgetItem(entry.picture ? QString() : label);
    if (entry.picture) {
        cell->setFlags(cell->flags() & ~Qt::ItemIsEditable);
        cell->setIcon(QPixmap::fromImage(decodePicture(*entry.picture)));
        cell->setData(Qt::AccessibleTextRole, label);
        cell->setData(pictureFileRole, QByteArray::fromStdString(entry.picture->file()));
        cell->setData(pictureLabelRole, label);
        setRowHeight(row, iconSize().height() + 6);
    }
    setItem(row, column, cell);
}

WordList WordTable::list() const {
    WordList rows(usedRows());
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (!isRowHidden(row)) {
            rows[row] = {entryAt(row, 0), entryAt(row, 1)};
        }
    }
    return rows;
}

void WordTable::setList(const WordList& list) {
    setRowCount(0);
    append(list);
}

int WordTable::append(const WordList& rows) {
    const int first = usedRows();
    isFilling_ = true;
    setRowCount(std::max(rowCount(), first + static_cast<int>(rows.size())));
    for (int row = first; const ListRow& entries : rows) {
        setRowHidden(row, false);
        setEntry(row, 0, entries[0]);
        setEntry(row++, 1, entries[1]);
    }
    isFilling_ = false;
    noteEdit();
    scrollTo(model()->index(first, 0), PositionAtTop);
    return first;
}

void WordTable::fillColumn(const QStringList& words) {
    int row = std::max(0, currentRow());
    isFilling_ = true;
    setRowCount(std::max(rowCount(), row + static_cast<int>(words.size()) + 1));
    for (const QString& word : words) {
        row += isRowHidden(row) ? 1 : 0;
        setEntry(row++, std::max(0, currentColumn()), {tidyLabel(word)});
    }
    isFilling_ = false;
    noteEdit();
}

void WordTable::finishTyping() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

int WordTable::usedRows() const {
    int rows = rowCount();
    while (rows > 0 && entryAt(rows - 1, 0).isEmpty() && entryAt(rows - 1, 1).isEmpty()) {
        --rows;
    }
    return rows;
}

void WordTable::noteEdit() {
    if (!isFilling_) {
        setRowCount(std::max({rowCount(), usedRows() + 1, leastTableRows}));
        emit edited();
    }
}

void WordTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        emit pasteWanted();
    } else if (event->matches(QKeySequence::Delete) || event->key() == Qt::Key_Backspace) {
        qDeleteAll(selectedItems());
        noteEdit();
    } else {
        QTableWidget::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            event->accept(); // the dialog would take it for "the list is finished"
        }
    }
}

// Enter goes on to the next cell, as Tab does, so that a list is typed straight through.
void WordTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableWidget::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache) {
        setCurrentIndex(moveCursor(MoveNext, {}));
    }
}

} // namespace linkleap
