#include "board/tile_art.h"

#include "board/emblem.h"
#include "board/fitted_text.h"

#include <QPainter>
#include <QPainterPath>

namespace linkleap {
namespace {

// Tiles are drawn 100 units high and at least as wide, and look the same in light and dark, as real ones
// would.
constexpr double units = 100;
constexpr QRectF pictureArea(12.5, 8, 75, 75);
constexpr double depth = 8;
constexpr double tileRadius = 13;
constexpr QColor ink(0x22, 0x2B, 0x3A);

QRectF topFaceOf(double width) {
    return {3, 2.5, width - 6, 86};
}

struct Finish {
    QColor top;
    QColor bottom;
    QColor side;
    QColor rim;
    double rimWidth;
};

constexpr Finish finishOf(TileState state) {
    switch (state) {
    case TileState::Hovered:
        return {{0xFF, 0xFF, 0xFF}, {0xFF, 0xFC, 0xE8}, {0xDD, 0xB4, 0x55}, {0xF0, 0xB0, 0x1E}, 4};
    case TileState::Selected:
        return {{0xFF, 0xF0, 0x9E}, {0xFF, 0xD2, 0x4A}, {0xC4, 0x72, 0x00}, {0xE8, 0x7A, 0x00}, 7};
    case TileState::Lit:
        return {{0xDA, 0xF7, 0xFF}, {0x92, 0xDE, 0xFF}, {0x0E, 0x62, 0xB0}, {0x14, 0x84, 0xE8}, 7};
    case TileState::Warned:
        return {{0xFF, 0xE6, 0xE2}, {0xFF, 0xBA, 0xB2}, {0xA6, 0x24, 0x30}, {0xE0, 0x35, 0x45}, 7};
    case TileState::Plain:
        break;
    }
    return {{0xFF, 0xFD, 0xF6}, {0xF4, 0xEB, 0xD6}, {0xC2, 0xA8, 0x76}, {0xD6, 0xC4, 0x9C}, 1.5};
}

constexpr Finish tileBack{
    {0x3F, 0xB5, 0xA8}, {0x1F, 0x91, 0x88}, {0x12, 0x62, 0x5E}, {0x63, 0xCB, 0xBF}, 1.5};
constexpr Finish stone{{0x78, 0x86, 0x94}, {0x5C, 0x69, 0x78}, {0x38, 0x42, 0x4E}, {0x4A, 0x56, 0x63}, 1.5};

void paintBlock(QPainter& painter, const Finish& finish, double radius, double width) {
    const QRectF topFace = topFaceOf(width);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 45));
    painter.drawRoundedRect(topFace.adjusted(-1.2, 4, 1.2, depth + 2.8), radius + 1, radius + 1);
    painter.setBrush(finish.side);
    painter.drawRoundedRect(topFace.adjusted(0, 4, 0, depth), radius, radius);
    QLinearGradient light(topFace.topLeft(), topFace.bottomLeft());
    light.setColorAt(0, finish.top);
    light.setColorAt(1, finish.bottom);
    painter.setBrush(light);
    painter.setPen(QPen(finish.rim, finish.rimWidth));
    const double inset = finish.rimWidth / 2;
    painter.drawRoundedRect(topFace.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
}

void paintMortar(QPainter& painter, double width) {
    const double middle = width / 2;
    const double brick = width * 0.23;
    painter.setPen(QPen(stone.side, 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(QList<QLineF>{{3, 31, width - 3, 31},
                                    {3, 60, width - 3, 60},
                                    {middle, 3, middle, 31},
                                    {middle - brick, 31, middle - brick, 60},
                                    {middle + brick, 31, middle + brick, 60},
                                    {middle, 60, middle, 88}});
}

void paintQuestionMark(QPainter& painter, double width) {
    painter.translate((width - units) / 2, 0);
    QPainterPath hook({37, 33});
    hook.cubicTo(37, 16, 64, 16, 64, 33);
    hook.cubicTo(64, 44, 50, 43, 50, 55);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0xE4, 0xFA, 0xF6), 8.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPath(hook);
    painter.drawPoint(QPointF(50, 70));
}

/// As large as fits, down to a size that can still be read; after that it is cut short.
void paintFittedText(QPainter& painter, const QString& text, const QRectF& area, double height, bool bold) {
    QFont font;
    font.setBold(bold);
    font.setPixelSize(qRound(height));
    const double width = std::max(1.0, QFontMetricsF(font).horizontalAdvance(text.left(40)));
    font.setPixelSize(
        static_cast<int>(std::clamp(height * (area.width() - 2) / width, height * 0.46, height)));
    painter.setFont(font);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text.left(40), Qt::ElideRight, area.width()));
}

