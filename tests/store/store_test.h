#pragma once

#include "formats/text/files.h"
#include "linkup/records/records.h"
#include "store/store.h"
#include "support/plain_linkup.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace linkleap {

/// Gives each test function a store in an empty folder.
class StoreTest : public QObject {
protected:
    /// Call from the test's init().
    void startAfresh() {
        store_.reset();
        home_.emplace();
        restart();
    }

    /// As another run of the program, with nothing left in memory.
    void restart() {
        store_.reset();
        store_.emplace(home_->path(), home_->filePath(QStringLiteral("settings/linkleap.ini")));
    }

    QString folder() const { return home_->path(); }
    QString path(const char* name) const { return home_->filePath(QLatin1StringView(name)); }
    static StoredFiles& files() { return Store::current().files(); }
    static QStringList troubles() { return Store::current().takeTroubles(); }
    static void put(const QString& path, const QByteArray& content) {
        QCOMPARE(writeFileAndFolder(path, content), std::nullopt);
    }

    /// The contents of the files that were set aside from that path.
    static QByteArrayList setAsideFrom(const QString& path) {
        const QFileInfo original(path);
        QByteArrayList contents;
        for (const QFileInfo& file :
             original.dir().entryInfoList({original.fileName() + QStringLiteral(".unread-*")})) {
            contents += readFile(file.filePath());
        }
        return contents;
    }

private:
    std::optional<QTemporaryDir> home_;
    std::optional<Store> store_;
};

/// A free game on a row of pairs, with the first few taken.
inline SavedGame gameOfPairs(int pairs, int taken) {
    std::string row;
    for (int tile = 0; tile < 2 * pairs; ++tile) {
        row += 't' + std::to_string(tile / 2) + ' ';
    }
    SavedGame saved{Game(plain::boardOf(row.c_str())), Tally::begin(Pace::Classic, 2 * pairs)};
    for (Coord x = 1; x < 2 * taken; x += 2) {
        saved.game.perform(Pair{{x, 1}, {x + 1, 1}});
    }
    return saved;
}

#ifdef Q_OS_UNIX
/// While it lives, files can be made but no byte can be written to them, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit none{0, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::ignore = std::signal(SIGXFSZ, handler_);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*handler_)(int);
    rlimit limit_{};
};
#endif

} // namespace linkleap
