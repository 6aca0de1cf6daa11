#include "formats/lists/pair_list.h"

#include "formats/own/board_file.h"
#include "formats/text/wording.h"
#include "linkup/solve/pairing_off.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString columnsShown(const ListTable& table) {
    QStringList columns;
    for (const int column : table.usefulColumns) {
        columns += filled(u"%1 %2"_s, column + 1, excerpt(table.describeColumn(column)));
    }
    return columns.join(u", ");
}

bool readsAsPairedBoard(const Identified& input) {
    try {
        const Board board = readBoard(input, {}).board;
        return pairOff(board).leftOver.empty();
    } catch (const InputError&) {
        return false;
    }
}

/// A list of one column must also be told from a board with a character for each cell, such as "AB#B".
bool holdsWords(const ListTable& table) {
    static const QRegularExpression word(uR"(\A(?![-+]?[\d.]+\z|[ -~]\z|[A-Z]{1,2}\d*\z).)"_s);
    static const QRegularExpression plainWord(uR"(\A(?=.*[\p{Ll}\p{Lo}])[^#?.]+\z)"_s);
    std::map<std::string, int> counts;
    int cells = 0;
    for (const ListTable::Row& row : table.rows) {
        for (const int column : table.usefulColumns) {
            cells += row.at(column).empty() ? 0 : 1;
            ++counts[row.at(column)];
        }
    }
    const auto isOwnWord = [&](const std::string& label) {
        return counts[label] == 1 && (table.usefulColumns.size() == 1 ? plainWord : word)
                                         .match(syntax::toQString(label))
                                         .hasMatch();
    };
    const auto isWhole = [&](const ListTable::Row& row) {
        return table.usefulColumns.size() == 1 || filledCount(row.fields) > 1;
    };
    return table.rows.size() > 1 &&
           3 * std::ranges::count_if(table.rows, isWhole) >= 2 * std::ssize(table.rows) &&
           5 * std::ranges::count(counts, 1, [](const auto& entry) { return entry.second; }) >= cells &&
           std::ranges::any_of(table.usefulColumns, [&](int column) {
               return 3 * std::ranges::count_if(
                              table.rows,
                              [&](const ListTable::Row& row) { return isOwnWord(row.at(column)); }) >=
                      2 * std::ssize(table.rows);
           });
}

} // namespace

ColumnPair onlyColumnsOf(const ListTable& table) {
    if (table.usefulColumns.size() <= 2) {
        return {table.usefulColumns.front(), table.usefulColumns.back()};
    }
    const auto isLong = [](const ListTable::Row& row) { return filledCount(row.fields) > 2; };
    const auto longRows = std::ranges::count_if(table.rows, isLong);
    if (!table.hasSureColumns && table.headings.size() < 3 && longRows > 0 &&
        2 * longRows <= std::ssize(table.rows)) {
        const ListTable::Row& row = *std::ranges::find_if(table.rows, isLong);
        throw UnclearColumns(
            row.line,
            FileText::tr(
                "the row of %1 has more than two fields; put quotes round a label that holds the separator")
                .arg(excerpt(row.fields.front())));
    }
    throw UnclearColumns(0, FileText::tr("the list has more than two columns: %1").arg(columnsShown(table)));
}

ColumnPair columnsNamed(const ListTable& table, const std::array<QString, 2>& names) {
    const auto columnOf = [&](const QString& name) {
        const auto headed = std::ranges::find_if(table.headings, [&](const std::string& heading) {
            return !heading.empty() &&
                   name.trimmed().compare(syntax::toQString(heading), Qt::CaseInsensitive) == 0;
        });
        const int number = name.toInt();
        if (1 <= number && number <= table.width()) {
            return number - 1;
        }
        if (headed == table.headings.end()) {
            throw InputError(0, filled(FileText::tr("the list has no column %1, but only %2"), excerpt(name),
                                       columnsShown(table)));
        }
        return static_cast<int>(headed - table.headings.begin());
    };
    return {columnOf(names[0]), columnOf(names[1])};
}

std::vector<ListedPair> pairsIn(const ListTable& table, ColumnPair columns) {
    for (const ListTable::Row& row : table.rows) {
        if (const std::string word = row.at(columns[0]), other = row.at(columns[1]);
            word.empty() != other.empty()) {
            throw InputError(
                row.line,
                FileText::tr("%1 has no partner: each row needs two fields").arg(excerpt(word + other)));
        }
    }
    std::vector<ListedPair> pairs = table.pairsAt(columns);
    if (pairs.empty()) {
        throw InputError(0, FileText::tr("the list has no pairs"));
    }
    return pairs;
}

bool looksLikeList(const Identified& input) {
    if ((input.format != Format::Grid && input.format != Format::Workbook) || readsAsPairedBoard(input)) {
        return false;
    }
    try {
        try {
            return holdsWords(readListTable(input));
        } catch (const UnclearSeparator& doubt) {
            return holdsWords(readListTable(input, {.separator = doubt.readings().front().first}));
        }
    } catch (const InputError&) {
        return false;
    }
}

} // namespace linkleap
