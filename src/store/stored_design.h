#pragma once

#include "design/design.h"

#include <QString>

namespace linkleap {

/// A design as it is kept for the next start, and the file that it belongs to, if any.
struct StoredDesign {
    Design design;
    QString path{};

    /// Throws an InputError.
    static StoredDesign read(const QByteArray& bytes);
    QByteArray write() const;
};

/// Nothing unless the file is there, and is still a pack, or a board in the standard form.
std::optional<Design> designSavedAt(const QString& path);

} // namespace linkleap
