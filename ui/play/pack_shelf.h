#pragma once

#include "play/open_pack.h"
#include "shell/background.h"
#include "shell/file_saver.h"

namespace linkleap {

/// A copy of each pack that the user has opened, so that it can be played on whatever became of its file.
/// Problems are shown on `owner`.
class PackShelf : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(SharedPack)>;
    struct Entry {
        std::string key;
        QString title;
    };

    PackShelf(Background& solver, QWidget* owner);

    /// The latest first.
    static std::vector<Entry> entries();
    /// Each of these two replaces the request before it.
    void add(Pack pack, const Receiver& receiver);
    void fetch(const std::string& key, const Receiver& receiver);
    /// Its stars stay in the records. False if its copy could not be deleted, which the user has been told.
    bool remove(const std::string& key);

    /// The pack that a game is from. Null if there is none, or if it has to be read first: `changed` follows.
    SharedPack packOf(const Origin& origin);

signals:
    /// A pack has been read or removed.
    void changed();

private:
    Background& solver_;
    QWidget* owner_;
    FileSaver saver_;
    /// A null one could not be read.
    std::map<std::string, SharedPack> atHand_;
    Question requested_;
    std::map<std::string, Question> lookingUp_;
};

} // namespace linkleap
