#include "design/word_list.h"

#include "design/odd_counts.h"
#include "linkup/deal/list_shape.h"
#include "linkup/rules/marks.h"
#include "linkup/rules/visible_form.h"

#include <set>

namespace linkleap {
namespace {

/// Returns the label that the picture is now under: `wanted`, or else "wanted 2", "wanted 3" and so on.
std::string addPicture(Board& board, const std::string& wanted, const Picture& picture,
                       const LabelSet& words) {
    for (int number = 1;; ++number) {
        std::string label = number == 1 ? wanted : wanted + ' ' + std::to_string(number);
        if (!words.contains(label) && board.pictures.emplace(label, picture).first->second == picture) {
            return label;
        }
    }
}

/// The labels that a tile or a match has, and a picture has not.
LabelSet wordsOn(const Board& board) {
    LabelSet words = board.matchedLabels();
    const std::vector<int> counts = board.lookCounts();
    for (Look look = 0; look < std::ssize(counts); ++look) {
        if (counts[look] > 0) {
            words.insert(board.label(look));
        }
    }
    std::erase_if(words, [&](const std::string& label) { return board.pictures.contains(label); });
    return words;
}

LabelSet wordsIn(const WordList& list) {
    LabelSet words;
    for (const ListRow& row : list) {
        for (const ListEntry& entry : row) {
            if (!entry.picture) {
                words.insert(entry.label);
            }
        }
    }
    return words;
}

} // namespace

ListEntry entryOf(const Board& board, const std::string& label) {
    const auto found = board.pictures.find(label);
    return found == board.pictures.end() ? ListEntry{label} : ListEntry{label, found->second};
}

WordList wordListOf(const Board& board) {
    WordList list;
    for (const Match& match : board.matches()) {
        for (std::size_t other = match.size() == 1 ? 0 : 1; other < match.size(); ++other) {
            list.push_back({entryOf(board, match.front()), entryOf(board, match[other])});
        }
    }
    for (const auto& [first, second] : board.pairs()) {
        list.push_back({entryOf(board, first), entryOf(board, second)});
    }
    const LabelSet matched = board.matchedLabels();
    for (const auto& [label, picture] : board.pictures) {
        if (!matched.contains(label)) {
            list.push_back({ListEntry{label, picture}, ListEntry{}});
        }
    }
    return list;
}

Board cellsHolding(const WordList& list) {
    const int rows = std::max(1, static_cast<int>(list.size()));
    Board cells(2 * ((rows - 1) / Board::maxSide + 1), std::min(rows, Board::maxSide));
    const LabelSet words = wordsIn(list);
    for (const Point cell : cells.bounds()) {
        const auto index = static_cast<std::size_t>(cells.bounds().indexOf(cell));
        if (const ListEntry entry = index / 2 < list.size() ? list[index / 2][index % 2] : ListEntry();
            !entry.isEmpty()) {
            const std::string label =
                entry.picture ? addPicture(cells, entry.label, *entry.picture, words) : entry.label;
            cells.set(cell, Cell::tile(cells.lookFor(label)));
        }
    }
    return cells;
}

WordList listInCells(const Board& cells) {
    WordList list;
    for (const Point cell : cells.tiles()) {
        if (const auto index = static_cast<std::size_t>(cells.bounds().indexOf(cell));
            cells.at(cell).hasFace()) {
            list.resize(index / 2 + 1);
            list.back()[index % 2] = entryOf(cells, cells.label(cells.at(cell).look()));
        }
    }
    return list;
}

WordList rowsForPictures(const std::vector<Picture>& pictures, const WordList& list) {
    Board known = cellsHolding(list);
    WordList rows;
    int number = 0;
    for (const Picture& picture : pictures) {
        auto same =
            std::ranges::find_if(known.pictures, [&](const auto& each) { return each.second == picture; });
        while (same == known.pictures.end()) {
            if (const std::string label = '[' + std::to_string(++number) + ']';
                !known.pictures.contains(label)) {
                same = known.pictures.emplace(label, picture).first;
            }
        }
        rows.emplace_back().front() = {same->first, picture};
    }
    return rows;
}

// A picture's label is only a number, so it is the same picture that must be under it.
bool holdsAnotherList(const Board& board, const Board& earlier) {
    const Board now = cellsHolding(wordListOf(board));
    const Board before = cellsHolding(wordListOf(earlier));
    const LabelSet labels(now.labels().begin(), now.labels().end());
    const auto kept = std::ranges::count_if(before.labels(), [&](const std::string& label) {
        return labels.contains(label) && entryOf(now, label) == entryOf(before, label);
    });
    return !labels.empty() && !before.labels().empty() && 2 * kept <= std::ssize(before.labels());
}

bool isLoneWord(const ListRow& row) {
    return row[0].isEmpty() != row[1].isEmpty() && !row[0].picture && !row[1].picture;
}

WordList playableRows(WordList list) {
    std::erase(list, ListRow());
    if (std::ranges::all_of(list, isLoneWord)) {
        for (ListRow& row : list) {
            row.fill(row[row[0].isEmpty() ? 1 : 0]);
        }
    }
    std::erase_if(list, isLoneWord);
    return list;
}

Board withWordList(const Board& design, const Board& shape, const WordList& list) {
    Board board = shape.bareShape();
    board.name = design.name;
    board.message = design.message;
    board.rules = design.rules;
    board.dealing.difficulty = design.dealing.difficulty;
    board.hidesAll = design.hidesAll;
    board.show = Show::Text;
    const LabelSet words = wordsIn(list);
    std::vector<ListedPair> pairs;
    std::vector<std::string> lonePictures;
    for (const ListRow& row : list) {
        std::vector<std::string> labels;
        for (const ListEntry& entry : row) {
            if (!entry.isEmpty()) {
                labels.push_back(entry.picture ? addPicture(board, entry.label, *entry.picture, words)
                                               : entry.label);
            }
        }
        if (labels.size() == 2) {
            pairs.push_back({labels[0], labels[1]});
        } else if (labels.size() == 1) {
            lonePictures.push_back(labels[0]);
        }
    }
    board.setMatches({}, pairs);
    // Such a picture matches itself without a line, unless another row lists it.
    for (const std::string& label : lonePictures) {
        pairs.insert(pairs.end(), board.isListed(board.lookFor(label)) ? 1 : 0, {label, label});
    }
    board.setMatches({}, std::move(pairs));
    copyMarks(board, shape);
    for (const std::string& key : keysOffList(shape, list)) {
        if (const std::optional<Picture> picture = entryOf(shape, key).picture) {
            board.pictures.emplace(key, *picture);
        }
    }
    return board;
}

std::vector<std::string> keysOffList(const Board& shape, const WordList& list) {
    std::vector<std::string> keys;
    std::ranges::transform(keysOf(shape), std::back_inserter(keys),
                           [&](Look key) { return shape.label(key); });
    for (const ListRow& row : list) {
        std::erase_if(keys, [&](const std::string& key) {
            const std::string form = visibleFormOf(key);
            return form == visibleFormOf(row[0].label) || form == visibleFormOf(row[1].label);
        });
    }
    return keys;
}

bool justFitsItsList(const Board& board) {
    const auto pairs = static_cast<int>(wordListOf(board).size());
    const int room = board.tileCount() / 2;
    return room <= pairs && pairs < 2 * room && board.tiles() == shapeForPairs(room).tiles() &&
           board.undealtCount() == 0 && !board.mayHaveMarks();
}

Deal dealWordList(const Board& design, const std::optional<Board>& shape, const WordList& list,
                  std::uint64_t seed, Effort& effort) {
    const auto pairs = static_cast<int>(std::ssize(list) - std::ranges::count(list, ListRow()));
    const Board places = shape ? withEvenCounts(*shape) : clearableShapeForPairs(pairs, design.rules, effort);
    return dealBoard({withWordList(design, places, list), seed}, effort);
}

std::optional<Board> withWordChanged(const Board& board, const std::string& word,
                                     const std::string& changed) {
    std::vector<Match> matches = board.matches();
    std::vector<ListedPair> pairs = board.pairs();
    const auto change = [&](auto& line) { std::ranges::replace(line, word, changed); };
    std::ranges::for_each(matches, change);
    std::ranges::for_each(pairs, change);
    Board result = board.bareShape();
    result.takeSettingsOf(board);
    for (const Point cell : board.tiles()) {
        if (const Cell tile = board.at(cell); tile.hasFace()) {
            result.set(cell, Cell::tile(result.lookFor(
                                 board.label(tile.look()) == word ? changed : board.label(tile.look()))));
        }
    }
    copyMarks(result, board, [&](const std::string& key) { return key == word ? changed : key; });
    result.setMatches(std::move(matches), std::move(pairs));
    const auto hasListedWord = [&](const Match& match) {
        return std::ranges::any_of(
            match, [&](const std::string& label) { return result.isListed(result.lookFor(label)); });
    };
    return board.pictures.contains(changed) || std::ranges::any_of(result.matches(), hasListedWord)
               ? std::nullopt
               : std::optional(result);
}

Board withoutUnusedPairs(Board board) {
    const std::vector<int> counts = board.faceCounts();
    const auto isUnused = [&](const std::string& label) {
        const Face face = board.faceOf(board.lookFor(label));
        return face >= std::ssize(counts) || counts[face] == 0;
    };
    std::erase_if(board.pictures, [&](const auto& entry) { return isUnused(entry.first); });
    std::vector<Match> matches = board.matches();
    std::erase_if(matches, [&](const Match& match) { return match.empty() || isUnused(match.front()); });
    std::vector<ListedPair> pairs = board.pairs();
    std::erase_if(pairs, [&](const ListedPair& pair) { return isUnused(pair.front()); });
    board.setMatches(std::move(matches), std::move(pairs));
    return board;
}

Board bringPairs(Board& ground, const Board& piece) {
    const Board used = withoutUnusedPairs(piece);
    LabelSet words = wordsOn(ground);
    words.merge(wordsOn(used));
    std::map<std::string, std::string> pictureLabels;
    for (const auto& [label, picture] : used.pictures) {
        pictureLabels.emplace(label, addPicture(ground, label, picture, words));
    }
    const auto renamed = [&](const std::string& label) {
        const auto found = pictureLabels.find(label);
        return found == pictureLabels.end() ? label : found->second;
    };

    LabelSet grouped;
    for (const Match& match : ground.matches()) {
        grouped.insert(match.begin(), match.end());
    }
    const auto joined = [&]<class Line>(std::vector<Line> lines, const std::vector<Line>& brought,
                                        auto clashes) {
        std::set<Line> known(lines.begin(), lines.end());
        for (Line line : brought) {
            std::ranges::transform(line, line.begin(), [&](const std::string& label) {
                return ground.label(ground.lookFor(renamed(label)));
            });
            if (std::ranges::none_of(line, clashes) && known.insert(line).second) {
                lines.push_back(std::move(line));
            }
        }
        return lines;
    };
    std::vector<Match> matches = joined(ground.matches(), used.matches(), [&](const std::string& label) {
        return ground.isListed(ground.lookFor(label));
    });
    ground.setMatches(std::move(matches), joined(ground.pairs(), used.pairs(), [&](const std::string& label) {
                          return grouped.contains(label);
                      }));

    Board laid = piece;
    for (const Point cell : piece.tiles()) {
        if (piece.at(cell).hasFace()) {
            laid.set(cell, Cell::tile(laid.lookFor(renamed(piece.label(piece.at(cell).look())))));
        }
    }
    copyMarks(laid, piece, renamed);
    return laid;
}

} // namespace linkleap
