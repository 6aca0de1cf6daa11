#pragma once

#include <QCoreApplication>

namespace linkleap {

/// The program of tests/stress/student.cpp, which is built beside the tests.
inline QString studentProgram() {
    return QCoreApplication::applicationDirPath() + QStringLiteral("/linkleap-student");
}

} // namespace linkleap
