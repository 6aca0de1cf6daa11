#pragma once

#include "formats/identify.h"
#include "linkup/rules/board.h"

// A list of two columns, saved or typed as a grid may be. The two labels of a row match.
namespace linkleap {

/// Enough for the largest board.
inline constexpr int mostListedPairs = Board::maxSide * Board::maxSide / 2;

/// At least one pair. Every label is literal, and empty rows and columns are passed over. Throws an
/// InputError.
std::vector<Match> readPairList(const Identified& input, bool hasHeader);
std::vector<Match> readPairList(const QByteArray& bytes, bool hasHeader, const QString& encoding = {});

} // namespace linkleap
