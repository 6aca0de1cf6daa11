#include "formats/import/pair_list.h"

#include "formats/import/board_import.h"

namespace linkleap {
namespace {

/// The row's filled fields.
Match labelsIn(const syntax::Line& row, Separator separator) {
    Match labels;
    for (syntax::Field& field :
         splitRow(row, separator == Separator::None ? Separator::OneColumn : separator)) {
        if (!field.text.empty()) {
            labels.push_back(std::move(field.text));
        }
    }
    return labels;
}

InputError notAPair(const syntax::Line& row, const Match& labels) {
    const QString cause =
        labels.size() == 1
            ? QCoreApplication::translate("PairList", "%1 has no partner: each row needs two fields")
            : QCoreApplication::translate("PairList", "the row of %1 has more than two fields; "
                                                      "put quotes round a label that holds the separator");
    return {row.number, cause.arg(excerpt(labels.front()))};
}

} // namespace

std::vector<Match> readPairList(const Identified& input, bool hasHeader) {
    if (input.format < Format::Layout) {
        throw InputError(0, QCoreApplication::translate(
                                "PairList", "this is not a list of pairs: save two columns as CSV or text"));
    }
    std::vector<syntax::Line> rows;
    for (syntax::Lines lines(input.text.view()); const auto line = lines.nextFilled();) {
        rows.push_back(*line);
    }
    const std::optional<Separator> declared = rows.empty() ? std::nullopt : separatorNamedBy(rows.front());
    const auto listed = std::span(rows).subspan(declared ? 1 : 0);
    const Separator separator = declared ? *declared : separatorOf(listed);

    std::vector<Match> pairs;
    for (const syntax::Line& row : listed) {
        Match labels = labelsIn(row, separator);
        if (labels.empty() || std::exchange(hasHeader, false)) {
            continue;
        }
        if (labels.size() != 2) {
            throw notAPair(row, labels);
        }
        if (pairs.size() == mostListedPairs) {
            throw InputError(
                row.number,
                QCoreApplication::translate("PairList", "a list has at most %1 pairs").arg(mostListedPairs));
        }
        pairs.push_back(std::move(labels));
    }
    if (pairs.empty()) {
        throw InputError(0, QCoreApplication::translate("PairList", "the list has no pairs"));
    }
    return pairs;
}

std::vector<Match> readPairList(const QByteArray& bytes, bool hasHeader, const QString& encoding) {
    return readPairList(identify(bytes, encoding), hasHeader);
}

} // namespace linkleap
