#include "play/dialogs/times_chart.h"

#include "play/play_wording.h"
#include "shell/style/theme.h"

#include <QPainter>

#include <cmath>

using namespace Qt::StringLiterals;

namespace linkleap {

TimesChart::TimesChart() {
    setFixedHeight(6 * fontMetrics().height() + 12);
}

void TimesChart::setResults(std::vector<Record> results) {
    results_ = std::move(results);
    double most = 1;
    QStringList labels;
    for (const Record& result : results_) {
        most = std::max(most, valueOf(result));
        labels += labelOf(valueOf(result));
    }
    // So that the middle line also falls on a round value.
    const double step = isByScore() ? 200 : (most > 120 ? 60 : 10);
    top_ = step * std::ceil(most / step);
    setAccessibleName(isByScore() ? tr("Latest scores") : tr("Latest times"));
    setAccessibleDescription(labels.join(u", "_s));
    update();
}

bool TimesChart::isByScore() const {
    return !results_.empty() && results_.front().category.pace == Pace::TimeAttack;
}

double TimesChart::valueOf(const Record& result) const {
    return isByScore() ? result.score : std::chrono::duration<double>(result.time).count();
}

QString TimesChart::labelOf(double value) const {
    return isByScore() ? QLocale().toString(std::llround(value))
                       : clockText(Milliseconds(std::llround(value * 1000)));
}

QRectF TimesChart::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(labelOf(top_)) + 10, 1.8 * line, -4,
                                   -0.6 * line);
}

QPointF TimesChart::dotOf(std::size_t result) const {
    const QRectF area = plot();
    const double across = (static_cast<double>(result) + 0.5) / static_cast<double>(results_.size());
    return {area.left() + across * area.width(),
            area.bottom() - valueOf(results_[result]) / top_ * area.height()};
}

void TimesChart::paintEvent(QPaintEvent* /*event*/) {
    if (results_.empty()) {
        return;
    }
    const Theme& theme = Theme::of(palette());
    const QRectF area = plot();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.mutedText);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleName());
    if (std::ranges::any_of(results_, &Record::helped)) {
        painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight, tr("○ with help"));
    }
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::floor(area.bottom() - share * area.height()) + 0.5;
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - 20, area.left() - 8, 40), Qt::AlignRight | Qt::AlignVCenter,
                         labelOf(share * top_));
        painter.setPen(withAlpha(theme.mutedText, 0.3));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    }
    QPolygonF dots;
    while (dots.size() < std::ssize(results_)) {
        dots += dotOf(dots.size());
    }
    painter.setPen(QPen(withAlpha(theme.accent, 0.45), 1.5));
    painter.drawPolyline(dots);
    painter.setPen(QPen(theme.accent, 1.5));
    for (qsizetype index = 0; index < dots.size(); ++index) {
        painter.setBrush(results_[index].helped ? palette().window().color() : theme.accent);
        painter.drawEllipse(dots[index], 3.0, 3.0);
    }
}

} // namespace linkleap
