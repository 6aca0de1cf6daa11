#pragma once

#include "design/word_list.h"
#include "designer/words/word_editor.h"

#include <QAbstractTableModel>

namespace linkleap {

/// The pairs of the board on the canvas. Editing a word changes the board.
class PairsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    PairsModel(DesignDocument& document, WordEditor& editor);

    int rowCount(const QModelIndex& /*parent*/ = {}) const override {
        return static_cast<int>(pairs_.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    QVariant data(const QModelIndex& cell, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

private:
    void show(WordList pairs);

    WordEditor& editor_;
    WordList pairs_;
};

} // namespace linkleap
