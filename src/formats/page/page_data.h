#pragma once

#include "linkup/ways/pack.h"

#include <QJsonObject>

namespace linkleap {

/// All that the page's script plays from, less its words: proved deals, and the rules as plain data.
/// resources/page/data.mjs describes each field. `source` is the file of the pack, or of its only board.
QJsonObject pageDataOf(const Pack& pack, const QByteArray& source, bool isPack);

} // namespace linkleap
