#pragma once

#include <cstdint>

namespace linkleap {

class Board;

/// Never zero, which stands for "none". Files store it, so the way it is worked out must not change.
using Fingerprint = std::uint64_t;

/// Of a board's rules, its walls, and which of its tiles are twins. Its name and its pictures play no part,
/// so a deal is known again however it comes back: as a file, a share code or a deal number.
Fingerprint fingerprintOf(const Board& board);

} // namespace linkleap