void paintAsGiven(QPainter& painter, const FaceLook& look, double width) {
    const QImage picture = look.ownPicture ? decodePicture(*look.ownPicture) : QImage();
    // The widest rim, a selected tile's, stays in sight.
    const QRectF room = topFaceOf(width).adjusted(6, 6, -6, -6);
    if (picture.isNull()) {
        painter.setPen(ink);
        paintWholeText(painter, look.text, room.adjusted(2, 0, -2, 0), 56);
        return;
    }
    QRectF area({}, QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
    area.moveCenter(room.center());
    // A painter samples only four pixels when it shrinks, which would make a photo sparkle.
    const QSize pixels = painter.deviceTransform().mapRect(area).size().toSize().expandedTo({1, 1});
    painter.drawImage(area, pixels.width() < picture.width()
                                ? picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                : picture);
}

void paintSlot(QPainter& painter, const FaceLook& look, TileSet& set) {
    const int picture = look.slot % set.size();
    const int round = look.slot / set.size();
    if (look.kind == FaceLook::Kind::Symbol) {
        painter.setPen(QColor::fromHsv(look.slot * 137 % 360, 235, 135));
        paintFittedText(painter, look.text, pictureArea.adjusted(-6, 0, 6, 0), 64, false);
        return;
    }
    if (look.kind == FaceLook::Kind::Caption) {
        Q_ASSERT(picture < emblemCount);
        const QRectF besideBadge(53, 11, 38, 19);
        paintEmblem(painter, picture, round > 0 ? besideBadge : QRectF(20, 11, 60, 30),
                    QColor::fromHsv(look.slot * 137 % 360, 225, 190));
        painter.setPen(ink);
        // Most Chinese fonts have no bold, and a thickened character clots.
        const bool isLatin =
            std::ranges::all_of(look.text, [](QChar unit) { return unit.unicode() < 0x250; });
        paintFittedText(painter, look.text, QRectF(6, 44, 88, 38), 34, isLatin);
    } else {
        set.paint(painter, picture, pictureArea);
    }
    if (round > 0) {
        const QString number = QString::number(round + 1);
        const QRectF badge(5, 4, 16 + 15 * static_cast<double>(number.size()), 31);
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor::fromHsv((220 + round * 137) % 360, 220, 140));
        painter.drawRoundedRect(badge, 11, 11);
        paintFittedText(painter, number, badge, 25, true);
    }
}

QPixmap clearPixmap(QSize size) {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

template <class Draw>
QPixmap drawnOn(QPixmap pixmap, Draw draw) {
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(pixmap.height() / units, pixmap.height() / units);
    draw(painter, units * pixmap.width() / pixmap.height());
    painter.end();
    return pixmap;
}

} // namespace

QPixmap drawBlankTile(QSize size, TileState state) {
    return drawnOn(clearPixmap(size), [&](QPainter& painter, double width) {
        paintBlock(painter, finishOf(state), tileRadius, width);
    });
}

QPixmap drawFaceOn(QPixmap blank, const FaceLook& look, TileSet& set) {
    return drawnOn(std::move(blank), [&](QPainter& painter, double width) {
        paintFace(painter, look, set, {0, 0, width, units});
    });
}

void paintFace(QPainter& painter, const FaceLook& look, TileSet& set, const QRectF& area) {
    const double width = units * area.width() / area.height();
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.height() / units, area.height() / units);
    if (look.kind == FaceLook::Kind::AsGiven) {
        paintAsGiven(painter, look, width);
    } else {
        painter.translate((width - units) / 2, 0);
        paintSlot(painter, look, set);
    }
    painter.restore();
}

QPixmap drawFaceless(Cell cell, QSize size, TileState state) {
    Finish finish = cell.isWall() ? stone : tileBack;
    if (state != TileState::Plain) {
        finish.rim = finishOf(state).rim;
        finish.rimWidth = finishOf(state).rimWidth;
    }
    return drawnOn(clearPixmap(size), [&](QPainter& painter, double width) {
        paintBlock(painter, finish, cell.isWall() ? 5 : tileRadius, width);
        (cell.isWall() ? paintMortar : paintQuestionMark)(painter, width);
    });
}

QRgb flatColourOf(Cell cell, TileState state) {
    if (state != TileState::Plain) {
        return finishOf(state).rim.rgb();
    }
    if (cell.hasFace()) {
        return finishOf(state).side.rgb();
    }
    return (cell.isWall() ? stone.bottom : tileBack.top).rgb();
}

} // namespace linkleap
