#include "designer/words/word_model.h"

#include "board/tiles/picture_decoding.h"
#include "formats/own/board_file.h"
#include "shell/style/theme.h"

#include <QIcon>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace linkleap {

WordModel::WordModel(QWidget* owner) : QAbstractTableModel(owner), autosave_(u"wordlist"_s) {
    autosave_.restore(
        [this](const QByteArray& file) { draft_ = ListDraft(listInCells(readBoard(file).board)); });
    shownRows_ = rowsNeeded();
}

QString WordModel::sizeLimit() {
    return tr("A list has from 1 to %1 pairs.").arg(ListDraft::mostRows);
}

bool WordModel::hasPictures() const {
    return std::ranges::any_of(draft_.rows(),
                               [](const ListRow& row) { return row[0].picture || row[1].picture; });
}

bool WordModel::hasPairs() const {
    return std::ranges::any_of(draft_.rows(),
                               [](const ListRow& row) { return !isLoneWord(row) && row != ListRow(); });
}

int WordModel::rowsNeeded() const {
    constexpr int leastRows = 8;
    return std::clamp(draft_.rowCount() + 1, leastRows, ListDraft::mostRows);
}

// An edit takes no row from the view, since one of them may hold an open editor.
void WordModel::edit(const std::function<void(ListDraft&)>& change) {
    change(draft_);
    if (rowsNeeded() > shownRows_) {
        beginInsertRows({}, shownRows_, rowsNeeded() - 1);
        shownRows_ = rowsNeeded();
        endInsertRows();
    }
    emit dataChanged(index(0, 0), index(shownRows_ - 1, 1));
    if (!draft_.endsInErasure()) { // so a kill takes an erasure back, as Cancel does
        if (draft_.isUnfinished()) {
            autosave_.store([rows = draft_.rows()] { return writeBoard(cellsHolding(rows)); });
        } else {
            autosave_.discard();
        }
    }
    emit edited();
}

void WordModel::startFrom(WordList pairs) {
    edit([&](ListDraft& draft) { draft.startFrom(std::move(pairs)); });
    beginResetModel();
    shownRows_ = rowsNeeded();
    endResetModel();
}

QVariant WordModel::data(const QModelIndex& cell, int role) const {
    const bool marks =
        role == Qt::BackgroundRole || role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole;
    if (marks && cell.row() < draft_.rowCount() && isLoneWord(draft_.rows()[cell.row()]) && hasPairs()) {
        return role == Qt::BackgroundRole ? QVariant(withAlpha(Theme::of(QPalette()).warning, 0.22))
                                          : tr("This row has no partner.");
    }
    return dataOfEntry(draft_.at(placeOf(cell)), role);
}

QVariant dataOfEntry(const ListEntry& entry, int role) {
    const auto& [label, picture] = entry;
    if (picture && role == Qt::DecorationRole) {
        return QIcon(QPixmap::fromImage(decodePicture(*picture)));
    }
    const bool isText =
        picture ? role == Qt::AccessibleTextRole : role == Qt::DisplayRole || role == Qt::EditRole;
    return isText ? QString::fromStdString(label) : QVariant();
}

QVariant WordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return section == 0 ? tr("This tile") : tr("matches this one");
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags WordModel::flags(const QModelIndex& cell) const {
    return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsEditable, !draft_.at(placeOf(cell)).picture);
}

bool WordModel::setData(const QModelIndex& cell, const QVariant& value, int /*role*/) {
    edit([&](ListDraft& draft) { draft.fillColumn(placeOf(cell), {{tidyLabel(value.toString())}}); });
    return true;
}

} // namespace linkleap
