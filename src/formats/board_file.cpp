#include "formats/board_file.h"

#include "formats/board_import.h"
#include "formats/board_syntax.h"
#include "formats/rule_names.h"
#include "formats/share_code.h"
#include "formats/text_decoding.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

using namespace syntax;

constexpr std::string_view firstLine = "linkleap board 1";

/// Whether this is the standard first line. Throws if it starts another Linkleap file, or a newer one.
bool isFirstLine(const Line& line) {
    const std::string_view text = trimmed(line.text);
    if (text == firstLine) {
        return true;
    }
    const QStringList words = toQString(text.substr(0, 80)).simplified().toLower().split(u' ');
    const bool isNumbered = words.size() == 3 && words[2].front().isDigit();
    if (words[0] != u"linkleap" || !(isNumbered || (words.size() == 2 && words[1] == u"board"))) {
        return false;
    }
    if (words[1] != u"board") {
        throw InputError(line.number, QCoreApplication::translate("BoardFile", "%1 starts another kind of "
                                                                               "Linkleap file, not a board")
                                          .arg(excerpt(text)));
    }
    if (words.value(2) == u"1") {
        return true;
    }
    const QString cause =
        words.value(2).toDouble() > 1
            ? QCoreApplication::translate("BoardFile", "%1 is a newer format: it needs a newer Linkleap")
            : QCoreApplication::translate("BoardFile", "expected \"linkleap board 1\", not %1");
    throw InputError(line.number, cause.arg(excerpt(text)));
}

Board readStandardForm(Lines lines) {
    Settings settings;
    auto line = lines.nextFilled();
    for (; line && Settings::isSetting(line->text); line = lines.nextFilled()) {
        settings.read(*line);
    }
    std::vector<Line> rows;
    for (; line && rows.size() <= Board::maxSide; line = lines.nextFilled()) {
        rows.push_back(*line);
    }
    Board board = readGrid(rows, Separator::Space);
    settings.applyTo(board);
    return board;
}

BoardFile importBoard(std::string_view text) {
    if (auto shared = readShareCode(toQString(text))) {
        return {*std::move(shared)};
    }
    if (auto layout = importLayout(text)) {
        return *std::move(layout);
    }
    if (auto judgeBoard = importJudgeBoard(text)) {
        return *std::move(judgeBoard);
    }
    return importGrid(text);
}

std::string spelling(const std::string& label) {
    const auto needsQuotes = [](QChar letter) {
        return letter.isSpace() || letter == QChar::ByteOrderMark || letter == u'"' || letter == u':';
    };
    if (label == "." || label == "#" || label == "?" || label.starts_with("//") || leadingSpace(label) > 0 ||
        std::ranges::any_of(toQString(label), needsQuotes)) {
        return '"' + QByteArray::fromStdString(label).replace('"', "\"\"").toStdString() + '"';
    }
    return label;
}

std::string rowsOf(const Board& board, char separator, std::string_view emptyCell) {
    std::vector<std::string> spellings;
    std::ranges::transform(board.labels(), std::back_inserter(spellings), spelling);
    std::string text;
    for (const Point at : board.bounds()) {
        if (const Cell cell = board.at(at); cell.hasFace()) {
            text += spellings[cell.face()];
        } else {
            text += cell.isEmpty() ? emptyCell : cell.isWall() ? "#" : "?";
        }
        text += at.x == board.width() ? '\n' : separator;
    }
    return text;
}

} // namespace

BoardFile readBoard(const QByteArray& bytes) {
    const DecodedText decoded = decodeText(bytes);
    const std::string_view text(decoded.utf8.data(), decoded.utf8.size());
    const bool wasGuessed = !decoded.guessedEncoding.isEmpty();
    Lines lines(text);
    if (const auto first = lines.nextFilled(); first && isFirstLine(*first)) {
        if (wasGuessed) {
            throw InputError(decoded.firstGuessedLine,
                             QCoreApplication::translate("BoardFile", "the line is not UTF-8: save the file "
                                                                      "again with the encoding UTF-8"));
        }
        return {.board = readStandardForm(lines), .isStandardForm = true};
    }
    BoardFile file = importBoard(text);
    if (wasGuessed) {
        file.notes.append(QCoreApplication::translate("BoardFile",
                                                      "The file is not UTF-8, so it was read as %1. "
                                                      "If the labels look wrong, save it as UTF-8.")
                              .arg(decoded.guessedEncoding));
    }
    return file;
}

QByteArray writeBoard(const Board& board) {
    std::string text = std::string(firstLine) + '\n';
    if (!board.name.empty()) {
        text += "name: " + board.name + '\n';
    }
    text += u"segments: %1\nborder: %2\ngravity: %3\n\n"_s
                .arg(segmentsName(board.rules.segments), borderName(board.rules.border),
                     gravityName(board.rules.gravity))
                .toStdString();
    return QByteArray::fromStdString(text + rowsOf(board, ' ', "."));
}

QByteArray writeSpreadsheet(const Board& board) {
    return QByteArray::fromStdString(rowsOf(board, '\t', ""));
}

std::string tidyLabel(const QString& text) {
    auto characters = text.toStdU32String();
    characters.resize(std::min<std::size_t>(characters.size(), longestLabel));
    std::ranges::replace_if(
        characters, [](char32_t character) { return character < U' '; }, U' ');
    return std::string(trimmed(QString::fromStdU32String(characters).toStdString()));
}

} // namespace linkleap
