#pragma once

#include "designer/words/word_table.h"
#include "shell/background.h"

#include <QPersistentModelIndex>

#include <list>

class QMimeData;

namespace linkleap {

/// Brings lists and pictures into the table, from files and the clipboard. It reads off the GUI thread.
class WordImporter : public QObject {
    Q_OBJECT

public:
    WordImporter(WordTable& table, Background& background);

    /// Whether `take` has a use for it.
    static bool isOffered(const QMimeData& data);
    /// Pictures, folders, a list's file, or a list as text.
    void take(const QMimeData& data);
    void addListFile(const QString& path);
    void addPhotos(const QStringList& paths);
    /// Asks for another crop, if the cell has a picture. It starts from the picture's file if it can.
    void crop(int row, int column);

    /// These two also change what was brought in before: the last list, and every picture.
    void setHasHeader(bool hasHeader);
    void setNamesPhotos(bool namesPhotos);

    bool isReading() const;

signals:
    /// A reading began or ended.
    void changed();
    void failed(const QString& cause);

private:
    void addList(const std::function<QByteArray()>& read, const QString& name);
    void askForCrop(const QPersistentModelIndex& cell, const QImage& photo);
    void keep(Question reading);

    WordTable& table_;
    Background& background_;
    std::list<Question> readings_;
    /// The last list's first row, which is hidden while it counts as a header.
    QPersistentModelIndex firstRow_;
    bool hasHeader_ = false;
    bool namesPhotos_ = true;
};

} // namespace linkleap
