#include "shell/autosave.h"

#include "formats/text/files.h"
#include "shell/data_folder.h"
#include "shell/mode.h"

#include <QDateTime>
#include <QDir>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QDir autosaveFolder() {
    return {dataFolder() + u"/autosave"_s};
}

/// Nothing if another window holds the file.
std::unique_ptr<QLockFile> lockFor(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + u".lock"_s);
    return takeLock(*lock) ? std::move(lock) : nullptr;
}

} // namespace

Autosave::Autosave(const QString& suffix, QWidget* owner) : QObject(owner), owner_(owner) {
    const QDir folder = autosaveFolder();
    folder.mkpath(u"."_s);
    for (const QString& name : folder.entryList({u"*."_s + suffix}, QDir::Files, QDir::Time)) {
        if (claim(folder.filePath(name))) {
            return;
        }
    }
    for (int slot = 1; !claim(folder.filePath(QString::number(slot) + u'.' + suffix)); ++slot) {
    }
}

bool Autosave::isWaiting(const QString& suffix) {
    return std::ranges::any_of(autosaveFolder().entryInfoList({u"*."_s + suffix}, QDir::Files),
                               [](const QFileInfo& file) { return lockFor(file.filePath()) != nullptr; });
}

bool Autosave::claim(const QString& path) {
    path_ = path;
    lock_ = lockFor(path);
    return lock_ != nullptr;
}

bool Autosave::restore(const std::function<void(const QByteArray&)>& read) {
    if (!QFile::exists(path_)) {
        return false;
    }
    try {
        read(readFile(path_));
        return true;
    } catch (const InputError& error) {
        const QString aside = keepAside(path_);
        mustNotOverwrite_ = aside.isEmpty();
        showProblem(owner_, tr("Your last work could not be resumed. Its file has been kept."),
                    error.describe(QDir::toNativeSeparators(mustNotOverwrite_ ? path_ : aside)));
        return false;
    }
}

void Autosave::change(Workers::Task task) {
    if (!mustNotOverwrite_) {
        writer_.start([this, number = ++latestChange_, task = std::move(task)] {
            return number == latestChange_ ? task() : Workers::Reply();
        });
    }
}

void Autosave::store(std::function<QByteArray()> serialise) {
    change([this, serialise = std::move(serialise)] {
        return [this, failure = writeFileAndFolder(path_, serialise())] { noteOutcome(failure); };
    });
}

bool Autosave::storeNow(const QByteArray& content) {
    waitForWrites();
    return !mustNotOverwrite_ && !writeFileAndFolder(path_, content);
}

void Autosave::discard() {
    change([this] {
        QFile::remove(path_);
        return Workers::Reply();
    });
}

// Said once, and again only if writing has worked in between.
void Autosave::noteOutcome(const std::optional<QString>& failure) {
    if (!std::exchange(failing_, failure.has_value()) && failure) {
        showProblem(owner_,
                    tr("Your work cannot be saved automatically. You can go on: the last save is kept, and "
                       "saving is tried again after every change."),
                    QDir::toNativeSeparators(path_) + u": "_s + *failure);
    }
}

} // namespace linkleap
