#pragma once

#include "linkup/records/records.h"

#include <QWidget>

namespace linkleap {

/// The first page of the records: how each way to play stands, and the latest wins.
class RecordsOverview : public QWidget {
    Q_OBJECT

public:
    explicit RecordsOverview(const Records& records);

signals:
    /// The player has picked one of the latest wins, which is of this category.
    void kindChosen(const linkleap::Category& category);

private:
    static QLayout* makeFigures(const Records& records);
    QWidget* makeLatest(const Records& records);
};

} // namespace linkleap
