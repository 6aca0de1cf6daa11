#pragma once

#include "formats/lists/list_table.h"

// From a list's table to its pairs.
namespace linkleap {

/// The user has to say which two columns are meant.
class UnclearColumns : public InputError {
public:
    using InputError::InputError;
};

/// The only two that the table offers. Throws an UnclearColumns, which shows them all, if it has more.
ColumnPair onlyColumnsOf(const ListTable& table);
/// Each is a heading, or else a number from 1. Throws an InputError.
ColumnPair columnsNamed(const ListTable& table, const std::array<QString, 2>& names);

/// At least one. A row that has only one of the two is an InputError, and one that has neither is passed
/// over.
std::vector<ListedPair> pairsIn(const ListTable& table, ColumnPair columns);

/// Whether a text or a sheet that has been opened is a word list. A board repeats its labels, and a list does
/// not.
bool looksLikeList(const Identified& input);

} // namespace linkleap
