#pragma once

#include "formats/import/import_options.h"

namespace linkleap {

/// What a usual heading says of its column.
enum class ColumnRole : std::uint8_t { Unknown, Word, Meaning, Language, Other };

ColumnRole roleOf(const std::string& heading);

/// Whether the row is made of usual headings. A heading beside its own translation, such as "English" beside
/// "英语", is a pair.
bool looksLikeHeader(const Labels& fields);

/// As "Unit 3" or "第三课" does.
bool startsLikeTitle(const std::string& text);

} // namespace linkleap
