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

/// The width of the board's tiles over their height: 1, unless it shows text that needs more room.
double tileAspectOf(const Board& board);

} // namespace linkleap
