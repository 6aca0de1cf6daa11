#include "formats/lists/list_rows.h"

#include "formats/import/board_import.h"
#include "formats/lists/list_headings.h"
#include "formats/text/wording.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

using syntax::toQString;
using syntax::trimmed;

/// Chat programs put these round what is copied from them.
bool isCodeFence(std::string_view row) {
    return row.starts_with("```") &&
           row.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 3) == std::string_view::npos;
}

/// Such as the one under a title.
bool isUnderline(std::string_view row) {
    return row.size() > 3 && (row.find_first_not_of('=') == std::string_view::npos ||
                              row.find_first_not_of('-') == std::string_view::npos);
}

/// Whether the next single quote starts a quotation of its own, and so cannot end a field.
bool opensQuotation(std::string_view text) {
    std::size_t quote = text.find('"');
    while (quote != std::string_view::npos && text.substr(quote).starts_with("\"\"")) {
        quote = text.find('"', quote + 2);
    }
    return quote != std::string_view::npos && text.substr(quote + 1, 1).find_first_not_of(" \t,;|:") == 0;
}

/// A quote opens only at the start of a field.
bool endsInsideQuotes(std::string_view text, bool startsInside) {
    bool isInside = startsInside;
    bool mayOpen = !startsInside;
    for (const char letter : text) {
        if (letter == '"' && (isInside || mayOpen)) {
            isInside = !isInside;
            mayOpen = true; // a doubled quote opens again
        } else if (letter != ' ') {
            mayOpen = letter == '\t' || letter == ',' || letter == ';' || letter == '|';
        }
    }
    return isInside;
}

/// Takes the lines that finish the row's last field, if that is open and some line soon closes it.
void finishQuotedField(ListLine& row, syntax::Lines& lines) {
    constexpr int mostLines = 50;
    syntax::Lines ahead = lines;
    std::string text = row.text;
    bool isOpen = endsInsideQuotes(text, false);
    for (int count = 0; isOpen && count < mostLines && text.size() < 1 << 14; ++count) {
        const auto line = ahead.next();
        if (!line || opensQuotation(line->text)) {
            return;
        }
        text.append(" ").append(line->text);
        isOpen = endsInsideQuotes(line->text, true);
    }
    if (!isOpen) {
        row.text = std::move(text);
        lines = ahead;
    }
}

/// The place and length of the first mark outside a quoted first field. Word processors turn some hyphens
/// into dashes, and some spaces into no-break ones, so each of those stands for the others.
std::pair<std::size_t, std::size_t> findMark(const std::string& row, const std::string& mark) {
    static const std::map<std::string, QRegularExpression> forms{
        {" - ", QRegularExpression(uR"(\h[-–—]{1,3}\h)"_s)},
        {" = ", QRegularExpression(uR"(\h=\h)"_s)},
        {": ", QRegularExpression(uR"(::?\h)"_s)},
        {"—", QRegularExpression(u"—+"_s)},
        {"→", QRegularExpression(u"→|⇒|--?>|==?>"_s)}};
    const std::size_t start = row.starts_with('"') ? row.find('"', 1) + 1 : 0;
    const bool isExact = mark == "→" && row.find(mark, start) != std::string::npos;
    const auto form = isExact ? forms.end() : forms.find(mark);
    const std::string spelled =
        form == forms.end() ? mark
                            : form->second.match(toQString(row.substr(start, 4000))).captured().toStdString();
    return {spelled.empty() ? std::string::npos : row.find(spelled, start), spelled.size()};
}

Labels cutAt(const ListLine& line, std::size_t place, std::size_t length) {
    const auto label = [&](std::string_view text) {
        text = trimmed(text);
        const bool isQuoted =
            text.size() > 2 && text.starts_with('"') && text.find('"', 1) == text.size() - 1;
        return std::string(
            syntax::checkedLabel(isQuoted ? text.substr(1, text.size() - 2) : text, {{}, line.number}));
    };
    const std::string_view text = line.text;
    return {label(text.substr(0, place)),
            place == std::string_view::npos ? "" : label(text.substr(place + length))};
}

constexpr std::array rareMarks{"→", " / ", ":", "—"};

/// How one cut suits a list.
struct CutTrial {
    ListCut cut;
    /// The rows under the first that it gives two fields or more, and then whether it does so for the first.
    std::pair<int, bool> split{};
    /// Of the rows that it splits: all have two fields, or all have the same number.
    bool givesTwo = true;
    bool isEven = true;
    /// A comma or a semicolon that a space always follows, as in prose.
    bool isPunctuation = false;
    /// Rows whose first field already holds some of the meaning.
    int late = 0;
    /// Rows whose first field ends in what is likelier a separator.
    int marked = 0;
    /// The first row under the top one that it splits, or else the top one.
    Labels sample{};

