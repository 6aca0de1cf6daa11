#pragma once

#include "linkup/rules/difficulty.h"
#include "linkup/rules/rules.h"
#include "solver/point.h"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace linkleap {

/// What a tile shows: an index into its board's labels.
using Look = std::int32_t;
/// A group of looks that matches or pairs connect, named by the least of them. Only tiles of one face can go
/// together. On a board with neither, a face is just a look.
using Face = std::int32_t;

class Cell {
public:
    /// An empty cell.
    constexpr Cell() = default;
    static constexpr Cell wall() { return Cell(wallCode); }
    /// A tile whose face is dealt when play starts: `?` in a file.
    static constexpr Cell undealt() { return Cell(undealtCode); }
    /// It takes on its group's face when it is put on a board.
    static constexpr Cell tile(Look look) { return Cell(look); }

    constexpr bool isEmpty() const { return code_ == emptyCode; }
    constexpr bool isWall() const { return code_ == wallCode; }
    constexpr bool isUndealt() const { return code_ == undealtCode; }
    /// With a face or without.
    constexpr bool isTile() const { return code_ >= undealtCode; }
    constexpr bool hasFace() const { return code_ >= 0; }
    constexpr Look look() const { return code_; }
    constexpr Face face() const { return face_; }

    /// They show the same.
    friend constexpr bool operator==(Cell a, Cell b) { return a.code_ == b.code_; }

private:
    friend class Board;

    static constexpr std::int32_t undealtCode = -1;
    static constexpr std::int32_t wallCode = -2;
    static constexpr std::int32_t emptyCode = -3;

    explicit constexpr Cell(std::int32_t code) : code_(code), face_(code) {}

    std::int32_t code_ = emptyCode;
    Face face_ = emptyCode;
};

/// What lies on a tile, whatever its face. A deal or a shuffle leaves it in place, and it falls with its
/// tile.
struct Marks {
    /// The tile cannot be picked until one that shares an edge with it has gone.
    bool isIced = false;
    /// It lies face down, which changes no verdict.
    bool isHidden = false;
    /// It cannot be picked while any tile shows one of these.
    std::vector<Look> keys{};

    friend bool operator==(const Marks&, const Marks&) = default;
};

/// Two tiles, named by the cells where they stand.
struct Pair {
    Point first;
    Point second;

    friend constexpr auto operator<=>(const Pair&, const Pair&) = default;
};

/// How labels are drawn: as the stock pictures that they name or stand for, or as typed.
enum class Show : std::uint8_t { Pictures, Text };

/// One of the user's own pictures: a small PNG or JPEG file. Copies of a board share it.
class Picture {
public:
    static constexpr std::size_t mostBytes = 256 << 10;
    /// In pixels.
    static constexpr int longestSide = 512;

    explicit Picture(std::string file) : file_(std::make_shared<const std::string>(std::move(file))) {}
    const std::string& file() const { return *file_; }

    friend bool operator==(const Picture& a, const Picture& b) {
        return a.file_ == b.file_ || a.file() == b.file();
    }

private:
    std::shared_ptr<const std::string> file_;
};

/// How a board's `?` tiles are dealt, unless whoever deals it says otherwise.
struct DealChoices {
    std::optional<int> faces{};
    std::optional<Difficulty> difficulty{};

    friend bool operator==(const DealChoices&, const DealChoices&) = default;
};

/// Labels that match one another, as "apple" and "苹果". Those that share a label join into one group.
using Match = std::vector<std::string>;

/// Two labels that match, as a question and its answer do. A label that is in any such pair is *listed*: it
/// matches only those that it is listed with, and itself only if it is listed with itself.
using ListedPair = std::array<std::string, 2>;
using LookPair = std::array<Look, 2>;

using LabelSet = std::set<std::string, std::less<>>;

/// A link-up position with its name and rules. The top left cell is 1,1.
class Board {
public:
    static constexpr int maxSide = 256;

    Board() = default;
    Board(int width, int height, Cell fill = {});

    /// Plain text, in UTF-8, as the labels are.
    std::string name;
    /// Shown when it is won.
    std::string message;
    Rules rules;
    Show show = Show::Pictures;
    /// By label. A label that has one shows it, whatever `show` says.
    std::map<std::string, Picture, std::less<>> pictures;
    DealChoices dealing;
    /// Every tile lies face down, marked so or not.
    bool hidesAll = false;

