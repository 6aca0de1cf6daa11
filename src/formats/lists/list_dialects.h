#pragma once

#include "formats/lists/list_rows.h"

#include <set>

namespace linkleap {

/// What a list says of itself, besides its rows.
struct ListDialect {
    std::optional<ListCut> cut{};
    /// The names of the columns, if they are in no row.
    std::optional<ListLine> header{};
    /// From 0: those that hold no words, such as Anki's tags.
    std::set<int> unusedColumns{};
    bool isAnki = false;
    bool hasHtml = false;
    bool isMarkdown = false;

    /// Knows Excel's `sep=`, Anki's headers and Markdown's tables. It takes their lines out, and leaves the
    /// rows.
    static ListDialect takeFrom(std::vector<ListLine>& lines);

    /// A field without the dialect's markup.
    std::string labelOf(const std::string& field) const;
};

} // namespace linkleap
