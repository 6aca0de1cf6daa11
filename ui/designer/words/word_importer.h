#pragma once

#include "designer/words/word_table.h"
#include "formats/import/pair_list.h"
#include "shell/background.h"

#include <list>

class QMimeData;

namespace linkleap {

/// Brings lists and pictures into the table, from files and the clipboard. It reads off the GUI thread.
class WordImporter : public QObject {
    Q_OBJECT

public:
    WordImporter(WordTable& table, WordModel& words, Background& background);

    /// Whether `take` has a use for it.
    static bool isOffered(const QMimeData& data);
    /// Pictures, folders, a list's file, or a list as text.
    void take(const QMimeData& data);
    void addListFiles(const QStringList& paths);
    void addPhotos(const QStringList& paths);
    /// Asks for another crop, if the cell has a picture. It starts from the picture's file if it can.
    void crop(const QModelIndex& cell);

    /// These two also change what was brought in before: the last list, and every picture.
    void setHasHeader(bool hasHeader);
    void setNamesPhotos(bool namesPhotos);

    /// Call it when the whole list is replaced, so that the header box no longer adds or removes a row.
    void forgetHeader() { firstRow_.reset(); }

    bool isReading() const;

signals:
    /// A reading began or ended.
    void changed();
    void failed(const QString& cause);

private:
    /// Where a list comes from, and what the user has said about it so far.
    struct ListSource {
        std::function<QByteArray()> read;
        QString name;
        QString encoding{};
        std::string separator{};
    };

    void addList(const ListSource& source);
    void addPairs(const std::vector<ListedPair>& pairs, bool lacksHeader);
    void askForSeparator(const ListSource& source, const UnclearSeparator& doubt);
    /// Reports an edit that returns false, as one that would make the list too long does.
    void add(const std::function<bool(ListDraft&)>& change);
    void append(const WordList& rows);
    QString sourceOf(const Picture& picture) const;
    void askForCrop(ListPlace place, const Picture& picture, const QImage& photo);
    void keep(Question reading);

    WordTable& table_;
    WordModel& words_;
    Background& background_;
    std::list<Question> readings_;
    /// The last list's first row and its place. It is left out while it counts as a header.
    std::optional<std::pair<int, ListRow>> firstRow_;
    /// The file that each picture was made from. It is never stored.
    std::vector<std::pair<Picture, QString>> sources_;
    bool hasHeader_ = false;
    bool namesPhotos_ = false;
};

} // namespace linkleap