    /// Another size, with no tiles, marks or walls and everything else the same.
    Board emptied(int width, int height) const;
    /// Its walls, and a `?` for each tile. Nothing else is kept, not even the rules.
    Board bareShape() const;
    /// All of the fields above.
    void takeSettingsOf(const Board& other);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {{1, 1}, {width_, height_}}; }
    /// The cells that a link may cross when they are empty: with an open border, also the ring round them.
    Rect linkArea() const { return bounds().grown(rules.border == Border::Open ? 1 : 0); }

    /// Cells outside the board read as empty.
    Cell at(Point cell) const { return bounds().contains(cell) ? cells_[bounds().indexOf(cell)] : Cell(); }
    /// A tile that takes another's place keeps its marks.
    void set(Point cell, Cell content) {
        content.face_ = content.hasFace() ? faceOf(content.look()) : content.code_;
        cells_[bounds().indexOf(cell)] = content;
        if (!content.isTile() && mayHaveMarks()) {
            marks_[bounds().indexOf(cell)] = {};
        }
    }
    /// Two tiles trade faces and keep their marks. A tile that moves to a place with none takes them along.
    void swap(Point a, Point b);

    /// False for a board that never had any, so that it pays nothing for them.
    bool mayHaveMarks() const { return !marks_.empty(); }
    /// The tiles that have marks of their own, row by row.
    std::vector<Point> markedTiles() const;
    const Marks& marksAt(Point cell) const;
    /// It does nothing where there is no tile.
    void setMarks(Point cell, Marks marks);
    /// Tiles that fall have no lasting neighbours, so under gravity there is no ice.
    bool isIced(Point cell) const { return marksAt(cell).isIced && rules.gravity == Gravity::None; }
    bool isHidden(Point cell) const { return marksAt(cell).isHidden || (hidesAll && at(cell).isTile()); }

    /// The look with this label, or with one that looks the same. It is added if there is none. A label that
    /// has a picture looks like no other.
    Look lookFor(std::string_view label);
    /// The look with exactly this label, for a board whose moves were made with such labels kept apart.
    Look exactLookFor(std::string_view label);
    const std::string& label(Look look) const { return labels_[look]; }
    /// Indexed by look. A label stays when its last tile goes.
    const std::vector<std::string>& labels() const { return labels_; }

    const std::vector<Match>& matches() const { return matches_; }
    const std::vector<ListedPair>& pairs() const { return pairs_; }
    /// Their labels need not be on the board. None may be in both a match and a pair.
    void setMatches(std::vector<Match> matches, std::vector<ListedPair> pairs = {});
    /// Every label that is in a match or a pair.
    LabelSet matchedLabels() const;
    /// Each listed pair once either way round, sorted.
    const std::vector<LookPair>& lookPairs() const { return lookPairs_; }
    /// Those of them that start with this look.
    std::span<const LookPair> pairsOf(Look look) const;
    bool isListed(Look look) const { return !lookPairs_.empty() && !pairsOf(look).empty(); }
    /// Whether these are two tiles that match. To go they must also link, and be free of `Holds`. The
    /// searches ask all three of `Position::mayGo`.
    bool mayPair(Point first, Point second) const;
    Face faceOf(Look look) const { return look < std::ssize(faceOfLook_) ? faceOfLook_[look] : look; }

    /// Row by row.
    std::vector<Point> tiles() const;
    int tileCount() const;
    int undealtCount() const;
    bool hasWalls() const { return std::ranges::any_of(cells_, &Cell::isWall); }
    int wallCount() const { return static_cast<int>(std::ranges::count_if(cells_, &Cell::isWall)); }
    /// The number of tiles of each face.
    std::vector<int> faceCounts() const;
    std::vector<int> lookCounts() const;

    /// Looks are compared by label, so the order in which they were added does not matter.
    friend bool operator==(const Board& a, const Board& b);

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Cell> cells_;
    std::vector<Marks> marks_; // by cell, or empty
    std::vector<std::string> labels_;
    /// By label, and by its visible form.
    std::map<std::string, Look, std::less<>> looks_;
    std::vector<Match> matches_;
    std::vector<ListedPair> pairs_;
    std::vector<LookPair> lookPairs_;
    /// A look past its end is its own face.
    std::vector<Face> faceOfLook_;
};

} // namespace linkleap
