#pragma once

#include "formats/lists/list_table.h"

#include <functional>

namespace linkleap {

/// Where a list comes from, and what the user has said about it so far.
struct ListSource {
    /// Throws an InputError.
    std::function<QByteArray()> read;
    /// For messages.
    QString name;
    QString encoding{};
    ListOptions options{};
};

/// A list as the window first offers it.
struct ImportedList {
    ListSource source;
    ListTable table;
    ColumnPair columns;
    /// Both are empty unless it is a workbook's.
    QString sheet{};
    QStringList sheets{};

    /// Of a workbook whose sheet is not named, it takes the first that has two rows. Throws an InputError.
    static ImportedList from(const ListSource& source, const QByteArray& bytes);
    std::vector<ListedPair> pairs() const { return table.pairsAt(columns); }
};

} // namespace linkleap
