#include "board/tile_set.h"

#include <QCoreApplication>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

// A picture's file has its name, with hyphens for spaces. Boards number their faces in this order.
constexpr std::array pictureNames{
    QT_TRANSLATE_NOOP("TileSet", "cherry"),     QT_TRANSLATE_NOOP("TileSet", "whale"),
    QT_TRANSLATE_NOOP("TileSet", "star"),       QT_TRANSLATE_NOOP("TileSet", "tree"),
    QT_TRANSLATE_NOOP("TileSet", "cat"),        QT_TRANSLATE_NOOP("TileSet", "grapes"),
    QT_TRANSLATE_NOOP("TileSet", "fox"),        QT_TRANSLATE_NOOP("TileSet", "teapot"),
    QT_TRANSLATE_NOOP("TileSet", "tulip"),      QT_TRANSLATE_NOOP("TileSet", "anchor"),
    QT_TRANSLATE_NOOP("TileSet", "banana"),     QT_TRANSLATE_NOOP("TileSet", "butterfly"),
    QT_TRANSLATE_NOOP("TileSet", "frog"),       QT_TRANSLATE_NOOP("TileSet", "mushroom"),
    QT_TRANSLATE_NOOP("TileSet", "moon"),       QT_TRANSLATE_NOOP("TileSet", "carrot"),
    QT_TRANSLATE_NOOP("TileSet", "penguin"),    QT_TRANSLATE_NOOP("TileSet", "gem"),
    QT_TRANSLATE_NOOP("TileSet", "heart"),      QT_TRANSLATE_NOOP("TileSet", "cactus"),
    QT_TRANSLATE_NOOP("TileSet", "sailboat"),   QT_TRANSLATE_NOOP("TileSet", "owl"),
    QT_TRANSLATE_NOOP("TileSet", "snowflake"),  QT_TRANSLATE_NOOP("TileSet", "umbrella"),
    QT_TRANSLATE_NOOP("TileSet", "watermelon"), QT_TRANSLATE_NOOP("TileSet", "key"),
    QT_TRANSLATE_NOOP("TileSet", "octopus"),    QT_TRANSLATE_NOOP("TileSet", "turtle"),
    QT_TRANSLATE_NOOP("TileSet", "rocket"),     QT_TRANSLATE_NOOP("TileSet", "note"),
    QT_TRANSLATE_NOOP("TileSet", "cupcake"),    QT_TRANSLATE_NOOP("TileSet", "dinosaur"),
    QT_TRANSLATE_NOOP("TileSet", "bee"),        QT_TRANSLATE_NOOP("TileSet", "cloud"),
    QT_TRANSLATE_NOOP("TileSet", "aubergine"),  QT_TRANSLATE_NOOP("TileSet", "rainbow"),
    QT_TRANSLATE_NOOP("TileSet", "clover"),     QT_TRANSLATE_NOOP("TileSet", "crab"),
    QT_TRANSLATE_NOOP("TileSet", "robot"),      QT_TRANSLATE_NOOP("TileSet", "flamingo"),
    QT_TRANSLATE_NOOP("TileSet", "pear"),       QT_TRANSLATE_NOOP("TileSet", "planet"),
    QT_TRANSLATE_NOOP("TileSet", "fish"),       QT_TRANSLATE_NOOP("TileSet", "house"),
    QT_TRANSLATE_NOOP("TileSet", "bird"),       QT_TRANSLATE_NOOP("TileSet", "sun"),
    QT_TRANSLATE_NOOP("TileSet", "kite"),       QT_TRANSLATE_NOOP("TileSet", "acorn"),
};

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

} // namespace

TileSet::TileSet(const QString& id) : folder_(u"pictures"_s), names_(pictureNames) {
    if (id == u"mahjong") {
        folder_ = u"mahjong"_s;
        names_ = mahjongNames;
    }
    drawings_.resize(names_.size());
    colours_.resize(names_.size());
}

TileSet& TileSet::named(const QString& id) {
    static TileSet pictures(u"pictures"_s);
    static TileSet mahjong(u"mahjong"_s);
    return id == u"mahjong" ? mahjong : pictures;
}

QString TileSet::name(int picture) const {
    return QCoreApplication::translate("TileSet", names_[picture]);
}

void TileSet::paint(QPainter& painter, int picture, const QRectF& area) {
    if (!drawings_[picture]) {
        const QString file = QString::fromLatin1(names_[picture]).replace(u' ', u'-');
        drawings_[picture] = std::make_unique<QSvgRenderer>(u":/tiles/%1/%2.svg"_s.arg(folder_, file));
    }
    drawings_[picture]->render(&painter, area);
}

QRgb TileSet::colour(int picture) {
    if (colours_[picture] == 0) {
        QImage image(16, 16, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(painter, picture, image.rect());
        painter.end();
        const QColor mean =
            image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        colours_[picture] = mean.lighter(125).rgb();
    }
    return colours_[picture];
}

} // namespace linkleap
