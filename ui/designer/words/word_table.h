#pragma once

#include "design/word_list.h"

#include <QTableWidget>

namespace linkleap {

/// Two columns of words and pictures, with always an empty row at the end to type in.
class WordTable : public QTableWidget {
    Q_OBJECT

public:
    WordTable();

    /// Row for row, so that a message can name one. An empty or hidden row is two empty entries.
    WordList list() const;
    void setList(const WordList& list);
    /// After the last row that has anything in it. Returns where the first one went.
    int append(const WordList& rows);
    /// Down from the current cell.
    void fillColumn(const QStringList& words);

    ListEntry entryAt(int row, int column) const;
    void setEntry(int row, int column, const ListEntry& entry);
    /// The file that the cell's picture was made from, while that is known.
    QString sourceAt(int row, int column) const;
    void setSource(int row, int column, const QString& path);
    /// Takes what is still being typed into its cell.
    void finishTyping();

signals:
    void edited();
    void pasteWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    int usedRows() const;
    void noteEdit();

    bool isFilling_ = false;
};

} // namespace linkleap
