#pragma once

#include "linkup/records/records.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace linkleap {

class TimesChart;

/// For each kind of game: its top ten, its games played and won, and a chart of its latest results.
class RecordsDialog : public QDialog {
    Q_OBJECT

public:
    RecordsDialog(const Records& records, QWidget* parent);

    /// Turns to the kind of game that the category belongs to, if it has been played.
    void showKindOf(const Category& category);
    /// As "Classic" and "14 × 8 · 28 pictures".
    static QString kindTitle(const Category& kind);
    static QString kindDetails(const Category& kind);

signals:
    /// The player wants to race the ghost of their best run on this deal. The dialog has closed.
    void runChosen(linkleap::Fingerprint deal);

private:
    void layOut();
    void showStanding(int row);
    void showTopTen();
    Fingerprint chosenDeal() const;

    std::vector<Standing> standings_;
    Standing standing_;
    std::vector<Record> shown_;
    QListWidget* kinds_;
    QLabel* heading_;
    QLabel* details_;
    QLabel* counts_;
    QCheckBox* helped_;
    QTreeWidget* table_;
    TimesChart* chart_;
    QPushButton* race_;
};

} // namespace linkleap
