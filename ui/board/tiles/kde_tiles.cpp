#include "board/tiles/kde_tiles.h"

#include "board/tiles/emblem.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QPainter>
#include <QPointer>
#include <QStandardPaths>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The body whose face is at its top left.
constexpr QLatin1StringView kdeBody("TILE_2");
/// In pixels: enough for the largest fitted tile at scale 2.
constexpr double kdeFaceHeight = 192;

/// The SVG's id for one of our mahjong pictures.
QString kdeElementOf(std::string_view key) {
    // Each family in the order of KDE's numbers.
    static const std::map<QString, QStringList> families{
        {u"WIND"_s, {u"north wind"_s, u"south wind"_s, u"east wind"_s, u"west wind"_s}},
        {u"DRAGON"_s, {u"white dragon"_s, u"green dragon"_s, u"red dragon"_s}},
        {u"SEASON"_s, {u"spring"_s, u"summer"_s, u"autumn"_s, u"winter"_s}},
        {u"FLOWER"_s, {u"plum flower"_s, u"orchid flower"_s, u"chrysanthemum flower"_s, u"bamboo flower"_s}}};
    const QString name = QLatin1StringView(key.data(), std::ssize(key));
    for (const auto& [family, members] : families) {
        if (members.contains(name)) {
            return u"%1_%2"_s.arg(family).arg(members.indexOf(name) + 1);
        }
    }
    return name.toUpper().replace(u"DOTS"_s, u"ROD"_s).replace(u"S "_s, u" "_s).replace(u' ', u'_');
}

std::optional<KdeTiles::Description> readKdeDescription(const QFileInfo& path) {
    const QVariantMap file = readIniFile(path.filePath());
    const auto text = [&](const QString& key) {
        return file.value(u"KMahjonggTileset/"_s + key).toStringList().join(u", "_s);
    };
    const auto sizeOf = [&](const QString& part) {
        return QSizeF(text(part + u"Width"_s).toInt(), text(part + u"Height"_s).toInt());
    };
    KdeTiles::Description set{path.completeBaseName(),
                              path.dir().filePath(text(u"FileName"_s)),
                              sizeOf(u"Tile"_s),
                              sizeOf(u"TileFace"_s),
                              {}};
    const QString locale = QLocale().name();
    for (const QString& key :
         {u"Name"_s, u"Name[%1]"_s.arg(locale.section(u'_', 0, 0)), u"Name[%1]"_s.arg(locale)}) {
        set.title = text(key).isEmpty() ? set.title : text(key);
    }
    const auto isSensible = [&](double length) {
        return length >= set.face.height() / 3 && length <= set.face.height() * 3;
    };
    if (set.face.isEmpty() || !isSensible(set.face.width()) || !isSensible(set.tile.width()) ||
        !isSensible(set.tile.height()) || !QFileInfo(set.drawingPath).isFile()) {
        return std::nullopt;
    }
    // About half of what lies beyond the face is the tile's side. The rest is shadow, and is cut off.
    set.solid = (set.face + (set.tile - set.face) * 0.55).expandedTo(set.face);
    return set;
}

QImage drawKdeElement(QSvgRenderer& drawing, const QString& element, QSizeF size, QSizeF kept) {
    QImage image(kept.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    drawing.render(&painter, element, QRectF({}, size));
    painter.end();
    return image;
}

bool lookAlike(const QImage& first, const QImage& second) {
    constexpr int side = 12;
    const auto blurred = [](const QImage& image) {
        return image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage one = blurred(first);
    const QImage other = blurred(second);
    return std::equal(one.constBits(), one.constBits() + one.sizeInBytes(), other.constBits(),
                      [](int left, int right) { return std::abs(left - right) < 48; });
}

} // namespace

std::map<QString, KdeTiles::Description> KdeTiles::installed() {
    std::map<QString, Description> sets;
    // The user's own folder comes first, and wins.
    for (const QString& folder :
         QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, u"kmahjongglib/tilesets"_s,
                                   QStandardPaths::LocateDirectory)) {
        for (const QFileInfo& path : QDir(folder).entryInfoList({u"*.desktop"_s}, QDir::Files)) {
            if (const auto set = readKdeDescription(path)) {
                sets.emplace(idPrefix + path.completeBaseName(), *set);
            }
        }
    }
    return sets;
}

KdeTiles::KdeTiles(Description description) : description_(std::move(description)) {
    QStringList elements;
    for (int picture = 0; picture < size(); ++picture) {
        elements += kdeElementOf(key(picture));
    }
    const auto load = [set = description_, elements](const std::stop_token& stop) {
        QSvgRenderer drawing(set.drawingPath);
        Images images;
        if (!drawing.elementExists(kdeBody)) {
            return images;
        }
        const double scale = kdeFaceHeight / set.face.height();
        images[kdeBody] = drawKdeElement(drawing, kdeBody, set.tile * scale, set.solid * scale);
        for (const QString& element : elements) {
            if (drawing.elementExists(element) && !stop.stop_requested()) {
                images[element] = drawKdeElement(drawing, element, set.face * scale, set.face * scale);
            }
        }
        return images;
    };
    static QPointer<Background> loader;
    if (loader == nullptr) {
        loader = new Background;
        loader->setParent(QCoreApplication::instance());
    }
    loading_ = loader->ask(load, [this](Images images) {
        images_ = std::move(images);
        emit SettingsNotifier::instance()->changed();
    });
}

double KdeTiles::aspect() const {
    return description_.solid.width() / description_.solid.height();
}

QRectF KdeTiles::faceOf(double width) const {
    if (!hasArt()) {
        return MahjongTiles::faceOf(width);
    }
    const double scale = std::min(tileUnits, width / aspect()) / description_.solid.height();
    return {QPointF((width - description_.solid.width() * scale) / 2, 0), description_.face * scale};
}

void KdeTiles::paintBody(QPainter& painter, double width, TileState state) {
    if (!hasArt()) {
        MahjongTiles::paintBody(painter, width, state);
        return;
    }
    const QRectF face = faceOf(width);
    paintShrunk(painter, images_[kdeBody],
                {face.topLeft(), description_.solid * (face.height() / description_.face.height())});
    if (state != TileState::Plain) {
        // A tint, since the pictures may be white or black.
        Finish finish = finishOf(state);
        finish.top = finish.bottom = withAlpha(finish.rim, state == TileState::Hovered ? 0.1 : 0.35);
        finish.rimWidth *= 0.7;
        paintTopFace(painter, finish, face, 7);
    }
}

void KdeTiles::paintPicture(QPainter& painter, int picture, double width) {
    const QString element = kdeElementOf(key(picture));
    if (!images_.contains(element)) {
        MahjongTiles::paintPicture(painter, picture, width);
        return;
    }
    paintShrunk(painter, images_[element], faceOf(width));
    if (const int mark = markOf(element); mark > 0) {
        paintMark(painter, mark, faceOf(width).bottomRight() - QPointF(3, 3 + markHeight));
    }
}

int KdeTiles::markOf(const QString& element) const {
    const QString family = element.chopped(1);
    const bool hasTwin = (family == u"FLOWER_" || family == u"SEASON_") &&
                         std::ranges::any_of(images_, [&](const auto& other) {
                             return other.first != element && other.first.startsWith(family) &&
                                    lookAlike(other.second, images_.at(element));
                         });
    return hasTwin ? element.back().digitValue() : 0;
}

} // namespace linkleap
