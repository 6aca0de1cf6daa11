#pragma once

#include "designer/words/importer.h"

namespace linkleap {

/// Brings pictures into the table, and crops them.
class PhotoImporter : public Importer {
    Q_OBJECT

public:
    using Importer::Importer;

    void addPhotos(const QStringList& paths);
    /// Asks for another crop, if the cell has a picture. It starts from the picture's file if it can.
    void crop(const QModelIndex& cell);

    /// It also changes the pictures that were brought in before.
    void setNamesPhotos(bool namesPhotos);

private:
    void append(const WordList& rows);
    QString sourceOf(const Picture& picture) const;
    void askForCrop(ListPlace place, const Picture& picture, const QImage& photo);

    /// The file that each picture was made from. It is never stored.
    std::vector<std::pair<Picture, QString>> sources_;
    bool namesPhotos_ = false;
};

} // namespace linkleap
