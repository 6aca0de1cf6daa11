#pragma once

#include "linkup/rules/board.h"

#include <QString>

#include <functional>

namespace linkleap {

/// How one label is shown. It never depends on what the label matches.
struct FaceLook {
    enum class Kind : std::uint8_t {
        /// The slot's stock picture: for numbers, single letters and the pictures' own names.
        Picture,
        /// An emoji or a Chinese character, drawn large in the slot's colour.
        Symbol,
        /// The label, under the slot's emblem.
        Caption,
        /// The user's own picture if there is one, or else the label as typed. It has no slot.
        AsGiven,
    };

    Kind kind = Kind::Picture;
    /// No two pictures of a board share one, nor do two captions, so labels stay distinct even when they read
    /// alike, are cut short or have no font. Past the last picture, they start again with a mark.
    int slot = -1;
    QString text{};
    std::optional<Picture> ownPicture{};

    friend bool operator==(const FaceLook&, const FaceLook&) = default;
};

using OwnPictures = decltype(Board::pictures);

/// A look for each label. None depends on the labels after it, so painting a new label changes no other tile.
/// Their order matters only where two ask for one slot, as "1" and "cherry" do: the first has it.
std::vector<FaceLook> chooseLooksAmong(int stockCount, const std::vector<std::string>& labels, Show show,
                                       const OwnPictures& pictures,
                                       const std::function<bool(char32_t)>& hasFontFor);

} // namespace linkleap
