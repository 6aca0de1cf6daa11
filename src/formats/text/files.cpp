#include "formats/text/files.h"

#include "formats/identify.h"

#include <QFile>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QSaveFile>

#include <array>
#include <filesystem>
#include <thread>

namespace linkleap {

namespace {

/// Windows replaces no file that is open, and opens none that is being replaced. Another window or a virus
/// scanner is in the way only for a moment, so this waits, and says whether to try again.
bool waitForFile(int tries) {
    const bool isWorthIt =
        QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows && tries < 10;
    std::this_thread::sleep_for(std::chrono::milliseconds(isWorthIt ? 10 * tries : 0));
    return isWorthIt;
}

} // namespace

std::ifstream openForReading(const QString& path) {
    if (QFileInfo(path).isDir()) {
        throw InputError(0, QCoreApplication::translate("FileText", "this is a folder, not a file"));
    }
    const std::filesystem::path name(path.toStdU16String());
    std::ifstream stream(name, std::ios::binary);
    for (int tries = 1; !stream && QFile::exists(path) && waitForFile(tries); ++tries) {
        stream.open(name, std::ios::binary);
    }
    if (!stream) {
        // A stream does not keep the cause, and QFile does.
        QFile file(path);
        std::ignore = file.open(QIODevice::ReadOnly);
        throw InputError(0,
                         QCoreApplication::translate("FileText", "cannot open: %1").arg(file.errorString()));
    }
    return stream;
}

QByteArray readAll(std::istream& source) {
    // A file says its size, so one that is too large is refused once its start has shown its kind.
    std::streambuf& buffer = *source.rdbuf();
    const std::streamoff start = buffer.pubseekoff(0, std::ios::cur, std::ios::in);
    const std::int64_t size =
        start < 0 ? 0 : std::streamoff(buffer.pubseekoff(0, std::ios::end, std::ios::in)) - start;
    buffer.pubseekpos(start, std::ios::in);

    QByteArray content;
    for (std::array<char, telltaleBytes> chunk{}; source;) {
        source.read(chunk.data(), chunk.size());
        content.append(chunk.data(), source.gcount());
        if (content.size() <= telltaleBytes || content.size() > std::max<std::int64_t>(size, largestImport)) {
            requireReadableSize(content, std::max<std::int64_t>(content.size(), size));
        }
    }
    if (source.bad()) {
        throw InputError(0, FileText::tr("the file cannot be read"));
    }
    return content;
}

QByteArray readFile(const QString& path) {
    std::ifstream stream = openForReading(path);
    return readAll(stream);
}

std::optional<QString> writeFile(const QString& path, const QByteArray& content) {
    if (content.size() > largestOwnFile) {
        return FileText::tr("the file is larger than %1 MB").arg(largestOwnFile >> 20);
    }
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // Flushed first, because commit() can overlook a full disk when it flushes by itself.
        if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush() &&
            file.commit()) {
            return std::nullopt;
        }
        if (file.error() != QFileDevice::RenameError || !waitForFile(tries)) {
            return file.errorString();
        }
    }
}

std::optional<QString> writeFileAndFolder(const QString& path, const QByteArray& content) {
    // QDir::mkpath does not say why it failed, and the write would then blame a missing folder.
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsolutePath(), error);
    return error ? QString::fromLocal8Bit(error.message()) : writeFile(path, content);
}

} // namespace linkleap
