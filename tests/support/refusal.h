#pragma once

#include "formats/text/input_error.h"

namespace linkleap {

/// The cause of the InputError that `attempt` throws. Empty if there is none.
QString refusalOf(const auto& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.cause();
    }
    return {};
}

/// The same, as "LINE: cause".
QString refusalWithLineOf(const auto& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return QStringLiteral("%1: %2").arg(error.line()).arg(error.cause());
    }
    return {};
}

} // namespace linkleap
