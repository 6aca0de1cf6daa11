#include "formats/page/page_art.h"

#include "formats/art/stock_art.h"
#include "formats/page/page_words.h"

#include <QFile>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The place of `key`'s value in `values`, to which it is added the first time.
template <class Key>
int placeInPool(std::map<Key, int>& places, QJsonArray& values, const Key& key, const auto& makeValue) {
    const auto [entry, isNew] = places.try_emplace(key, static_cast<int>(values.size()));
    if (isNew) {
        values.append(makeValue());
    }
    return entry->second;
}

} // namespace

QString resourceText(const QString& path) {
    QFile file(u":/"_s + path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QJsonArray PageArt::looksOf(const Board& board) {
    QJsonArray places;
    for (const FaceLook& look : chooseLooksAmong(static_cast<int>(pictureNames.size()), board.labels(),
                                                 board.show, board.pictures, [](char32_t) { return true; })) {
        const QJsonObject described = describe(look);
        places.append(placeInPool(lookPlaces_, looks_,
                                  QJsonDocument(described).toJson(QJsonDocument::Compact),
                                  [&] { return QJsonValue(described); }));
    }
    return places;
}

QJsonObject PageArt::describe(const FaceLook& look) {
    constexpr int stockCount = static_cast<int>(pictureNames.size());
    const auto described = [](QLatin1StringView kind, const QString& name, int art, int mark = 0) {
        QJsonObject object{{u"kind"_s, kind}, {u"name"_s, name}, {u"art"_s, art}};
        if (mark > 0) {
            object.insert(u"mark"_s, mark);
        }
        return object;
    };
    if (look.ownPicture) {
        const int photo = placeOfPhoto(*look.ownPicture);
        return described("photo"_L1, PageWords::photoName(photo + 1), photo);
    }
    if (look.kind == FaceLook::Kind::AsGiven) {
        return described("text"_L1, look.text, 0);
    }
    if (look.kind == FaceLook::Kind::Symbol) {
        return described("symbol"_L1, look.text, look.slot);
    }
    const int picture = look.slot % stockCount;
    const int mark = look.slot / stockCount;
    if (look.kind == FaceLook::Kind::Caption) {
        return described("caption"_L1, look.text, picture, mark);
    }
    const int drawing = placeInPool(drawingPlaces_, drawings_, picture, [&] {
        return resourceText(u"tiles/pictures/%1.svg"_s.arg(QLatin1StringView(pictureNames[picture])))
            .simplified();
    });
    const QString name = QCoreApplication::translate("TileSet", pictureNames[picture]);
    return described("picture"_L1, mark > 0 ? name + u' ' + QString::number(mark + 1) : name, drawing, mark);
}

int PageArt::placeOfPhoto(const Picture& photo) {
    return placeInPool(photoPlaces_, photos_, photo.file(), [&] {
        const QString encoded = QString::fromLatin1(QByteArray::fromStdString(photo.file()).toBase64());
        // Boards come in the source's order, so a photo is mostly a little before or after the last one.
        const qsizetype after = source_.indexOf(encoded, lastPhotoStart_);
        lastPhotoStart_ = after >= 0 ? after : source_.lastIndexOf(encoded, lastPhotoStart_);
        return QJsonObject{
            {u"type"_s, photo.file().starts_with("\x89PNG") ? "image/png"_L1 : "image/jpeg"_L1},
            {u"start"_s, lastPhotoStart_},
            {u"length"_s, encoded.size()}};
    });
}

int PageArt::sceneryOf(int chapter) {
    // Each weighs some 20 KB, so a long pack goes round these few.
    constexpr int mostSceneries = 4;
    const int place = chapter % mostSceneries;
    while (sceneries_.size() <= place) {
        const QString name = QString::fromLatin1(sceneryNames[sceneries_.size()]).toLower();
        sceneries_.append(resourceText(u"scenery/%1.svg"_s.arg(name)));
    }
    return place;
}

QJsonObject PageArt::toJson() const {
    return {{u"source"_s, source_},
            {u"looks"_s, looks_},
            {u"drawings"_s, drawings_},
            {u"photos"_s, photos_},
            {u"sceneries"_s, sceneries_}};
}

} // namespace linkleap
