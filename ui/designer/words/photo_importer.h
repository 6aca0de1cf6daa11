#pragma once

#include "designer/words/word_table.h"
#include "shell/background.h"

#include <list>

namespace linkleap {

/// Brings pictures into the table, and crops them. It reads off the GUI thread.
class PhotoImporter : public QObject {
    Q_OBJECT

public:
    PhotoImporter(WordTable& table, WordModel& words, Background& background);

    void addPhotos(const QStringList& paths);
    /// Asks for another crop, if the cell has a picture. It starts from the picture's file if it can.
    void crop(const QModelIndex& cell);

    /// It also changes the pictures that were brought in before.
    void setNamesPhotos(bool namesPhotos);

    bool isReading() const;

signals:
    /// A reading began or ended.
    void changed();
    void failed(const QString& cause);

private:
    void append(const WordList& rows);
    QString sourceOf(const Picture& picture) const;
    void askForCrop(ListPlace place, const Picture& picture, const QImage& photo);
    void keep(Question reading);

    WordTable& table_;
    WordModel& words_;
    Background& background_;
    std::list<Question> readings_;
    /// The file that each picture was made from. It is never stored.
    std::vector<std::pair<Picture, QString>> sources_;
    bool namesPhotos_ = false;
};

} // namespace linkleap
