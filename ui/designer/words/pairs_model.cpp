#include "designer/words/pairs_model.h"

#include "designer/words/word_model.h"
#include "shell/style/user_text.h"

namespace linkleap {

PairsModel::PairsModel(DesignDocument& document, WordEditor& editor)
    : QAbstractTableModel(&editor), editor_(editor) {
    connect(&document, &DesignDocument::puzzleChanged, this,
            [this, &document] { show(wordListOf(document.board())); });
}

// A reset would lose the user's place, so it is only for another number of rows.
void PairsModel::show(WordList pairs) {
    if (pairs.size() != pairs_.size()) {
        beginResetModel();
        pairs_ = std::move(pairs);
        endResetModel();
    } else if (pairs != pairs_) {
        pairs_ = std::move(pairs);
        emit dataChanged(index(0, 0), index(rowCount() - 1, 1));
    }
}

QVariant PairsModel::data(const QModelIndex& cell, int role) const {
    const ListEntry& entry = pairs_[cell.row()][cell.column()];
    return role == Qt::ToolTipRole && !entry.picture ? literalToolTip(QString::fromStdString(entry.label))
                                                     : dataOfEntry(entry, role);
}

Qt::ItemFlags PairsModel::flags(const QModelIndex& cell) const {
    const bool isWord = cell.isValid() && !pairs_[cell.row()][cell.column()].picture &&
                        !pairs_[cell.row()][cell.column()].isEmpty();
    return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsEditable, isWord);
}

bool PairsModel::setData(const QModelIndex& cell, const QVariant& value, int /*role*/) {
    editor_.changeWord(std::string(pairs_[cell.row()][cell.column()].label), value.toString());
    return true;
}

} // namespace linkleap
