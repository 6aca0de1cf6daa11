#include "knight/canvas/stage.h"

#include <QPainter>

namespace linkleap {

void Stage::note(Mark mark) const {
    if (key != nullptr) {
        key->marks.insert(mark);
    }
}

void Stage::explain(const QString& meaning, FigureKey::Sample sample) const {
    if (key != nullptr &&
        std::ranges::none_of(key->others, [&](const auto& row) { return row.first == meaning; })) {
        key->others.emplace_back(meaning, std::move(sample));
    }
}

void Stage::explain(const QString& meaning, const QColor& colour) const {
    explain(meaning,
            [colour](QPainter& onto, QPointF centre) { onto.fillRect(boxAround(centre, 9), colour); });
}

} // namespace linkleap