    CutTrial(ListCut tried, std::span<const ListLine> lines)
        : cut(std::move(tried)), isPunctuation(cut.mark == "," || cut.mark == ";") {
        static const QRegularExpression lastMark(uR"(([,;，；、|:：=>→⇒–—]|\h[-/]+)\z)"_s);
        for (const ListLine& line : lines) {
            const Labels fields = fieldsOrNone(line);
            if (filledCount(fields) < 2 || cutsOneSign(fields)) {
                continue;
            }
            split = &line == lines.data() ? std::pair(0, true) : std::pair(split.first + 1, split.second);
            givesTwo = givesTwo && filledCount(fields) == 2;
            isEven = isEven && (sample.empty() || sample.size() == fields.size());
            isPunctuation = isPunctuation && line.text.substr(line.text.find(cut.mark) + 1, 1) == " ";
            late += runsIntoMeaning(fields.front()) ? 1 : 0;
            marked += toQString(fields.front()).contains(lastMark) ? 1 : 0;
            sample = split.first <= 1 ? fields : sample;
        }
    }

    /// As in 9:30, an address or an arrow.
    bool cutsOneSign(const Labels& fields) const {
        const auto isDigit = [](char letter) { return '0' <= letter && letter <= '9'; };
        return isRare() ? fields[1].starts_with('/') || fields[1].starts_with(':') ||
                              (isDigit(fields[0].back()) && isDigit(fields[1].front()))
                        : cut.mark == "=" && fields[1].starts_with('>');
    }
    Labels fieldsOrNone(const ListLine& line) const {
        const auto written = std::ranges::find(writtenSeparators, cut.mark, spellingOf);
        try {
            const bool isUsed = written == writtenSeparators.end() || uses({line.text}, *written);
            return isUsed ? cut.fieldsOf(line) : Labels();
        } catch (const InputError&) {
            return {};
        }
    }
    int rowsSplit() const { return split.first + (split.second ? 1 : 0); }
    bool isLate() const { return 2 * late > rowsSplit(); }
    /// More often a part of a label than a separator.
    bool isRare() const {
        return cut.kind == ListCut::Kind::Joined || std::ranges::count(rareMarks, cut.mark) > 0;
    }
    std::size_t firstLength() const { return sample.front().size(); }
};

/// Leaves those that pass the test, unless none does.
template <class Test>
void prefer(std::vector<CutTrial>& trials, Test test) {
    if (std::ranges::any_of(trials, test)) {
        std::erase_if(trials, std::not_fn(test));
    }
}

/// Of cuts that split equally many rows, leaves those that may be meant.
void dropUnlikely(std::vector<CutTrial>& trials) {
    using enum ListCut::Kind;
    prefer(trials, [](const CutTrial& trial) { return trial.cut.mark == "\t"; });
    prefer(trials, [](const CutTrial& trial) { return trial.cut.kind != Words; });
    // A meaning in another script keeps its punctuation, so only a plain mark before it can be the separator.
    if (std::ranges::any_of(trials, [](const CutTrial& trial) { return trial.cut.kind == Script; })) {
        prefer(trials, [](const CutTrial& trial) {
            return trial.cut.kind != Script && !trial.isLate() && !trial.isPunctuation && !trial.isRare();
        });
        prefer(trials, [](const CutTrial& trial) { return trial.cut.kind == Script; });
    }
    const std::vector<CutTrial> all = trials;
    prefer(trials, [](const CutTrial& trial) { return trial.cut.kind != Gaps; });
    prefer(trials, [](const CutTrial& trial) { return !trial.isPunctuation; });
    if (std::ranges::any_of(trials, &CutTrial::isRare)) {
        prefer(trials, std::not_fn(&CutTrial::isLate));
        prefer(trials, std::not_fn(&CutTrial::isRare));
    }
    // One that cuts a row into more than two is punctuation, unless it does so evenly, and from further left.
    prefer(trials, [&](const CutTrial& trial) {
        return trial.givesTwo || (trial.isEven && std::ranges::none_of(all, [&](const CutTrial& other) {
                                      return !other.isRare() && other.firstLength() < trial.firstLength();
                                  }));
    });
}

