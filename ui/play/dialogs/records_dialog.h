#pragma once

#include "linkup/records/records.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace linkleap {

class TimesChart;

/// An overview, and for each kind of game its top ten, its games played and won, and a chart of its latest
/// results. The levels share one row of the list.
class RecordsDialog : public QDialog {
    Q_OBJECT

public:
    RecordsDialog(const Records& records, QWidget* parent);

    /// Turns to the kind of game that the category belongs to, if it has been played.
    void showKindOf(const Category& category);
    /// As "Classic" and "14 × 8 · 28 pictures".
    static QString kindTitle(const Category& kind);
    static QString kindDetails(const Category& kind);
    /// Its score or its time, whichever ranks it.
    static QString resultText(const Record& result);

signals:
    /// The player wants to race the ghost of their best run on this deal. The dialog has closed.
    void runChosen(linkleap::Fingerprint deal);

private:
    void listKinds();
    void layOut(QWidget* overview);
    void showChosen();
    void showStanding(const Standing& standing);
    void showTopTen();
    Fingerprint chosenDeal() const;

    /// Those of levels come last, from `firstLevel_`.
    std::vector<Standing> standings_;
    int firstLevel_ = 0;
    Standing standing_;
    std::vector<Record> shown_;
    QListWidget* kinds_;
    QStackedWidget* pages_;
    QComboBox* levels_;
    QLabel* heading_;
    QLabel* details_;
    QLabel* counts_;
    QCheckBox* helped_;
    QTreeWidget* table_;
    TimesChart* chart_;
    QPushButton* race_;
};

} // namespace linkleap
