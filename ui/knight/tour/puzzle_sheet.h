#pragma once

#include "knight/scene.h"

#include <QCoreApplication>
#include <QImage>

class QPagedPaintDevice;
class QPainter;

namespace linkleap {

/// More squares to a side would be too small to write in.
inline constexpr Coord widestPuzzle = 24;

/// A tour puzzle on paper: a page to solve, and a page with its key. It owns all that it needs, so any thread
/// can draw it.
struct PuzzleSheet {
    Q_DECLARE_TR_FUNCTIONS(PuzzleSheet)

public:
    enum class Page : std::uint8_t { Puzzle, Key };

    /// Its piece and its board.
    Scene scene{};
    QString pieceTitle{};
    std::vector<Point> path{};
    /// For each place in the path.
    std::vector<bool> isGiven{};

    /// Both pages, side by side.
    QImage preview(QSize pageSize) const;
    /// False if the device did not take the pages.
    bool print(QPagedPaintDevice& device, bool withKey) const;
    /// Throws if it cannot be made.
    QByteArray pdf(bool withKey) const;

private:
    void paint(QPainter& painter, const QRectF& paper, Page page) const;
    void paintGrid(QPainter& painter, const QRectF& room, Page page) const;
};

} // namespace linkleap
