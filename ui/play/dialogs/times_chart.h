#pragma once

#include "linkup/records/records.h"

#include <QWidget>

namespace linkleap {

/// One kind of game's results in the order that they came: times, or scores where those decide. A result with
/// help is a hollow dot.
class TimesChart : public QWidget {
    Q_OBJECT

public:
    TimesChart();

    void setResults(std::vector<Record> results);
    QPointF dotOf(std::size_t result) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isByScore() const;
    /// In points or seconds.
    double valueOf(const Record& result) const;
    QString labelOf(double value) const;
    QRectF plot() const;

    std::vector<Record> results_;
    /// The value at the top of the plot.
    double top_ = 1;
};

} // namespace linkleap
