#pragma once

#include "solver/point.h"

#include <QTest>

// Lets QCOMPARE show the values that differ.
namespace linkleap {

inline char* toString(Point point) {
    return QTest::toString(QStringLiteral("%1,%2").arg(point.x).arg(point.y));
}

} // namespace linkleap
