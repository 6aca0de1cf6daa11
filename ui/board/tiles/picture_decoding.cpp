#include "board/tiles/picture_decoding.h"

#include "formats/own/picture_file.h"
#include "formats/text/input_error.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

#include <array>
#include <span>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

struct PhotoKind {
    /// QImageReader's name for it.
    const char* format;
    const char* patterns;
};

/// A board's own pictures are of the first two kinds. Qt also reads SVG and icon files, but unpacks what is
/// inside them with no limit.
constexpr std::array<PhotoKind, 8> photoKinds{{{"png", "*.png"},
                                               {"jpeg", "*.jpg *.jpeg *.jpe *.jfif"},
                                               {"gif", "*.gif"},
                                               {"bmp", "*.bmp"},
                                               {"webp", "*.webp"},
                                               {"tiff", "*.tif *.tiff"},
                                               {"heic", "*.heic *.heif"},
                                               {"avif", "*.avif"}}};

/// Gives `decode` a reader of the file, if its content is of one of those kinds. Otherwise the image is null.
QImage decodeAs(std::span<const PhotoKind> kinds, const QByteArray& file, QImage (*decode)(QImageReader&)) {
    QByteArray content = isPng(file) ? withoutPngTexts(file) : file;
    for (const PhotoKind& kind : kinds) {
        QBuffer buffer(&content);
        QImageReader reader(&buffer, kind.format);
        reader.setAutoDetectImageFormat(false);
        if (reader.canRead() && !reader.size().isEmpty()) {
            return decode(reader);
        }
    }
    return {};
}

QImage readShrunk(QImageReader& reader) {
    constexpr int longestSide = 1024;
    // A JPEG is shrunk as it is decoded. The others must fit in memory whole: 30 million pixels of 16-bit
    // colour take 240 MB, which is more than Qt 6.4 allows by itself.
    [[maybe_unused]] static const bool isAllowed = (QImageReader::setAllocationLimit(256), true);
    const bool isDeeper = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() > 64;
    const qint64 mostMegapixels = reader.format() == "jpeg" ? 120 : isDeeper ? 15 : 30;
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > mostMegapixels * 1'000'000) {
        throw InputError(
            0, QCoreApplication::translate("Photo", "it is %1 × %2 pixels, and the most is %3 million")
                   .arg(size.width())
                   .arg(size.height())
                   .arg(mostMegapixels));
    }
    reader.setAutoTransform(true);
    reader.setScaledSize(shrunkTo(size, longestSide));
    QImage photo = reader.read();
    if (photo.isNull()) {
        throw InputError(0, QCoreApplication::translate("Photo", "the picture is damaged or cut short"));
    }
    return photo;
}

} // namespace

QStringList photoPatterns(PhotoKinds wanted) {
    QStringList patterns;
    for (const PhotoKind& kind : photoKinds) {
        if (wanted != PhotoKinds::Readable || QImageReader::supportedImageFormats().contains(kind.format)) {
            patterns += QString::fromLatin1(kind.patterns).split(u' ');
        }
    }
    return patterns;
}

QImage decodePhoto(const QByteArray& file) {
    QImage photo = decodeAs(photoKinds, file, readShrunk);
    if (photo.isNull()) {
        throw InputError(0,
                         QCoreApplication::translate("Photo", "it is damaged, or is none of these kinds: %1")
                             .arg(photoPatterns(PhotoKinds::Readable).join(u", "_s).remove(u"*."_s)));
    }
    photo.convertTo(photo.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    photo.convertToColorSpace(QColorSpace::SRgb);
    return photo;
}

QImage decodePicture(const Picture& picture) {
    const auto readIfSmall = [](QImageReader& reader) {
        return reader.size() == shrunkTo(reader.size(), Picture::longestSide) ? reader.read() : QImage();
    };
    return decodeAs(std::span(photoKinds).first(2), QByteArray::fromStdString(picture.file()), readIfSmall);
}

QSize shrunkTo(QSize size, int side) {
    return size.scaled(size.boundedTo({side, side}), Qt::KeepAspectRatio).expandedTo({1, 1});
}

} // namespace linkleap
