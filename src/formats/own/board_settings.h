#pragma once

#include "formats/own/board_syntax.h"

#include <set>

// The `word: value` lines above a board's rows.
namespace linkleap {

inline constexpr int mostMatches = 65'536;

/// Whether it has anything that release 1.0 could not read.
bool needsVersionTwo(const Board& board);

namespace syntax {

class Settings {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    /// It takes the settings of that version of the format.
    explicit Settings(int version = 2) : version_(version) {}

    /// Whether the line is written as a setting, known or not.
    static bool isSetting(std::string_view text);
    /// Of version 1. Later ones do not count, because a row that 1.0 read may start as they do.
    static bool isKnown(std::string_view text);
    /// Throws if the line is one of the known settings, which have no place among the rows.
    static void refuseInGrid(const Line& line);

    /// Throws on an unknown or repeated setting, or a bad value.
    void read(const Line& line);
    bool hasName() const { return !head_.name.empty(); }
    void applyTo(Board& board) const;

private:
    enum class Key : std::uint8_t {
        Name,
        Segments,
        Border,
        Gravity,
        Link,
        Show,
        Faces,
        Difficulty,
        Match,
        Picture
    };
    static constexpr Key lastOfVersionOne = Key::Gravity;

    static std::optional<Key> keyOf(std::string_view text);
    void readValue(Key key, const Line& value);
    void readLinkPiece(const Line& value);
    void readMatch(const Line& value);
    void readPicture(const Line& value);

    int version_;
    Board head_;
    std::vector<Match> matches_;
    std::set<Key> seen_;
};

/// The board's, each on a line.
std::string writeSettings(const Board& board);
/// A label as the standard form spells it: in quotes if it could be read as something else.
std::string spelling(const std::string& label);

} // namespace syntax
} // namespace linkleap
