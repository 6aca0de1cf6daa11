#pragma once

#include "formats/own/board_marks.h"
#include "formats/own/board_syntax.h"

#include <set>

// The first line of a board file, and the `word: value` lines above its rows.
namespace linkleap::syntax {

inline constexpr int newestBoardVersion = 3;
/// In all the `match` and `pair` lines together.
inline constexpr int mostMatchedLabels = 1 << 18;

enum class SettingKey : std::uint8_t {
    Name,
    Message,
    Segments,
    Border,
    Gravity,
    Link,
    Show,
    Faces,
    Difficulty,
    Match,
    Pair,
    Ice,
    Lock,
    Hidden,
    Picture
};

class Settings {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    /// Whether the line is written as a setting, known or not.
    static bool isSetting(std::string_view text);
    /// Whether it is a setting of the first version. A later one's word may start a row that was typed
    /// earlier.
    static bool isKnown(std::string_view text);
    /// Throws if the line is one of those, which have no place among the rows.
    static void refuseInGrid(const Line& line);

    /// Throws on an unknown or repeated setting, or a bad value.
    void read(const Line& line);
    /// A board of no cells, with every setting but the matches, pairs and marks.
    const Board& head() const { return head_; }
    void applyTo(Board& board, LookFinder lookFor = &Board::lookFor) const;

private:
    void readValue(SettingKey key, const Line& value);
    void readLinkPiece(const Line& value);
    Labels readMatchedLabels(SettingKey key, const Line& value);
    void readPicture(const Line& value);

    Board head_;
    std::vector<Match> matches_;
    std::vector<ListedPair> pairs_;
    MarkLines marks_;
    std::set<SettingKey> seen_;
    /// By visible form: whether a label is in a `match` or in a `pair`.
    std::map<std::string, SettingKey> keyOfLabel_;
    int matchedLabels_ = 0;
};

/// The board's settings, each on a line, under a first line that names the lowest version which holds them.
std::string writeHead(const Board& board);
/// A label as the standard form spells it: in quotes if it could be read as something else.
std::string spelling(const std::string& label);

} // namespace linkleap::syntax
