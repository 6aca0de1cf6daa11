#pragma once

#include "board/tiles/tile_set.h"
#include "formats/art/look_choice.h"

#include <QImage>

#include <string>
#include <vector>

namespace linkleap {

/// As `chooseLooksAmong`, for this set and the fonts that are installed.
std::vector<FaceLook> chooseLooks(const std::vector<std::string>& labels, const TileSet& set,
                                  Show show = Show::Pictures, const OwnPictures& pictures = {});

/// Flowers and seasons that do not match one another would mislead a mahjong player, so a board gets them
/// only once the suits and honours are used up.
std::vector<FaceLook> withFlowersLast(std::vector<FaceLook> looks, const TileSet& set);

/// The width of the board's tiles over their height: 1, unless it shows text that needs more room.
double tileAspectOf(const Board& board);

} // namespace linkleap
