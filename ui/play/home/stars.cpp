#include "play/home/stars.h"

#include "linkup/ways/pack_progress.h"
#include "shell/style/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace linkleap {
namespace {

QPolygonF starIn(const QRectF& area) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = area.width() * (corner % 2 == 0 ? 0.45 : 0.225);
        star += area.center() + QPointF(0, area.height() * 0.04) +
                QPointF(std::sin(angle), -std::cos(angle)) * radius;
    }
    return star;
}

} // namespace

QPixmap starsPicture(int earned, int side, double devicePixelRatio) {
    QPixmap picture = clearPixmap(QSize(PackProgress::mostStars * side, side), devicePixelRatio);
    QPainter painter(&picture);
    QLinearGradient gold(0, 0, 0, side);
    gold.setColorAt(0, QColor(0xFF, 0xE2, 0x6A));
    gold.setColorAt(1, QColor(0xFF, 0xAE, 0x1A));
    for (int star = 0; star < PackProgress::mostStars; ++star) {
        const QColor outline = star < earned ? QColor(0xC9, 0x7C, 0x00) : QColor(0x86, 0x98, 0x9A, 190);
        useInk(painter, QPen(outline, std::max(1.0, side / 20.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
               star < earned ? QBrush(gold) : QBrush());
        painter.drawPolygon(starIn(QRectF(star * side, 0, side, side)));
    }
    return picture;
}

} // namespace linkleap
