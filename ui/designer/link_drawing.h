#pragma once

#include "shell/grid_view.h"
#include "solver/route.h"

#include <functional>
#include <optional>

// How the link probe and the judge viewer show an answer.
namespace linkleap {

/// "4 segments", or that there is no link.
QString segmentCountText(std::optional<std::int64_t> segments);

/// Rings a tile, visibly however small it is drawn.
void paintPickedTile(QPainter& painter, const GridView& view, Point tile);

/// The link with its count, or a plate by `end` that says there is none.
void paintLinkAnswer(QPainter& painter, const GridView& view, const std::optional<Route>& link, Point end,
                     const std::function<bool(Point)>& hasTile, bool isAllowed = true);

} // namespace linkleap
