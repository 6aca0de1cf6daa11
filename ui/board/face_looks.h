#pragma once

#include "board/tile_set.h"

#include <string>
#include <vector>

namespace linkleap {

/// How one face is shown. No two faces of a board share a `slot`, and every look but a lone symbol shows its
/// slot, so labels stay distinct even when they read alike, are cut short or have no font.
struct FaceLook {
    enum class Kind : std::uint8_t {
        /// The slot's picture: for numbers, single letters and the pictures' own names.
        Picture,
        /// An emoji or a Chinese character, drawn large.
        Symbol,
        /// The label, under the slot's emblem.
        Caption,
    };

    Kind kind = Kind::Picture;
    /// Past the last picture, they start again with a numbered badge.
    int slot = -1;
    QString text{};

    friend bool operator==(const FaceLook&, const FaceLook&) = default;
};

/// A look for each label. It depends on the labels and not on their order.
std::vector<FaceLook> chooseLooks(const std::vector<std::string>& labels, const TileSet& set);

} // namespace linkleap
