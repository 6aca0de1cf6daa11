#pragma once

#include <QLocale>
#include <QString>

#include <vector>

// The encodings that a user may choose among, for a file that is not UTF-8.
namespace linkleap {

struct Encoding {
    QString name;
    /// The languages that it is for, in the user's own.
    QString title;
};

/// Those that this Qt can decode.
std::vector<Encoding> offeredEncodings();

/// The name of the one in which Windows saves text for that locale.
QString likeliestEncoding(const QLocale& locale);

} // namespace linkleap
