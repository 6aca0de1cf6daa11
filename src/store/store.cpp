#include "store/store.h"

#include "formats/text/input_error.h"
#include "store/settings.h"

#include <QDate>
#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

Store* currentStore = nullptr;

/// Returns the file's new path, or the old one if it could not be moved.
QString setAside(const QString& path) {
    const QString stem = path + u".unread-"_s + QDate::currentDate().toString(Qt::ISODate);
    QString aside = stem;
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = stem + u'-' + QString::number(copy);
    }
    return QFile::rename(path, aside) ? aside : path;
}

} // namespace

Store::Store(QString folder, const QString& settingsFile)
    : folder_(std::move(folder)), settingsFile_(settingsFile), settings_(settingsFile, QSettings::IniFormat) {
    currentStore = this;
    connect(&files_, &StoredFiles::failed, this, [this](const QString& cause) {
        report(tr("Your work cannot be saved automatically. You can go on: the last save is kept, and "
                  "saving is tried again after every change."),
               cause);
    });
    mendSettings();
}

Store::~Store() {
    currentStore = nullptr;
}

Store& Store::current() {
    if (currentStore == nullptr) {
        qFatal("There is no Store.");
    }
    return *currentStore;
}

QString Store::usersFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/linkleap"_s;
}

// Qt is asked about a neighbouring file, because it tells only the first reader of a file about damage.
QString Store::usersSettingsFile() {
    const QSettings neighbour(QSettings::IniFormat, QSettings::UserScope, u"linkleap"_s);
    return QFileInfo(neighbour.fileName()).path() + u"/linkleap/linkleap.ini"_s;
}

void Store::mendSettings() {
    const QVariantMap legible = valuesIn(settings_);
    if (settings_.status() != QSettings::NoError && QFile::exists(settingsFile_)) {
        const bool isDamaged = settings_.status() == QSettings::FormatError;
        damagedSettings_ = isDamaged ? setAside(settingsFile_) : settingsFile_;
        if (damagedSettings_ != settingsFile_) {
            storeSettings(legible);
        }
    }
}

Store::Reading Store::read(const QString& path, const FileContent& content,
                           const std::function<void(const QByteArray&)>& parse, const QString& trouble) {
    if (!content) {
        return Reading::Absent;
    }
    QString keptAs = path;
    QString cause;
    try {
        parse(content());
        return Reading::Read;
    } catch (const InputError& error) {
        if (!QFile::exists(path)) {
            return Reading::Absent; // another window has just removed it
        }
        // It is closed again first, because Windows renames no open file.
        const bool canBeOpened = QFile(path).open(QIODevice::ReadOnly);
        keptAs = canBeOpened ? setAside(path) : path;
        cause = error.describe(QDir::toNativeSeparators(keptAs));
    } catch (const std::exception& error) {
        cause = QDir::toNativeSeparators(path) + u": "_s + causeOf(error);
    }
    // A file that stays is met again and again, and is reported once.
    if (const std::scoped_lock lock(mutex_); keptAs == path) {
        if (unreadablePaths_.contains(path)) {
            return Reading::Unreadable;
        }
        unreadablePaths_ += path;
    }
    report(trouble, cause);
    return keptAs == path ? Reading::Unreadable : Reading::SetAside;
}

void Store::report(const QString& summary, const QString& cause) {
    {
        const std::scoped_lock lock(mutex_);
        troubles_ += summary + u"\n\n"_s + cause;
    }
    emit troubled();
}

void Store::noteSettingsWritten(bool hasWorked) {
    if (!std::exchange(areSettingsFailing_, !hasWorked) && !hasWorked) {
        report(tr("Your settings cannot be saved. They hold until you quit."),
               tr("%1 cannot be written. Its disk may be full or read-only.")
                   .arg(QDir::toNativeSeparators(settingsFile_)));
    }
}

QStringList Store::takeTroubles() {
    if (const QString keptAs = std::exchange(damagedSettings_, {}); !keptAs.isEmpty()) {
        report(tr("Some of your settings could not be read, so they are back at their defaults."),
               (keptAs == settingsFile_ ? tr("%1 is damaged or cannot be opened.")
                                        : tr("Their file was damaged. It has been kept as %1."))
                   .arg(QDir::toNativeSeparators(keptAs)));
    }
    const std::scoped_lock lock(mutex_);
    return std::exchange(troubles_, {});
}

} // namespace linkleap