/// Those that split enough of the rows to be meant.
std::vector<CutTrial> cutsThatSplit(std::span<const ListLine> lines) {
    using enum ListCut::Kind;
    std::vector<CutTrial> trials;
    for (const char* mark : {"\t", ";", ",", "；", "，", "、", "|", " - ", " = ", "=", ": ", "："}) {
        trials.emplace_back(ListCut::named(mark), lines);
    }
    for (const char* mark : rareMarks) {
        trials.emplace_back(ListCut::named(mark), lines);
    }
    for (const ListCut::Kind kind : {Script, Joined, Gaps, Words}) {
        trials.emplace_back(ListCut{kind}, lines);
    }
    // What splits only a few rows is part of their words, unless a spreadsheet would have written it.
    std::erase_if(trials, [&](const CutTrial& trial) {
        const bool isOfSpreadsheets = trial.cut.kind == Columns && !trial.isPunctuation;
        return trial.rowsSplit() == 0 || (!isOfSpreadsheets && 2 * trial.rowsSplit() < std::ssize(lines)) ||
               ((trial.cut.kind == Words || trial.isRare()) &&
                2 * trial.split.first <= std::ssize(lines) - 1 && lines.size() > 1);
    });
    // Spaces are in titles and inside words too, so a mark that splits most rows comes before them.
    prefer(trials, [&](const CutTrial& trial) {
        return trial.cut.kind != Words &&
               (2 * trial.rowsSplit() >= std::ssize(lines) || trial.cut.mark == "\t");
    });
    return trials;
}

/// Leaves one, unless nothing tells between several.
void keepLikeliest(std::vector<CutTrial>& trials, std::ptrdiff_t lineCount) {
    using enum ListCut::Kind;
    prefer(trials, [&](const CutTrial& trial) {
        return trial.cut.mark == "\t" && 2 * trial.rowsSplit() >= lineCount;
    });
    // A mark right before the other script is the separator, though a row or two may lack it.
    if (std::ranges::any_of(trials, [](const CutTrial& trial) {
            return trial.cut.kind == Script && 2 * trial.marked >= trial.rowsSplit();
        })) {
        prefer(trials, [](const CutTrial& trial) { return trial.cut.kind != Script && !trial.isLate(); });
    }
    const std::pair most = std::ranges::max(trials, {}, &CutTrial::split).split;
    prefer(trials, [&](const CutTrial& trial) { return trial.split.first == most.first; });
    // A title may hold any mark, so it settles only a tie between marks.
    dropUnlikely(trials);
    prefer(trials, [&](const CutTrial& trial) { return trial.split == most; });
    prefer(trials, [&](const CutTrial& trial) {
        return trial.cut.mark != "=" && (trial.cut.kind != Columns || trial.givesTwo || trial.isEven);
    });
}

} // namespace

std::vector<ListLine> filledLinesOf(std::string_view text) {
    constexpr std::size_t mostLines = mostListedPairs + 50; // with a title, a header and the like
    std::vector<ListLine> rows;
    syntax::Lines lines(text, syntax::Lines::Comments::None);
    bool followsBlank = false;
    while (const auto line = rows.size() < mostLines ? lines.next() : std::nullopt) {
        const std::string_view row = trimmed(line->text);
        const bool isEmpty = row.find_first_not_of(", \t") == std::string_view::npos ||
                             row.find_first_not_of("; ") == std::string_view::npos || isCodeFence(row) ||
                             isUnderline(row);
        if (const bool wasEmpty = std::exchange(followsBlank, isEmpty); !isEmpty) {
            rows.push_back({std::string(line->text), line->number, wasEmpty || line->followsBlank});
            finishQuotedField(rows.back(), lines);
        }
    }
    return rows;
}

void dropBullets(std::span<ListLine> lines, const std::string& separator) {
    // Not the start of 1.5, nor a number that is itself the first field, as in "1. - erste" or "1、one". A
    // word processor puts a tab after it.
    static const QRegularExpression bullet(
        uR"(\A *+([-*•](?=\h)|[(（]?\d{1,5}([.)．）]|、(?=.*[ ,:：=]))(?!\d)))"
        uR"((\t(?=[^\t]*( [-–—=] |: |：| \p{Han}))| *+)(?![\t,;|，；：]|[-–—=:] |\z))"_s);
    static const QRegularExpression mark(uR"([\t,;=：]|: | [-–—] )"_s);
    static const QRegularExpression bold(uR"(\A\*\*([^*]+)\*\*)"_s);
    const auto startOf = [](const ListLine& line) { return toQString(line.text.substr(0, 200)); };
    const auto lengthIn = [&](const ListLine& line) {
        const std::size_t length = bullet.match(startOf(line)).captured().toUtf8().size();
        return line.text.rfind(separator) < length ? 0 : length;
    };
    // A title, and headings among the rows, have none. If a pair has none, the others are dates or the like.
    const auto isBarePair = [&](const ListLine& line) {
        return lengthIn(line) == 0 && startOf(line).contains(mark) && !line.text.starts_with('#') &&
               !startsLikeTitle(line.text);
    };
    const std::span numbered(std::ranges::find_if(lines, lengthIn), lines.end());
    const auto body = lines.subspan(lines.size() < 2 ? 0 : lines.size() - numbered.size() == 2 ? 2 : 1);
    if (2 * std::ranges::count_if(body, lengthIn) > std::ssize(body) &&
        std::ranges::none_of(numbered, isBarePair) &&
        (lines.size() != 2 || numbered.size() == 2 || !isBarePair(lines[0]))) {
        for (ListLine& line : lines) {
            line.text.erase(0, lengthIn(line));
        }
    }
    if (2 * std::ranges::count_if(body, [&](const ListLine& line) { return startOf(line).contains(bold); }) >
        std::ssize(body)) {
        for (ListLine& line : lines) {
            line.text = toQString(line.text).replace(bold, uR"(\1)"_s).toStdString();
        }
    }
}

