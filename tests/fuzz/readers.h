#pragma once

#include <QByteArray>

#include <span>
#include <string_view>

namespace linkleap::fuzz {

/// A fuzz target. Its seeds are in corpus/NAME.
struct Reader {
    std::string_view name;
    /// Reads the bytes, and puts what they hold to use. False if they were refused. Throws if anything else
    /// goes wrong. It needs a QApplication.
    bool (*tryInput)(const QByteArray& bytes);
};

std::span<const Reader> readers();

} // namespace linkleap::fuzz
