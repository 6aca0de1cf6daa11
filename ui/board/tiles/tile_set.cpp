#include "board/tiles/tile_set.h"

#include "board/tiles/kde_tiles.h"
#include "board/tiles/picture_tiles.h"

#include <QCoreApplication>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace linkleap {

TileSet::TileSet(QString folder, std::span<const char* const> names)
    : folder_(std::move(folder)), names_(names), drawings_(names.size()), colours_(names.size()) {}

std::vector<TileSet::Entry> TileSet::available() {
    std::vector<Entry> entries{{u"pictures"_s, QCoreApplication::translate("TileSet", "Pictures")},
                               {u"mahjong"_s, QCoreApplication::translate("TileSet", "Mahjong")}};
    for (const auto& [id, set] : KdeTiles::installed()) {
        entries.push_back({id, set.title});
    }
    return entries;
}

TileSet& TileSet::named(const QString& id) {
    static PictureTiles ownPictures;
    static MahjongTiles ownMahjong;
    static std::map<QString, KdeTiles> loaded;
    if (!id.startsWith(KdeTiles::idPrefix)) {
        return id == u"mahjong" ? static_cast<TileSet&>(ownMahjong) : ownPictures;
    }
    if (!loaded.contains(id)) {
        const auto installed = KdeTiles::installed();
        if (!installed.contains(id)) {
            return ownMahjong;
        }
        loaded.try_emplace(id, installed.at(id));
    }
    return loaded.at(id);
}

std::unique_ptr<TileSet> TileSet::forPaper(const QString& id) {
    if (id == u"mahjong" || id.startsWith(KdeTiles::idPrefix)) {
        return std::make_unique<MahjongTiles>();
    }
    return std::make_unique<PictureTiles>();
}

QString TileSet::name(int picture) const {
    return QCoreApplication::translate("TileSet", names_[picture]);
}

void TileSet::paintDrawing(QPainter& painter, int picture, const QRectF& area) {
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
        paintDrawing(painter, picture, image.rect());
        painter.end();
        const QColor mean =
            image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        colours_[picture] = mean.lighter(125).rgb();
    }
    return colours_[picture];
}

} // namespace linkleap
