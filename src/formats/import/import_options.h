#pragma once

#include <QString>

#include <array>
#include <optional>
#include <string>
#include <vector>

// What the user may say about a board from elsewhere, and what the reader says that it guessed.
namespace linkleap {

/// What stands between the cells of a row.
enum class Separator : std::uint8_t {
    Tab,
    Semicolon,
    Comma,
    WideSemicolon,
    WideComma,
    ListComma,
    Bar,
    Space,
    /// Each character is a cell.
    None,
    /// Each line is a cell.
    OneColumn,
};

/// Those that are written in a file, in the order in which they are tried.
inline constexpr std::array writtenSeparators{
    Separator::Tab,       Separator::Semicolon, Separator::Comma, Separator::WideSemicolon,
    Separator::WideComma, Separator::ListComma, Separator::Bar,   Separator::Space};

/// In UTF-8. Empty for those that are not written.
constexpr std::string_view spellingOf(Separator separator) {
    constexpr std::array<std::string_view, 10> spellings{"\t", ";", ",", "；", "，", "、", "|", " ", "", ""};
    return spellings[static_cast<std::size_t>(separator)];
}

using Labels = std::vector<std::string>;

/// Whatever is not given is guessed, but for the encoding.
struct ImportOptions {
    QString encoding{};
    std::optional<Separator> separator{};
    /// Whether the first row is the board's name.
    std::optional<bool> hasTitle{};
    /// Whether the first row and column, under any title, only name the others.
    std::optional<bool> hasHeadings{};
    /// The labels that stand for an empty cell, a wall and a `?`.
    std::optional<Labels> empty{};
    std::optional<Labels> walls{};
    std::optional<Labels> undealt{};
    /// No label is guessed to be anything but the face that it spells.
    bool isLiteral = false;
    /// Of a workbook. Empty for its first.
    QString sheet{};
    /// The text is a board, though it looks like a word list.
    bool isBoard = false;
};

struct Guess {
    /// What it is about, which decides how it is overridden.
    enum class Topic : std::uint8_t {
        Brackets,
        Separator,
        Title,
        Headings,
        ShortRows,
        Meanings,
        Sheet,
        Header,
        Columns
    };

    Topic topic;
    /// A sentence for the user.
    QString text;
};

} // namespace linkleap
