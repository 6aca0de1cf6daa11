#include "board/tiles/mark_art.h"

#include "shell/style/theme.h"

#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace linkleap {
namespace {

constexpr QColor frost(0x6C, 0xC4, 0xF4);
constexpr QColor cardBack(0x4B, 0x44, 0xA8);
constexpr double faceRadius = 11;

QColor colourOfKey(int key) {
    constexpr std::array colours{QColor(0xC9, 0x7A, 0x00), QColor(0xC8, 0x28, 0x5C), QColor(0x16, 0x66, 0xC8),
                                 QColor(0x14, 0x80, 0x3C), QColor(0x80, 0x3C, 0xB8)};
    return colours[key % colours.size()];
}

QPainterPath outlineOf(const QRectF& face) {
    QPainterPath outline;
    outline.addRoundedRect(face, faceRadius, faceRadius);
    return outline;
}

/// The middle of a lock or a key, at the bottom right. Both are some 36 units across.
QPointF badgeCentreOn(const QRectF& face) {
    return face.bottomRight() - QPointF(15, 13);
}

/// A cap of frost along the top, with icicles.
QPainterPath iciclesOn(const QRectF& face) {
    constexpr std::array lengths{24, 14, 19, 12, 26};
    const double step = face.width() / lengths.size();
    QPainterPath cap(face.topLeft());
    for (double left = face.left(); const int length : lengths) {
        cap.lineTo(left + step * 0.15, face.top() + 7);
        cap.lineTo(left + step * 0.5, face.top() + length);
        cap.lineTo(left + step * 0.85, face.top() + 7);
        left += step;
    }
    cap.lineTo(face.topRight());
    cap.closeSubpath();
    return cap & outlineOf(face);
}

void paintIce(QPainter& painter, const QRectF& face) {
    QLinearGradient depth(face.topLeft(), face.bottomRight());
    depth.setColorAt(0, withAlpha(frost.lighter(125), 0.4));
    depth.setColorAt(1, withAlpha(frost, 0.52));
    useInk(painter, QPen(frost.darker(125), 4), depth);
    painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, 2), faceRadius, faceRadius);
    painter.setPen(QPen(QColor(255, 255, 255, 215), 4, Qt::SolidLine, Qt::RoundCap));
    const QPointF corner = face.bottomRight();
    painter.drawLines(QList<QLineF>{{corner - QPointF(32, 6), corner - QPointF(7, 31)},
                                    {corner - QPointF(17, 7), corner - QPointF(8, 16)}});
    useInk(painter, QPen(frost.darker(112), 1.5), Qt::white);
    painter.drawPath(iciclesOn(face));
}

void paintBack(QPainter& painter, const QRectF& face) {
    useInk(painter, Qt::NoPen, cardBack);
    painter.drawPath(outlineOf(face.adjusted(2, 2, -2, -2)));
    useInk(painter, QPen(cardBack.lighter(165), 2));
    painter.drawRoundedRect(face.adjusted(9, 9, -9, -9), 5, 5);
    // A star of four points.
    const QPointF middle = face.center();
    QPainterPath star(middle + QPointF(0, -23));
    for (const QPointF tip : {QPointF(18, 0), QPointF(0, 23), QPointF(-18, 0), QPointF(0, -23)}) {
        star.quadTo(middle, middle + tip);
    }
    painter.fillPath(star, QColor(0xFF, 0xDE, 0x8A));
}

void paintTurnedCorner(QPainter& painter, const QRectF& face) {
    QPainterPath corner;
    corner.addPolygon(
        QPolygonF{face.bottomLeft(), face.bottomLeft() + QPointF(38, 0), face.bottomLeft() - QPointF(0, 38)});
    painter.fillPath(corner & outlineOf(face), cardBack);
}

void paintKeyNumber(QPainter& painter, int key, QPointF centre, QColor colour) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(19);
    QPainterPath digits;
    digits.addText({}, font, QString::number(key + 1));
    painter.fillPath(digits.translated(centre - digits.boundingRect().center()), colour);
}

/// `lift` raises the shackle.
void paintPadlock(QPainter& painter, Dress dress, QPointF centre, QColor colour, double lift = 0) {
    QPainterPath shackle(centre + QPointF(9, -6));
    shackle.arcTo(QRectF(centre + QPointF(-9, -27 - lift), QSizeF(18, 18)), 0, 180);
    shackle.lineTo(centre + QPointF(-9, -9 - lift));
    for (const QPen& pen : {QPen(Qt::white, 9), QPen(colour.darker(150), 5)}) {
        painter.strokePath(shackle, pen);
    }
    useInk(painter, QPen(Qt::white, 2), colour);
    painter.drawRoundedRect(QRectF(centre - QPointF(17, 11), QSizeF(34, 27)), 6, 6);
    if (dress.isNumbered) {
        paintKeyNumber(painter, dress.lock, centre + QPointF(0, 2.5), Qt::white);
        return;
    }
    useInk(painter, QPen(Qt::white, 3.5, Qt::SolidLine, Qt::RoundCap), Qt::white);
    painter.drawEllipse(centre, 2.2, 2.2);
    painter.drawLine(centre, centre + QPointF(0, 9));
}

