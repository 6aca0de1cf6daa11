#include "formats/import/board_import.h"
#include "formats/own/board_settings.h"

// Rows of whole numbers in brackets, as JSON, C, Java, Python and NumPy write them. One scanner serves all of
// them, and keeps a JSON file's own order, which Qt's parser would lose by sorting the keys.
namespace linkleap {
namespace {

using namespace syntax;

struct Token {
    enum class Kind : std::uint8_t { Open, Close, Comma, Number, Other, End };

    Kind kind = Kind::End;
    std::string_view text{};
    std::int64_t line = 0;
};

/// With any decimals zero, as in NumPy's "2.".
bool isWholeNumber(std::string_view word) {
    word.remove_prefix(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    return digits > 0 &&
           (digits == word.size() ||
            (word[digits] == '.' && word.find_first_not_of('0', digits + 1) == std::string_view::npos));
}

/// Splits source code, past its spaces and comments. A copy reads on by itself, which is how to look ahead.
class Tokens {
public:
    explicit Tokens(std::string_view text) : rest_(text) {}

    Token next() {
        using enum Token::Kind;
        skipBlanks();
        if (rest_.empty()) {
            return {End, {}, line_};
        }
        const char first = rest_.front();
        if (first == '"' || first == '\'') {
            return {Other, take(stringLength()), line_};
        }
        constexpr std::string_view breaks = "[{(]}),:;=\"'#/ \t\r\n";
        if (const std::size_t place = breaks.find(first); place != std::string_view::npos) {
            return {place < 3 ? Open : place < 6 ? Close : first == ',' ? Comma : Other, take(1), line_};
        }
        const std::string_view word = take(rest_.find_first_of(breaks));
        return {isWholeNumber(trimmed(word)) ? Number : Other, trimmed(word), line_};
    }

    Token nextPastComma() {
        const Token token = next();
        return token.kind == Token::Kind::Comma ? next() : token;
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skipBlanks() {
        for (bool inComment = false; !rest_.empty();) {
            if (rest_.front() == '\n' || rest_.front() == '\r') {
                take(rest_.starts_with("\r\n") ? 2 : 1);
                ++line_;
            } else if (rest_.starts_with(inComment ? "*/" : "/*")) {
                inComment = !inComment;
                take(2);
            } else if (inComment) {
                take(1);
            } else if (rest_.starts_with("//") || rest_.starts_with('#')) {
                take(rest_.find_first_of("\r\n"));
            } else if (take(leadingSpace(rest_)).empty()) {
                return;
            }
        }
    }

    /// To the closing quote, or else to the line's end.
    std::size_t stringLength() const {
        std::size_t at = 1;
        for (; at < rest_.size() && rest_[at] != '\n' && rest_[at] != '\r'; ++at) {
            if (rest_[at] == rest_.front()) {
                return at + 1;
            }
            const std::string_view ahead = rest_.substr(at, 2);
            at += ahead == R"(\\)" || (ahead.starts_with('\\') && ahead.ends_with(rest_.front())) ? 1 : 0;
        }
        return at;
    }

    std::string_view rest_;
    std::int64_t line_ = 1;
};

/// Rows of numbers that follow one another, and the first token that is no part of one.
struct RowRun {
    Table rows;
    Token end;
    /// Whether `end` is inside the brackets of what would have been the next row.
    bool endsInRow = false;
};

/// Keeps no more than it takes to see that a board is too large.
RowRun readRowRun(Tokens& tokens) {
    RowRun run{{}, tokens.next()};
    for (; run.end.kind == Token::Kind::Open; run.end = tokens.nextPastComma()) {
        Row row{run.end.line, {}};
        for (run.end = tokens.next(); run.end.kind == Token::Kind::Number; run.end = tokens.nextPastComma()) {
            if (row.fields.size() <= Board::maxSide) {
                row.fields.push_back({std::string(checkedLabel(run.end.text, {{}, row.line}))});
            }
        }
        if (run.end.kind != Token::Kind::Close || row.fields.empty()) {
            run.endsInRow = true;
            break;
        }
        if (run.rows.size() <= Board::maxSide) {
            run.rows.push_back(std::move(row));
        }
    }
    return run;
}

/// The next rows of numbers that open a bracket, whether or not it closes properly after them. One row must
/// be in two brackets of a kind, so that zeros((3, 3)) and f([1, 2]) are passed over.
std::optional<RowRun> findGrid(Tokens& tokens) {
    for (Token outer = tokens.next(); outer.kind != Token::Kind::End; outer = tokens.next()) {
        if (outer.kind != Token::Kind::Open) {
            continue;
        }
        Tokens ahead = tokens;
        RowRun run = readRowRun(ahead);
        if (run.rows.size() > 1 || (run.rows.size() == 1 && run.rows.front().fields.size() > 1 &&
                                    outer.text != "(" && Tokens(tokens).next().text == outer.text)) {
            tokens = ahead;
            return run;
        }
    }
    return std::nullopt;
}

/// A text that is nothing but a row in brackets on each line, as a loop prints them.
std::optional<Table> findBareRows(std::string_view text) {
    Tokens tokens(text);
    RowRun run = readRowRun(tokens);
    const bool isGrid = run.end.kind == Token::Kind::End && !run.endsInRow && run.rows.size() > 1 &&
                        run.rows.front().fields.size() > 1 &&
                        std::ranges::adjacent_find(run.rows, {}, &Row::line) == run.rows.end();
    return isGrid ? std::optional(std::move(run.rows)) : std::nullopt;
}

/// Whether the text ends by closing a list or an object. Cut at its commas, it would give faces such as
/// "[[a".
bool endsAsData(std::string_view text) {
    std::vector<bool> holdsItems; // for each square or curly bracket that is open
    bool justClosed = false;
    Tokens tokens(text);
    for (Token token = tokens.next(); token.kind != Token::Kind::End; token = tokens.next()) {
        if (token.text == ")" || token.text == ";") {
            continue;
        }
        justClosed = false;
        if (token.text == "[" || token.text == "{") {
            holdsItems.push_back(false);
        } else if (!holdsItems.empty() && token.kind == Token::Kind::Close) {
            justClosed = holdsItems.back();
            holdsItems.pop_back();
        }
        if (!holdsItems.empty() && (justClosed || token.text == "," || token.text == ":")) {
            holdsItems.back() = true;
        }
    }
    return justClosed && holdsItems.empty();
}

Table readBracketRows(std::string_view text, BoardFile& file) {
    if (auto rows = findBareRows(text)) {
        return *std::move(rows);
    }
    Tokens tokens(text);
    std::optional<RowRun> grid = findGrid(tokens);
    if (!grid) {
        throw InputError(0, FileText::tr("this is a program's data, but it has no rows of whole numbers such "
                                         "as [[1, 2], [2, 1]]: write it so, or save the board as CSV"));
    }
    if (grid->end.kind == Token::Kind::End) {
        throw InputError(grid->rows.back().line, FileText::tr("the brackets round the rows are not closed"));
    }
    if (grid->endsInRow || grid->end.kind != Token::Kind::Close) {
        throw InputError(grid->end.line,
                         FileText::tr("expected rows of whole numbers, not %1").arg(excerpt(grid->end.text)));
    }
    if (findGrid(tokens)) {
        file.notes.append(FileText::tr("The file has several grids, and only the first was read."));
    }
    return std::move(grid->rows);
}

} // namespace

bool isBracketed(std::string_view text) {
    if (text.find_first_of("[{(") == std::string_view::npos || text.starts_with("sep=")) {
        return false;
    }
    Tokens tokens(text);
    return findGrid(tokens) || findBareRows(text) || endsAsData(text);
}

BoardFile importBrackets(std::string_view text, const ImportOptions& options) {
    Settings settings;
    Lines lines(text);
    for (auto line = lines.nextFilled(); line && Settings::isKnown(line->text); line = lines.nextFilled()) {
        settings.read(*line);
    }
    BoardFile file{.format = Format::Brackets};
    Table rows = readBracketRows(text, file);
    file.guesses.push_back(
        {Guess::Topic::Brackets, FileText::tr("The numbers in brackets from line %1 were read as the board.")
                                     .arg(rows.front().line)});
    importTable(std::move(rows), options, file);
    settings.applyTo(file.board);
    return file;
}

} // namespace linkleap
