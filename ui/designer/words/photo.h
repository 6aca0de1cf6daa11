#pragma once

#include "linkup/rules/board.h"

#include <QImage>
#include <QStringList>

#include <stop_token>

class QMimeData;

// The user's image files on their way to being a board's pictures. What reads a file is slow, and may run on
// any thread.
namespace linkleap {

/// For a file dialog.
QString photoFilter();

/// The folders and image files among what was dragged or copied, going by their names.
QStringList photoPathsIn(const QMimeData& data);

/// Whether the file is a PNG that Linkleap saved a board in.
bool carriesBoard(const QString& path);

/// As `decodePhoto` gives it. Throws an InputError.
QImage readPhoto(const QString& path);

/// The largest square: in the middle of a wide photo, and at the top of a tall one, where a face is.
QRect defaultCrop(QSize photo);

/// That part of the photo, scaled down and encoded afresh, so with no date, place or camera.
Picture makePicture(const QImage& photo, QRect crop);

struct PhotoBatch {
    static constexpr int mostPhotos = 200;

    std::vector<Picture> pictures;
    /// By picture: the file that it was made from.
    QStringList paths;
    /// Each names a file or a folder, and why it was left out.
    QStringList problems;
};

/// A folder stands for the image files directly in it, by name.
PhotoBatch readPhotos(const QStringList& paths, const std::stop_token& stop);

} // namespace linkleap
