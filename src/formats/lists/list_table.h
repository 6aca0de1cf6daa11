#pragma once

#include "formats/identify.h"
#include "formats/lists/list_rows.h"

namespace linkleap {

/// Whatever is not given is guessed.
struct ListOptions {
    /// Whether the first row only names the columns.
    std::optional<bool> hasHeader{};
    /// Whether a line above that is the list's name.
    std::optional<bool> hasTitle{};
    /// As for `ListCut::named`. If it is empty, the rows tell.
    std::string separator{};
    /// The sheet that the user asked `identify` for.
    QString sheet{};
};

/// Two of a table's columns, from 0. The same one twice pairs each word with itself.
using ColumnPair = std::array<int, 2>;

/// A word list as it was read, with all its columns.
struct ListTable {
    struct Row {
        std::int64_t line = 0;
        Labels fields;

        /// Empty past the row's end.
        std::string at(int column) const {
            return column < std::ssize(fields) ? fields[column] : std::string();
        }
    };

    std::string title{};
    /// Empty if it has no header.
    Labels headings{};
    std::vector<Row> rows{};
    /// Those that hold anything, but for a running number and the like. At least one.
    std::vector<int> usefulColumns{};
    /// The fields are between tabs, so no label's own comma can have made a column.
    bool hasSureColumns = false;
    std::vector<Guess> guesses{};

    int width() const;
    /// Of more than two useful columns, those that look most like a word and its meaning.
    ColumnPair likeliestColumns() const;
    /// One for each row that has either column. One that lacks a partner is among them.
    std::vector<ListedPair> pairsAt(ColumnPair columns) const;
    /// Its heading, or else its first two words.
    QString describeColumn(int column) const;
};

/// Every label is literal. It has at least one row. Throws an InputError, which may be an UnclearSeparator.
ListTable readListTable(const Identified& input, const ListOptions& options = {});

} // namespace linkleap
