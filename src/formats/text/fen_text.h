#pragma once

#include "formats/text/input_error.h"
#include "knight/scene.h"

#include <QCoreApplication>

#include <optional>

namespace linkleap {

/// The board of a chess position, of any size, as FEN writes it.
struct FenPosition {
    Q_DECLARE_TR_FUNCTIONS(FenPosition)

public:
    /// The position in the text, which may hold the other fields of a FEN, and words round it. Nothing if it
    /// holds none. Throws an InputError for one that has a fault.
    static std::optional<FenPosition> in(const QString& text);
    /// Whether a file is a FEN, or a PGN game with one, sound or not. A date or a fraction is not, nor is a
    /// table of positions.
    static bool isFile(const QString& text);

    /// The scene's piece on this board, with chess axes. Its ends move to the nearest open squares.
    Scene sceneFor(const Scene& other) const;

    Point size;
    /// With the squares of Fairy-Stockfish's walls, which have no man.
    std::set<Point> blocked{};
    std::map<Point, std::string> men{};

private:
    /// Adds the rank's men, and gives its width.
    Coord readRank(const QString& rank, Coord y);
};

} // namespace linkleap
