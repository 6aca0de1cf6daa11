#include "formats/import/pair_list.h"

#include "formats/import/board_import.h"

namespace linkleap {
namespace {

using ListRows = std::span<const syntax::Line>;

/// The row's filled fields.
Labels labelsIn(const syntax::Line& row, std::string_view separator) {
    Labels labels;
    for (syntax::Field& field :
         separator == " " ? splitRow(row, Separator::Space) : splitRow(row, separator)) {
        if (!field.text.empty()) {
            labels.push_back(std::move(field.text));
        }
    }
    return labels;
}

bool splitsInTwo(const syntax::Line& row, Separator separator) {
    try {
        return uses(row, separator) && labelsIn(row, spellingOf(separator)).size() == 2;
    } catch (const InputError&) {
        return false;
    }
}

/// A comma or a semicolon that a space always follows, as in prose.
bool isPunctuation(ListRows rows, Separator separator) {
    const std::string_view mark = spellingOf(separator);
    return (mark == "," || mark == ";") && std::ranges::all_of(rows, [&](const syntax::Line& row) {
               return row.text.substr(row.text.find(mark) + 1).starts_with(' ');
           });
}

// A tab is never punctuation, and a space is nearly always part of a label, so neither is in doubt.
std::string_view separatorOfList(ListRows rows) {
    const Separator ofGrid = separatorOf(rows);
    std::vector<Separator> fitting;
    for (const Separator separator : writtenSeparators) {
        if (ofGrid != Separator::Tab && separator != Separator::Space &&
            std::ranges::all_of(rows, [&](const syntax::Line& row) { return splitsInTwo(row, separator); })) {
            fitting.push_back(separator);
        }
    }
    if (fitting.size() < 2) {
        return spellingOf(fitting.empty() ? ofGrid : fitting.front());
    }
    const auto isMeant = [&](Separator separator) { return !isPunctuation(rows, separator); };
    if (std::ranges::count_if(fitting, isMeant) == 1) {
        return spellingOf(*std::ranges::find_if(fitting, isMeant));
    }
    std::vector<UnclearSeparator::Reading> readings;
    for (const Separator separator : fitting) {
        const Labels labels = labelsIn(rows.front(), spellingOf(separator));
        readings.emplace_back(spellingOf(separator), ListedPair{labels[0], labels[1]});
    }
    throw UnclearSeparator(rows.front().number, std::move(readings));
}

/// Without the rows of empty fields, of which a spreadsheet may save a million.
std::vector<syntax::Line> filledRowsOf(std::string_view text) {
    constexpr std::size_t mostRows = mostListedPairs + 3; // a header, a sep= line, and one too many
    std::vector<syntax::Line> rows;
    for (syntax::Lines lines(text, syntax::Lines::Comments::None); const auto line = lines.nextFilled();) {
        const std::string_view row = syntax::trimmed(line->text);
        if (row.find_first_not_of(", ") != std::string_view::npos &&
            row.find_first_not_of("; ") != std::string_view::npos && rows.size() < mostRows) {
            rows.push_back(*line);
        }
    }
    return rows;
}

InputError notAPair(const syntax::Line& row, const Labels& labels) {
    const QString cause = labels.size() == 1 ? FileText::tr("%1 has no partner: each row needs two fields")
                                             : FileText::tr("the row of %1 has more than two fields; put "
                                                            "quotes round a label that holds the separator");
    return {row.number, cause.arg(excerpt(labels.front()))};
}

} // namespace

UnclearSeparator::UnclearSeparator(std::int64_t line, std::vector<Reading> readings)
    : InputError(line, FileText::tr("both %1 and %2 split every row in two")
                           .arg(excerpt(readings[0].first), excerpt(readings[1].first))),
      readings_(std::move(readings)) {}

std::vector<ListedPair> readPairList(const Identified& input, const ListOptions& options) {
    if (input.format < Format::Layout) {
        throw InputError(0, FileText::tr("this is not a list of pairs: save two columns as CSV or text"));
    }
    const std::vector<syntax::Line> filled = filledRowsOf(input.text.view());
    const std::optional<Separator> declared =
        filled.empty() ? std::nullopt : separatorNamedBy(filled.front());
    const ListRows rows = ListRows(filled).subspan(
        std::min<std::size_t>(filled.size(), (declared ? 1 : 0) + (options.hasHeader ? 1 : 0)));
    if (rows.size() > mostListedPairs) {
        throw InputError(rows[mostListedPairs].number,
                         FileText::tr("a list has at most %1 pairs").arg(mostListedPairs));
    }
    const std::string_view separator = !options.separator.empty() ? options.separator
                                       : declared                 ? spellingOf(*declared)
                                                                  : separatorOfList(rows);
    std::vector<ListedPair> pairs;
    for (const syntax::Line& row : rows) {
        if (const Labels labels = labelsIn(row, separator); labels.size() == 2) {
            pairs.push_back({labels[0], labels[1]});
        } else if (!labels.empty()) {
            throw notAPair(row, labels);
        }
    }
    if (pairs.empty()) {
        throw InputError(0, FileText::tr("the list has no pairs"));
    }
    return pairs;
}

} // namespace linkleap
