#pragma once

#include "store/open_pack.h"

#include <QDialog>

#include <vector>

class QLabel;
class QScrollArea;

namespace linkleap {

class LevelCard;

/// A pack's levels, a card for each. Choosing an open level accepts the dialog.
class LevelMap : public QDialog {
    Q_OBJECT

public:
    LevelMap(SharedPack pack, const Records& records, QWidget* parent);

signals:
    void levelChosen(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader(const PackProgress& progress);
    QWidget* makeChapters(const PackProgress& progress);
    QLayout* makeFooter(const Records& records);
    LevelCard* makeCard(int level, const PackProgress& progress);
    /// The level that many rows down, in the same column as far as that row goes.
    int rowsFrom(int level, int rows) const;
    /// Where a key leads from `level`, if it is one that moves.
    std::optional<int> levelAfterKey(int key, int level) const;
    void moveTo(int level);

    SharedPack pack_;
    int levelsInRow_;
    /// The first level of each row, and then the number of levels.
    std::vector<int> rowStarts_;
    QScrollArea* scroller_;
    /// Says why the level that was just chosen is locked.
    QLabel* refusal_;
    std::vector<LevelCard*> cards_;
    int current_ = 0;
};

} // namespace linkleap
