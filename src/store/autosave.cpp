#include "store/autosave.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Returns its path, or nothing.
QString claimNewest(const QString& suffix) {
    StoredFiles& files = Store::current().files();
    const QStringList paths = files.list(Store::current().path(u"autosave"_s), u'.' + suffix);
    const auto claimed = std::ranges::find_if(paths, [&](const QString& path) { return files.claim(path); });
    return claimed == paths.end() ? QString() : *claimed;
}

} // namespace

Autosave::Autosave(QString suffix) : suffix_(std::move(suffix)) {
    if (const QString newest = claimNewest(suffix_); newest.isEmpty()) {
        leaveForNextStart();
    } else {
        claimed_ += newest;
    }
}

Autosave::~Autosave() {
    Store::current().files().waitForWrites();
    for (const QString& path : std::as_const(claimed_)) {
        Store::current().files().release(path);
    }
}

QString Autosave::waiting(const QString& suffix) {
    QString path = claimNewest(suffix);
    if (!path.isEmpty()) {
        Store::current().files().release(path);
    }
    return path;
}

bool Autosave::isLarge(const QString& path) {
    return QFileInfo(path).size() > qint64{8} << 20;
}

void Autosave::leaveForNextStart() {
    StoredFiles& files = Store::current().files();
    for (int number = 1; claimed_.isEmpty() || files.exists(path()); ++number) {
        const QString next = Store::current().path(u"autosave/%1.%2"_s.arg(number).arg(suffix_));
        if (!files.exists(next) && files.claim(next)) {
            claimed_ += next;
        }
    }
}

Store::Reading Autosave::read(const QString& path, const FileContent& content, const Parser& parse) {
    return Store::current().read(
        path, content, parse,
        QCoreApplication::translate("Autosave",
                                    "Your last work could not be resumed. Its file has been kept."));
}

bool Autosave::restore(const Parser& parse) {
    const Store::Reading reading = read(path(), Store::current().files().contentOf(path()), parse);
    if (reading == Store::Reading::Unreadable) {
        leaveForNextStart();
    }
    return reading == Store::Reading::Read;
}

void Autosave::store(FileContent content) const {
    Store::current().files().write(path(), std::move(content));
}

} // namespace linkleap
