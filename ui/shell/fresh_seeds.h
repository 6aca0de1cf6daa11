#pragma once

#include <QRandomGenerator>

namespace linkleap {

/// All of the window's chance comes from here, so a test that seeds it gets the same deals again.
/// For the GUI thread.
inline QRandomGenerator& freshSeeds() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

} // namespace linkleap
