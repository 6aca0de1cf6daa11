#include "designer/words/photo.h"

#include "formats/own/picture_file.h"
#include "formats/text/files.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDir>
#include <QImageReader>
#include <QMimeData>
#include <QPainter>
#include <QUrl>

#include <utility>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr int longestPhotoSide = 1024;
constexpr int storedSide = 256;
constexpr int mostPhotoMegabytes = 64;

/// Some of these need a plugin. They are taken all the same, so that the user hears why they cannot be read.
QStringList photoPatterns() {
    return u"*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.heic"_s.split(u' ');
}

bool isPhotoName(const QString& path) {
    return QDir::match(photoPatterns(), QFileInfo(path).fileName());
}

QSize shrunkTo(QSize size, int side) {
    return size.scaled(size.boundedTo({side, side}), Qt::KeepAspectRatio).expandedTo({1, 1});
}

QStringList photoFilesOf(const QStringList& paths, QStringList& problems) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        const QFileInfoList inside = QDir(path).entryInfoList(photoPatterns(), QDir::Files);
        for (const QFileInfo& file : inside) {
            files.append(file.filePath());
        }
        if (inside.isEmpty()) {
            problems.append(InputError(0, QCoreApplication::translate("Photo", "the folder has no pictures"))
                                .describe(QDir(path).dirName()));
        }
    }
    return files;
}

} // namespace

QString photoFilter() {
    return QCoreApplication::translate("Photo", "Pictures (%1)").arg(photoPatterns().join(u' '));
}

QStringList photoPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (const QString path = url.toLocalFile(); isPhotoName(path) || QFileInfo(path).isDir()) {
            paths.append(path);
        }
    }
    return paths;
}

bool carriesBoard(const QString& path) {
    QByteArray bytes;
    try {
        bytes = readFile(path);
        return isPng(bytes) && readBoardPicture(bytes).width() > 0;
    } catch (const InputError&) {
        // A damaged code is for the board's reader to explain.
        return isPng(bytes) && startsAsSharedPicture(bytes.left(256));
    }
}

QImage readPhoto(const QString& path) {
    openForReading(path); // for its account of a file that is missing or forbidden
    if (QFileInfo(path).size() > qint64{mostPhotoMegabytes} << 20) {
        throw InputError(
            0,
            QCoreApplication::translate("Photo", "a picture file is at most %1 MB").arg(mostPhotoMegabytes));
    }
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isEmpty()) {
        throw InputError(0, QCoreApplication::translate(
                                "Photo", "it is damaged, or is not a PNG, JPEG, GIF or BMP picture"));
    }
    // A JPEG is shrunk as it is decoded. The others must fit in memory whole.
    const qint64 mostMegapixels = reader.format() == "jpeg" ? 120 : 30;
    if (qint64{size.width()} * size.height() > mostMegapixels * 1'000'000) {
        throw InputError(
            0, QCoreApplication::translate("Photo", "it is %1 × %2 pixels, and the most is %3 million")
                   .arg(size.width())
                   .arg(size.height())
                   .arg(mostMegapixels));
    }
    reader.setScaledSize(shrunkTo(size, longestPhotoSide));
    QImage photo = reader.read();
    if (photo.isNull()) {
        throw InputError(0, QCoreApplication::translate("Photo", "the picture is damaged or cut short"));
    }
    photo.setDevicePixelRatio(1); // Qt takes one from a name such as cat@2x.png
    photo.convertTo(photo.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    photo.convertToColorSpace(QColorSpace::SRgb);
    return photo;
}

QRect defaultCrop(QSize photo) {
    const int side = std::min(photo.width(), photo.height());
    return {(photo.width() - side) / 2, (photo.height() - side) / 2, side, side};
}

Picture makePicture(const QImage& photo, QRect crop) {
    const bool isClear = photo.hasAlphaChannel();
    for (int side = storedSide;; side = side * 3 / 4) {
        // A copy would inherit the photo's texts, so only its pixels are drawn on a new image.
        QImage bare(shrunkTo(crop.size(), side), isClear ? QImage::Format_ARGB32 : QImage::Format_RGB32);
        bare.fill(Qt::transparent);
        QPainter(&bare).drawImage(
            0, 0, photo.copy(crop).scaled(bare.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QBuffer file;
        bare.save(&file, isClear ? "png" : "jpeg", isClear ? -1 : 85);
        if (std::cmp_less_equal(file.size(), Picture::mostBytes)) {
            return Picture(file.data().toStdString());
        }
    }
}

PhotoBatch readPhotos(const QStringList& paths, const std::stop_token& stop) {
    PhotoBatch batch;
    const QStringList files = photoFilesOf(paths, batch.problems);
    if (files.size() > PhotoBatch::mostPhotos) {
        return {{},
                {QCoreApplication::translate("Photo", "That is %1 pictures. Add at most %2 at a time.")
                     .arg(files.size())
                     .arg(PhotoBatch::mostPhotos)}};
    }
    for (const QString& path : files) {
        if (stop.stop_requested()) {
            break;
        }
        try {
            const QImage photo = readPhoto(path);
            batch.pictures.emplace_back(path, makePicture(photo, defaultCrop(photo.size())));
        } catch (const InputError& error) {
            batch.problems.append(error.describe(QFileInfo(path).fileName()));
        }
    }
    return batch;
}

} // namespace linkleap
