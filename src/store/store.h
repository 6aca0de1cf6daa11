#pragma once

#include "store/stored_files.h"

#include <QSettings>

#include <mutex>

namespace linkleap {

/// Where the program keeps the user's games, records and settings, and what has gone wrong with them. There
/// is one at a time. It outlives the windows, and everything else in this folder works within it.
class Store : public QObject {
    Q_OBJECT

public:
    enum class Reading : std::uint8_t { Read, Absent, SetAside, Unreadable };

    /// Neither need exist yet. Damaged settings are set aside, and those that can be read stay.
    Store(QString folder, const QString& settingsFile);
    ~Store() override;

    static Store& current();
    static QString usersFolder();
    static QString usersSettingsFile();

    QString path(const QString& name) const { return folder_ + u'/' + name; }
    QString settingsFile() const { return settingsFile_; }
    StoredFiles& files() { return files_; }

    /// Calls `parse` on the content, if there is any. If that throws, `trouble` is reported with the cause.
    /// A file that makes no sense is then renamed, so that nothing overwrites it. One that could not be read
    /// may be whole, and stays. For any thread.
    Reading read(const QString& path, const FileContent& content,
                 const std::function<void(const QByteArray&)>& parse, const QString& trouble);

    /// For any thread.
    void report(const QString& summary, const QString& cause);
    /// Reports a failure once, and again only if writing has worked in between.
    void noteSettingsWritten(bool hasWorked);
    /// What has been reported since the last call, in words for the user.
    QStringList takeTroubles();

signals:
    /// There is something to take.
    void troubled();

private:
    void mendSettings();

    QString folder_;
    QString settingsFile_;
    /// Qt forgets the values that it could not write once no QSettings is left for their file.
    QSettings settings_;
    /// Put into words when it is taken, because the language is itself a setting.
    QString damagedSettings_;
    bool areSettingsFailing_ = false;
    std::mutex mutex_;
    QStringList troubles_;
    QStringList unreadablePaths_;
    StoredFiles files_;
};

} // namespace linkleap
