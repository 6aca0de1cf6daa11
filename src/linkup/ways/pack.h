#pragma once

#include "linkup/rules/board.h"

namespace linkleap {

/// A board in a pack. Its name is the level's title. All text is plain, in UTF-8, and may be empty.
struct Level {
    Board board;
    /// Shown under the board during play.
    std::string tip{};
    /// Shown when it is won, in place of the board's own.
    std::string message{};
    /// The title of a chapter that begins with this level.
    std::string chapter{};
    /// What records know the level by. Without one they go by its board, so an edit makes a new level.
    std::string id{};

    const std::string& winningMessage() const { return message.empty() ? board.message : message; }

    friend bool operator==(const Level&, const Level&) = default;
};

/// Boards to be played in order. The campaign is one.
struct Pack {
    static constexpr int mostLevels = 200;
    /// From a text of the pack to its translation.
    using Dictionary = std::map<std::string, std::string>;

    std::string title{};
    std::string author{};
    std::vector<Level> levels{};
    /// By locale code.
    std::map<std::string, Dictionary> translations{};
    /// Otherwise every level is open from the start.
    bool isLocked = true;

    /// One of its texts in that language, or as it is if it has no translation.
    std::string translated(const std::string& text, const std::string& language) const;

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// With each of its boards `asShared`.
Pack asShared(Pack pack);

} // namespace linkleap
