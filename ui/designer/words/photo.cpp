#include "designer/words/photo.h"

#include "board/tiles/picture_decoding.h"
#include "formats/own/picture_file.h"
#include "formats/text/files.h"

#include <QBuffer>
#include <QDir>
#include <QMimeData>
#include <QPainter>
#include <QUrl>

namespace linkleap {
namespace {

constexpr int storedSide = 256;
constexpr int mostPhotoMegabytes = 64;

/// A kind that Qt has no plugin for is taken too, so that the user is told why it cannot be read.
constexpr PhotoKinds takenKinds = PhotoKinds::AlsoWithoutPlugin;

QStringList photoFilesOf(const QStringList& paths, QStringList& problems) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        const QFileInfoList inside = QDir(path).entryInfoList(photoPatterns(takenKinds), QDir::Files);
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
    return QCoreApplication::translate("Photo", "Pictures (%1)")
        .arg(photoPatterns(PhotoKinds::Readable).join(u' '));
}

QStringList photoPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (const QString path = url.toLocalFile();
            QDir::match(photoPatterns(takenKinds), url.fileName()) || QFileInfo(path).isDir()) {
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
    openForReading(path); // throws the usual error for a missing or forbidden file
    QFile file(path);
    if (file.size() > qint64{mostPhotoMegabytes} << 20) {
        throw InputError(
            0,
            QCoreApplication::translate("Photo", "a picture file is at most %1 MB").arg(mostPhotoMegabytes));
    }
    return decodePhoto(file.open(QIODevice::ReadOnly) ? file.read(file.size()) : QByteArray());
}

QRect defaultCrop(QSize photo) {
    const int side = std::min(photo.width(), photo.height());
    return {(photo.width() - side) / 2, 0, side, side};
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
                {},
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
            batch.pictures.push_back(makePicture(photo, defaultCrop(photo.size())));
            batch.paths.append(path);
        } catch (const InputError& error) {
            batch.problems.append(error.describe(QFileInfo(path).fileName()));
        }
    }
    return batch;
}

} // namespace linkleap
