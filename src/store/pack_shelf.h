#pragma once

#include "store/open_pack.h"
#include "store/stored_files.h"

#include <set>

namespace linkleap {

/// A copy of each pack that the user has opened, so that it can be played on whatever became of its file.
/// A copy is named by its pack's key, with a number after it if a different pack has the same key.
class PackShelf : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(SharedPack)>;
    struct Entry {
        QString name;
        QString title;
    };

    using QObject::QObject;

    /// The latest first.
    static std::vector<Entry> entries();
    /// Replaces the copy of an earlier edition, which is one that has more than half of its boards in `pack`,
    /// and any copy of `replaced`.
    void add(Pack pack, const Receiver& receiver = {}, std::optional<Pack> replaced = {});
    /// This and `add` answer later, and only to the last receiver that was given.
    void fetch(const QString& name, const Receiver& receiver);
    /// Its stars stay in the records.
    void remove(const QString& name);

    /// The pack that a game is from. Null if there is none, or if it has to be read first: `changed` follows.
    SharedPack packOf(const Origin& origin);

signals:
    /// A pack has been read or removed.
    void changed();

private:
    struct Copy {
        QString name;
        SharedPack pack;
    };
    /// Each copy's name and content, the latest first.
    using Contents = std::vector<std::pair<QString, FileContent>>;

    static Contents contents();
    static std::vector<Copy> readCopies(const Contents& contents,
                                        const std::function<bool(QString)>& isWanted);
    void keep(const SharedPack& pack, const std::vector<Copy>& namesakes, const std::vector<Copy>& stale);
    void putAtHand(const Copy& copy);

    /// Those that have been read, the last to be asked for first.
    std::vector<Copy> atHand_;
    std::set<std::string> keysLookedUp_;
    int requests_ = 0;
    Workers readers_{Workers::Order::Together, this};
};

} // namespace linkleap
