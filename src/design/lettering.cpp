#include "design/lettering.h"

#include "design/templates.h"

#include <cmath>
#include <numeric>

namespace linkleap {
namespace {

/// Rows from the top, between slashes.
const std::map<char32_t, std::string_view> smallLetters{{'A', ".#./#.#/###/#.#/#.#"},
                                                        {'B', "##./#.#/##./#.#/##."},
                                                        {'C', "###/#../#../#../###"},
                                                        {'D', "##./#.#/#.#/#.#/##."},
                                                        {'E', "###/#../##./#../###"},
                                                        {'F', "###/#../##./#../#.."},
                                                        {'G', "####/#.../#.##/#..#/####"},
                                                        {'H', "#.#/#.#/###/#.#/#.#"},
                                                        {'I', "#/#/#/#/#"},
                                                        {'J', "..#/..#/..#/#.#/###"},
                                                        {'K', "#.#/#.#/##./#.#/#.#"},
                                                        {'L', "#../#../#../#../###"},
                                                        {'M', "#...#/##.##/#.#.#/#...#/#...#"},
                                                        {'N', "#..#/##.#/#.##/#..#/#..#"},
                                                        {'O', "###/#.#/#.#/#.#/###"},
                                                        {'P', "###/#.#/###/#../#.."},
                                                        {'Q', "###./#.#./#.#./#.#./####"},
                                                        {'R', "##./#.#/##./#.#/#.#"},
                                                        {'S', "###/#../###/..#/###"},
                                                        {'T', "###/.#./.#./.#./.#."},
                                                        {'U', "#.#/#.#/#.#/#.#/###"},
                                                        {'V', "#.#/#.#/#.#/#.#/.#."},
                                                        {'W', "#...#/#...#/#.#.#/##.##/#...#"},
                                                        {'X', "#.#/#.#/.#./#.#/#.#"},
                                                        {'Y', "#.#/#.#/###/.#./.#."},
                                                        {'Z', "###/..#/.#./#../###"},
                                                        {'0', "###/#.#/#.#/#.#/###"},
                                                        {'1', ".#/##/.#/.#/.#"},
                                                        {'2', "###/..#/###/#../###"},
                                                        {'3', "###/..#/.##/..#/###"},
                                                        {'4', "#.#/#.#/###/..#/..#"},
                                                        {'5', "###/#../###/..#/##."},
                                                        {'6', "###/#../###/#.#/###"},
                                                        {'7', "###/..#/..#/..#/..#"},
                                                        {'8', "###/#.#/###/#.#/###"},
                                                        {'9', "###/#.#/###/..#/###"},
                                                        {' ', "././././."}};

/// Each row of a line of letters. Nothing if one of them is not among the small letters.
std::optional<std::array<std::string, smallLetterHeight>> rowsOfLetters(std::u32string_view line) {
    std::array<std::string, smallLetterHeight> rows;
    for (const char32_t letter : line) {
        const auto found = smallLetters.find('a' <= letter && letter <= 'z' ? letter - 'a' + 'A' : letter);
        if (found == smallLetters.end()) {
            return std::nullopt;
        }
        const std::size_t width = found->second.find('/');
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].append(found->second.substr(row * (width + 1), width)) += '.';
        }
    }
    return rows;
}

} // namespace

std::vector<std::u32string> linesOfName(std::u32string_view name, double aspect) {
    const auto widest =
        static_cast<std::size_t>(std::ceil(std::sqrt(1.5 * static_cast<double>(name.size()) / aspect)));
    constexpr std::size_t longestWhole = 5;
    std::vector<std::u32string> lines;
    while (!name.empty()) {
        std::u32string_view word = name.substr(0, name.find(' '));
        name.remove_prefix(std::min(name.size(), word.size() + 1));
        if (!lines.empty() && lines.back().size() + 1 + word.size() <= widest) {
            lines.back().append(U" ").append(word);
            continue;
        }
        for (std::size_t parts =
                 word.size() <= std::max(longestWhole, widest + 1) ? 1 : (word.size() + widest - 1) / widest;
             parts > 0; --parts) {
            word.remove_prefix(lines.emplace_back(word.substr(0, (word.size() + parts - 1) / parts)).size());
        }
    }
    return lines;
}

std::optional<Board> shapeOfLetters(const std::vector<std::u32string>& lines) {
    std::vector<std::string> rows;
    std::size_t width = 0;
    for (const std::u32string& line : lines) {
        const auto letters = rowsOfLetters(line);
        if (!letters) {
            return std::nullopt;
        }
        rows.insert(rows.end(), letters->begin(), letters->end());
        width = std::max(width, rows.back().size());
        rows.emplace_back();
    }
    if (rows.empty() || std::max(width, rows.size()) > Board::maxSide) {
        return std::nullopt;
    }
    for (std::string& row : rows) {
        row.insert(0, (width - row.size()) / 2, '.').resize(width, '.');
    }
    // An odd count gains a full stop, since a letter this small cannot spare a tile.
    if (std::transform_reduce(
            rows.begin(), rows.end(), 0, std::plus(),
            [](const std::string& row) { return static_cast<int>(std::ranges::count(row, '#')); }) %
            2 ==
        1) {
        std::string& foot = rows[rows.size() - 2];
        const std::size_t stop = foot.rfind('#') + 2;
        width = std::max(width, stop + 1);
        foot.resize(width, '.');
        foot[stop] = '#';
    }
    return silhouetteOf(static_cast<int>(std::min<std::size_t>(width, Board::maxSide)),
                        static_cast<int>(rows.size()), [&](Point cell) {
                            const std::string& row = rows[cell.y - 1];
                            return cell.x <= std::ssize(row) && row[cell.x - 1] == '#' ? 255 : 0;
                        });
}

} // namespace linkleap
