#pragma once

#include <QByteArray>

namespace linkleap {

/// `board`, as `writeBoard` gives it, with the `//` comments of `earlier`, each above the same setting or
/// row. That of a setting which has gone goes above the rows, and that of a row below them. Throws an
/// InputError if `earlier` is not text. Only a board in the standard form has comments.
QByteArray withCommentsOf(const QByteArray& earlier, const QByteArray& board);

} // namespace linkleap