/// A key that lies along the bottom edge, with its ring at the right.
void paintKey(QPainter& painter, Dress dress, QPointF centre, QColor colour) {
    const QPointF ring = centre + QPointF(2, 2);
    QPainterPath shaft(ring);
    shaft.lineTo(ring + QPointF(-40, 0));
    shaft.lineTo(ring + QPointF(-40, 8));
    shaft.moveTo(ring + QPointF(-29, 0));
    shaft.lineTo(ring + QPointF(-29, 7));
    for (const QPen& pen : {QPen(Qt::white, 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                            QPen(colour, 6.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)}) {
        painter.strokePath(shaft, pen);
        useInk(painter, Qt::NoPen, pen.color());
        painter.drawEllipse(ring, 10 + pen.widthF() / 2, 10 + pen.widthF() / 2);
    }
    if (dress.isNumbered) {
        paintKeyNumber(painter, dress.key, ring, Qt::white);
    } else {
        painter.setBrush(Qt::white);
        painter.drawEllipse(ring, 5, 5);
    }
}

/// A tile that is both a key and locked has its key at the top.
QPointF keyCentreOn(const QRectF& face, Dress dress) {
    return dress.lock == Dress::none ? badgeCentreOn(face) : face.topRight() + QPointF(-15, 10);
}

void paintShards(QPainter& painter, const QRectF& face, double progress) {
    constexpr int shards = 7;
    useInk(painter, QPen(Qt::white, 2), withAlpha(frost, 0.85));
    for (int shard = 0; shard < shards; ++shard) {
        const auto toward = [&](double turn, double reach) {
            const QPointF way = QLineF::fromPolar(reach, 20 + 360 * (shard + turn) / shards).p2();
            return QPointF(way.x() * face.width(), way.y() * face.height());
        };
        painter.save();
        painter.translate(face.center() + toward(0.5, 0.3 + 0.5 * progress) +
                          QPointF(0, 45 * progress * progress));
        painter.rotate((shard % 2 == 0 ? 80 : -60) * progress);
        painter.scale(1 - 0.5 * progress, 1 - 0.5 * progress);
        painter.drawPolygon(QPolygonF{{}, toward(0, 0.52), toward(1, 0.52)}.translated(-toward(0.5, 0.3)));
        painter.restore();
    }
}

} // namespace

Dress Dress::of(const Board& board, Point cell, std::span<const Look> keys) {
    const auto placeOf = [&](Look look) {
        const auto found = std::ranges::find(keys, look);
        return found == keys.end() ? none : static_cast<int>(found - keys.begin());
    };
    Dress dress{.hiding = board.isHidden(cell) ? Hiding::FaceDown : Hiding::None,
                .isIced = board.isIced(cell),
                .key = placeOf(board.at(cell).look())};
    for (const Look key : board.marksAt(cell).keys) {
        dress.lock = dress.lock == none ? placeOf(key) : dress.lock;
    }
    dress.isNumbered = keys.size() > 1 && (dress.lock != none || dress.key != none);
    return dress;
}

void paintDress(QPainter& painter, Dress dress, const QRectF& face) {
    if (dress.hiding == Dress::Hiding::FaceDown) {
        paintBack(painter, face);
    } else if (dress.hiding == Dress::Hiding::CornerTurned) {
        paintTurnedCorner(painter, face);
    }
    if (dress.isIced) {
        paintIce(painter, face);
    }
    if (dress.lock != Dress::none) {
        useInk(painter, QPen(colourOfKey(dress.lock), 4.5), QColor(0x40, 0x30, 0x20, 56));
        painter.drawPath(outlineOf(face.adjusted(1.5, 1.5, -1.5, -1.5)));
        paintPadlock(painter, dress, badgeCentreOn(face), colourOfKey(dress.lock));
    }
    if (dress.key != Dress::none && dress.hiding != Dress::Hiding::FaceDown) {
        paintKey(painter, dress, keyCentreOn(face, dress), colourOfKey(dress.key));
    }
}

void paintDressOnPaper(QPainter& painter, Dress dress, const QRectF& face) {
    if (dress.isIced) {
        useInk(painter, QPen(Qt::black, 1.6), QColor(0xDC, 0xEE, 0xFA));
        painter.drawPath(iciclesOn(face));
    }
    // Smaller than on the screen, where a tile can be clicked to be read.
    constexpr double shrunk = 0.7;
    painter.translate(face.bottomRight() * (1 - shrunk));
    painter.scale(shrunk, shrunk);
    if (dress.lock != Dress::none) {
        paintPadlock(painter, dress, badgeCentreOn(face), Qt::black);
    }
    if (dress.key != Dress::none) {
        paintKey(painter, dress, badgeCentreOn(face) - QPointF(dress.lock == Dress::none ? 0 : 36, 0),
                 Qt::black);
    }
}

void paintRelease(QPainter& painter, Dress dress, const QRectF& face, double progress) {
    painter.setOpacity(std::min(1.0, 2.5 * (1 - progress)));
    if (dress.isIced && progress > 0) {
        paintShards(painter, face, progress);
    } else if (dress.isIced) {
        paintIce(painter, face);
    }
    if (dress.lock != Dress::none) {
        const double drop = std::max(0.0, progress - 0.4);
        paintPadlock(painter, dress, badgeCentreOn(face) + QPointF(0, 110 * drop * drop),
                     colourOfKey(dress.lock), std::min(10.0, 40 * progress));
    }
}

std::optional<QRgb> flatColourOf(Dress dress) {
    if (dress.lock != Dress::none) {
        return colourOfKey(dress.lock).darker(130).rgb();
    }
    if (dress.isIced) {
        return frost.rgb();
    }
    return dress.hiding == Dress::Hiding::FaceDown ? std::optional(cardBack.rgb()) : std::nullopt;
}

} // namespace linkleap
