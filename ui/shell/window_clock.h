#pragma once

#include "linkup/session/clock.h"

#include <QDate>

namespace linkleap {

/// What games and their animations take the time from. It is the real time, unless a test has replaced it.
inline Clock& windowClock() {
    static Clock clock{
        [] { return std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch()); },
        [] { return QDate::currentDate().toString(Qt::ISODate).toStdString(); }};
    return clock;
}

} // namespace linkleap
