#pragma once

#include "knight/scene.h"
#include "linkup/session/saved_game.h"

#include <chrono>
#include <optional>
#include <stdexcept>

// What must work on anything that a reader accepts.
namespace linkleap::fuzz {

/// When the fuzzer stops a knight's search. Tests set none, so that they check the same on any machine.
inline std::optional<std::chrono::milliseconds> searchLimit;

inline void require(bool holds, const char* expectation) {
    if (!holds) {
        throw std::logic_error(expectation);
    }
}

/// Writes it and reads it back, draws it, deals it, solves it and plays it.
void exercise(const Board& board);
/// Writes it and reads it back, steps through its history and plays on.
void exercise(SavedGame saved);
/// Writes it and reads it back, and looks for its route and the distances round its start.
void exercise(const Scene& scene);

} // namespace linkleap::fuzz
