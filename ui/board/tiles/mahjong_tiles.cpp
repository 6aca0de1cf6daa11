#include "board/tiles/mahjong_tiles.h"

#include "shell/style/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace linkleap {
namespace {

// A board whose flowers match numbers its faces in this order. For any other, see `withFlowersLast`.
constexpr std::array mahjongNames{
    QT_TRANSLATE_NOOP("TileSet", "red dragon"),    QT_TRANSLATE_NOOP("TileSet", "dots 1"),
    QT_TRANSLATE_NOOP("TileSet", "bamboo 3"),      QT_TRANSLATE_NOOP("TileSet", "east wind"),
    QT_TRANSLATE_NOOP("TileSet", "plum flower"),   QT_TRANSLATE_NOOP("TileSet", "characters 1"),
    QT_TRANSLATE_NOOP("TileSet", "green dragon"),  QT_TRANSLATE_NOOP("TileSet", "dots 5"),
    QT_TRANSLATE_NOOP("TileSet", "bamboo 1"),      QT_TRANSLATE_NOOP("TileSet", "white dragon"),
    QT_TRANSLATE_NOOP("TileSet", "summer"),        QT_TRANSLATE_NOOP("TileSet", "dots 2"),
    QT_TRANSLATE_NOOP("TileSet", "north wind"),    QT_TRANSLATE_NOOP("TileSet", "bamboo 8"),
    QT_TRANSLATE_NOOP("TileSet", "orchid flower"), QT_TRANSLATE_NOOP("TileSet", "characters 8"),
    QT_TRANSLATE_NOOP("TileSet", "dots 9"),        QT_TRANSLATE_NOOP("TileSet", "winter"),
    QT_TRANSLATE_NOOP("TileSet", "bamboo 2"),      QT_TRANSLATE_NOOP("TileSet", "west wind"),
    QT_TRANSLATE_NOOP("TileSet", "dots 3"),        QT_TRANSLATE_NOOP("TileSet", "chrysanthemum flower"),
    QT_TRANSLATE_NOOP("TileSet", "characters 4"),  QT_TRANSLATE_NOOP("TileSet", "bamboo 5"),
    QT_TRANSLATE_NOOP("TileSet", "autumn"),        QT_TRANSLATE_NOOP("TileSet", "dots 4"),
    QT_TRANSLATE_NOOP("TileSet", "south wind"),    QT_TRANSLATE_NOOP("TileSet", "bamboo 9"),
    QT_TRANSLATE_NOOP("TileSet", "characters 7"),  QT_TRANSLATE_NOOP("TileSet", "bamboo flower"),
    QT_TRANSLATE_NOOP("TileSet", "dots 7"),        QT_TRANSLATE_NOOP("TileSet", "bamboo 4"),
    QT_TRANSLATE_NOOP("TileSet", "characters 3"),  QT_TRANSLATE_NOOP("TileSet", "spring"),
    QT_TRANSLATE_NOOP("TileSet", "dots 8"),        QT_TRANSLATE_NOOP("TileSet", "characters 6"),
    QT_TRANSLATE_NOOP("TileSet", "bamboo 7"),      QT_TRANSLATE_NOOP("TileSet", "characters 9"),
    QT_TRANSLATE_NOOP("TileSet", "dots 6"),        QT_TRANSLATE_NOOP("TileSet", "characters 5"),
    QT_TRANSLATE_NOOP("TileSet", "bamboo 6"),      QT_TRANSLATE_NOOP("TileSet", "characters 2"),
};

constexpr double mahjongRadius = 8;

/// A suit's rank or a wind's letter. Empty for the rest.
QString cornerTextOf(std::string_view key) {
    const QString name = QLatin1StringView(key.data(), std::ssize(key));
    if (name.endsWith(u" wind")) {
        return name.first(1).toUpper();
    }
    return name.back().isDigit() ? name.last(1) : QString();
}

void paintCornerText(QPainter& painter, const QString& text, QPointF corner, QColor colour) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(20);
    QPainterPath outline;
    outline.addText(corner + QPointF(4.5, 19.5), font, text);
    painter.fillPath(outline, colour);
}

/// Marks the flowers as one family, as their frames do the seasons.
void paintRosette(QPainter& painter, QPointF centre) {
    useInk(painter, Qt::NoPen, QColor(0xD6, 0x3C, 0x82));
    for (int petal = 0; petal < 5; ++petal) {
        painter.drawEllipse(centre + QLineF::fromPolar(4.8, 90 + 72 * petal).p2(), 3.1, 3.1);
    }
}

} // namespace

MahjongTiles::MahjongTiles() : TileSet(QStringLiteral("mahjong"), mahjongNames) {}

// The sides are copies of the face, each a little further down and to the right: shadow, jade, then ivory.
void MahjongTiles::paintBody(QPainter& painter, double width, TileState state) {
    Finish finish = finishOf(state);
    const QColor back = state == TileState::Plain ? QColor(0x1F, 0x96, 0x6C) : finish.side;
    const QRectF face = MahjongTiles::faceOf(width);
    const std::array<std::pair<double, QColor>, 6> layers{{{10.4, QColor(0, 0, 0, 60)},
                                                           {9, back.darker(160)},
                                                           {7.8, back},
                                                           {6, back.lighter(112)},
                                                           {4.2, QColor(0xCF, 0xBF, 0x99)},
                                                           {2.2, QColor(0xE2, 0xD5, 0xB4)}}};
    painter.setPen(Qt::NoPen);
    for (const auto& [depth, colour] : layers) {
        painter.setBrush(colour);
        painter.drawRoundedRect(face.translated(depth * 0.85, depth), mahjongRadius, mahjongRadius);
    }
    finish.rimWidth *= 0.65;
    paintTopFace(painter, finish, face, mahjongRadius);
}

void MahjongTiles::paintPicture(QPainter& painter, int picture, double width) {
    const std::string_view name = key(picture);
    const QRectF face = faceOf(width);
    const QString text = cornerTextOf(name);
    const bool isFlower = name.ends_with("flower");
    // Strokes and canes may be drawn tall, but circles and pictures may not.
    const bool isRound = text.isEmpty() ? !name.ends_with("dragon") : name.starts_with("dots");
    const double side = std::min(face.width() - 5, 63.0);
    QRectF area(0, 0, side, isRound ? side : side * 1.09);
    area.moveCenter(face.center() + QPointF(0, text.isEmpty() && !isFlower ? 0 : 9));
    paintDrawing(painter, picture, area);
    if (isFlower) {
        paintRosette(painter, face.topLeft() + QPointF(12, 12));
    } else if (!text.isEmpty()) {
        paintCornerText(painter, text, face.topLeft(),
                        text.front().isDigit() ? QColor(0x22, 0x2B, 0x3A) : QColor(0xCF, 0x22, 0x33));
    }
}

} // namespace linkleap
