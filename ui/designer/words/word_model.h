#pragma once

#include "design/list_draft.h"
#include "store/autosave.h"

#include <QAbstractTableModel>

#include <functional>

namespace linkleap {

/// Shows a list draft to a view, with empty rows under it to type in. An unfinished list is stored after
/// every edit, and comes back at the next start.
class WordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit WordModel(QWidget* owner);

    /// Why a list is refused for its length.
    static QString sizeLimit();

    const ListDraft& draft() const { return draft_; }
    bool hasPictures() const;
    void edit(const std::function<void(ListDraft&)>& change);
    void startFrom(WordList pairs);

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return shownRows_; }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

signals:
    void edited();

private:
    int rowsNeeded() const;
    /// Otherwise it is a list of single words, and none is marked for having no partner.
    bool hasPairs() const;

    ListDraft draft_;
    Autosave autosave_;
    int shownRows_ = 0;
};

/// What a view shows of a word or a picture.
QVariant dataOfEntry(const ListEntry& entry, int role);

inline ListPlace placeOf(const QModelIndex& cell) {
    return {cell.row(), cell.column()};
}

} // namespace linkleap
