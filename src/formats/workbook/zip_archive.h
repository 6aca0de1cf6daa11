#pragma once

#include <QByteArray>

#include <memory>

struct zip;

namespace linkleap {

/// Reads the parts of a zip file that is in memory. Every failure is an InputError.
class ZipArchive {
public:
    /// Refuses one that unpacks to more than an import may hold, before it unpacks anything.
    explicit ZipArchive(QByteArray bytes);

    bool has(const QString& name) const;
    QByteArray part(const QString& name) const;

private:
    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

} // namespace linkleap
