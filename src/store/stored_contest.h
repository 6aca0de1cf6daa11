#pragma once

#include "linkup/ways/duel.h"

#include <QStringList>

namespace linkleap {

/// What two players last chose, among the settings.
struct ContestChoices {
    static constexpr std::array turnSeconds{0, 10, 15, 30, 60};
    static constexpr std::array<DuelWay::HeadStarts, 7> headStarts{
        {{0, 0}, {25, 0}, {50, 0}, {75, 0}, {0, 25}, {0, 50}, {0, 75}}};

    bool isSideBySide = false;
    /// As they were typed, so some may be empty.
    QStringList names{};
    /// Whatever the dialog knows the board by.
    QString board{};
    /// Places in the two lists above.
    int turnClock = 2;
    int headStart = 0;

    static ContestChoices stored();
    void store() const;
};

} // namespace linkleap