ListCut ListCut::named(const std::string& separator) {
    if (separator == "\\t") { // as a shell passes it on
        return {Kind::Columns, "\t"};
    }
    const bool isOfSpreadsheets = std::ranges::count(writtenSeparators, separator, spellingOf) > 0;
    return separator == " " ? ListCut{Kind::Words}
                            : ListCut{isOfSpreadsheets ? Kind::Columns : Kind::FirstMark, separator};
}

Labels ListCut::fieldsOf(const ListLine& line) const {
    Labels fields;
    const syntax::Line row{line.text, line.number};
    if (kind == Kind::Columns || kind == Kind::Words) {
        for (syntax::Field& field :
             kind == Kind::Words ? splitRow(row, Separator::Space) : splitRow(row, mark)) {
            fields.push_back(std::move(field.text));
        }
    } else if (kind == Kind::FirstMark) {
        const auto [place, length] = findMark(line.text, mark);
        fields = cutAt(line, place, length);
    } else if (kind == Kind::Script) {
        fields = cutAt(
            line, startOfOtherScript(line.text, startsLikeTitle(line.text) ? ScriptHabits() : habits), 0);
    } else if (kind == Kind::Joined) {
        const auto [place, length] = jointOfScripts(line.text);
        fields = cutAt(line, place, length);
    } else {
        for (syntax::Field& field : syntax::splitRow({trimmed(line.text), line.number}, "  ")) {
            fields.insert(fields.end(), field.text.empty() ? 0 : 1, field.text);
        }
    }
    while (!fields.empty() && fields.back().empty()) {
        fields.pop_back();
    }
    return fields;
}

UnclearSeparator::UnclearSeparator(std::int64_t line, std::vector<Reading> readings)
    : InputError(line, FileText::tr("both %1 and %2 split every row in two")
                           .arg(excerpt(readings[0].first), excerpt(readings[1].first))),
      readings_(std::move(readings)) {}

ListCut cutOf(std::span<const ListLine> lines) {
    lines = lines.first(std::min<std::size_t>(lines.size(), 500));
    std::vector<CutTrial> trials = cutsThatSplit(lines);
    if (trials.empty()) {
        const auto endsPadded = [](const ListLine& line) {
            return line.text.ends_with(',') || line.text.ends_with(';');
        };
        const bool isPadded = !lines.empty() && std::ranges::all_of(lines, endsPadded);
        return {ListCut::Kind::Columns, isPadded ? std::string(1, lines.back().text.back()) : "\t"};
    }
    keepLikeliest(trials, std::ssize(lines));
    if (trials.size() > 1 && !trials[1].isRare() && (trials[1].givesTwo || trials[1].isEven)) {
        std::vector<UnclearSeparator::Reading> readings;
        for (CutTrial& trial : trials) {
            std::erase(trial.sample, "");
            readings.emplace_back(trial.cut.mark, ListedPair{trial.sample[0], trial.sample[1]});
        }
        throw UnclearSeparator(lines.front().number, std::move(readings));
    }
    ListCut cut = std::ranges::min(trials, {}, &CutTrial::firstLength).cut;
    if (cut.kind == ListCut::Kind::Script) {
        std::vector<std::string_view> rows;
        std::ranges::transform(lines, std::back_inserter(rows), &ListLine::text);
        cut.habits = ScriptHabits::of(rows);
    }
    return cut;
}

int filledCount(const Labels& fields) {
    return static_cast<int>(std::ssize(fields) - std::ranges::count(fields, ""));
}

} // namespace linkleap
