#pragma once

#include "linkup/rules/board.h"
#include "linkup/rules/rules.h"
#include "shell/grid/grid_view.h"
#include "solver/route.h"

#include <functional>
#include <optional>

// How the canvas, the link probe and the judge viewer draw links.
namespace linkleap {

/// "4 segments", or that there is no link.
QString segmentCountText(std::optional<std::int64_t> segments);

/// Rings a tile, visibly however small it is drawn.
void paintPickedTile(QPainter& painter, const GridView& view, Point tile);

/// Dashed, between outlines of its two tiles.
void paintLosingLink(QPainter& painter, const GridView& view, const Route& link, const Board& board);

/// The link with its count, or a plate by `end` that says there is none. Under a board's `rules` it is
/// drawn and counted as in play. A judge's input has none, and counts segments.
void paintLinkAnswer(QPainter& painter, const GridView& view, const std::optional<Route>& link, Point end,
                     const std::function<bool(Point)>& hasTile,
                     const std::optional<Rules>& rules = std::nullopt);

} // namespace linkleap
