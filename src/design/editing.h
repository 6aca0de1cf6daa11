#pragma once

#include "linkup/rules/board.h"

#include <optional>

// Edits of a whole board. Each keeps its name, rules, pairs and pictures, and none but `cropped` drops a
// tile or a wall.
namespace linkleap {

bool isBlank(const Board& board);

/// The least rectangle that holds every tile and wall. Nothing for a blank board.
std::optional<Rect> contentBounds(const Board& board);

/// The board as seen through `window`, which may reach past its edges.
Board cropped(const Board& board, Rect window);

/// Grows or shrinks at the right and the bottom. The drawing slides as far as it must to stay whole, and
/// the board stays large enough for it.
Board resized(const Board& board, int width, int height);

enum class Turn : std::uint8_t { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };
Board turned(const Board& board, Turn turn);

/// Labels that come to be drawn alike become one, as a stock `7` and a typed 7 do in text.
Board shownAs(const Board& board, Show show);

/// Makes every tile within `area` a `?` again.
Board withoutFaces(Board board, Rect area);

/// Part of a board, lifted off it or pasted onto it. It hides what it lies on without harming it, so it
/// can be moved and turned any number of times.
class FloatingPiece {
public:
    static FloatingPiece lift(const Board& board, Rect area);
    /// The piece's faces are matched to the board's by label, and bring their matches and pictures. A
    /// ground with no tiles shows text if the piece does.
    FloatingPiece(Board ground, const Board& piece, Point corner);

    const Board& piece() const { return piece_; }
    const Board& ground() const { return ground_; }
    Rect area() const { return {corner_, corner_ + piece_.bounds().max - Point{1, 1}}; }

    /// Stops at the board's edges.
    void moveTo(Point corner);
    /// About its middle. The board grows if the piece no longer fits.
    void turn(Turn turn);

    /// The board with the piece put down. What lies under its empty cells shows through.
    Board merged() const;

private:
    Board ground_;
    Board piece_;
    Point corner_;
};

} // namespace linkleap
