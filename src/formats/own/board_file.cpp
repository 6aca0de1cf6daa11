#include "formats/own/board_file.h"

#include "formats/import/board_import.h"
#include "formats/judge/judge_file.h"
#include "formats/own/board_settings.h"
#include "formats/own/board_syntax.h"
#include "formats/own/pack_file.h"
#include "formats/own/share_code.h"
#include "formats/page/page_file.h"
#include "linkup/deal/keys.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

using namespace syntax;

constexpr std::string_view firstLine = "linkleap board 1";

/// The words of a line such as "Linkleap Board 1", in lower case. None if it starts no Linkleap file.
QStringList headingWords(const Line& line) {
    const QStringList words = toQString(trimmed(line.text).substr(0, 80)).simplified().toLower().split(u' ');
    const bool isNumbered = words.size() == 3 && words[2].front().isDigit();
    const bool isHeading = words[0] == u"linkleap" && (isNumbered || words.mid(1) == QStringList{u"board"_s});
    return isHeading ? words : QStringList();
}

void requireKnownVersion(const Line& heading) {
    const QString version = trimmed(heading.text) == firstLine ? u"1"_s : headingWords(heading).value(2);
    if (version.size() != 1 || version.toInt() < 1 || version.toInt() > newestBoardVersion) {
        const QString cause = version.toDouble() > newestBoardVersion
                                  ? FileText::tr("%1 is a newer format: it needs a newer Linkleap")
                                  : FileText::tr("expected \"linkleap board 1\", not %1");
        throw InputError(heading.number, cause.arg(excerpt(trimmed(heading.text))));
    }
}

Board readStandardForm(Lines lines, LookFinder lookFor = &Board::lookFor) {
    requireKnownVersion(*lines.nextFilled());
    Settings settings;
    auto line = lines.nextFilled();
    for (; line && Settings::isSetting(line->text); line = lines.nextFilled()) {
        settings.read(*line);
    }
    std::vector<Line> rows;
    for (; line && rows.size() <= Board::maxSide; line = lines.nextFilled()) {
        rows.push_back(*line);
    }
    Board board = boardOf(splitRows(rows, Separator::Space), {}, settings.head(), lookFor);
    settings.applyTo(board, lookFor);
    return board;
}

BoardFile readStandardFile(std::string_view text) {
    BoardFile file{readStandardForm(Lines(text)), Format::Board};
    if (const std::vector<Look> keys = missingKeys(file.board);
        !keys.empty() && file.board.undealtCount() == 0) {
        file.notes += FileText::tr("No tile is labelled %1, so its locks are open.")
                          .arg(excerpt(file.board.label(keys.front())));
    }
    return file;
}

BoardFile readGridFile(const Identified& input, const ImportOptions& options) {
    const DecodedText& text = input.text;
    const auto first = Lines(text.view()).nextFilled();
    if (first && !headingWords(*first).isEmpty()) {
        throw InputError(first->number, FileText::tr("%1 starts another kind of Linkleap file, not a board")
                                            .arg(excerpt(trimmed(first->text))));
    }
    BoardFile file = formatToRead(input, options) == Format::Brackets ? importBrackets(text.view(), options)
                                                                      : importGrid(text.view(), options);
    file.reading.isLiteral = options.isLiteral;
    return file;
}

BoardFile readWorkbookGrid(const Identified& input, ImportOptions options) {
    options.separator = Separator::Tab;
    BoardFile file = readGridFile(input, options);
    if (const auto guess = guessOfSheet(input, options.sheet)) {
        file.guesses.push_back(*guess);
    }
    return file;
}

/// One row of numbers may be a board as well as a knight's case, and here a board was asked for.
BoardFile readKnightInputAsGrid(const Identified& input, const ImportOptions& options) {
    try {
        return readGridFile(input, options);
    } catch (const InputError& error) {
        throw InputError(error.line(),
                         FileText::tr("%1; if this is a POJ 3985 input, linkleap-cli knight answers it")
                             .arg(error.cause()));
    }
}

/// A format that leaves nothing to guess still has the labels that the user named put right.
BoardFile withNamedLabels(BoardFile file, const ImportOptions& options) {
    const Meanings meanings = namedMeanings(options);
    if (!meanings.empty()) {
        for (const Point at : file.board.bounds()) {
            const Cell cell = file.board.at(at);
            const auto named = cell.hasFace() ? meanings.find(file.board.label(cell.look())) : meanings.end();
            file.board.set(at, named == meanings.end() ? cell : named->second.cell);
        }
    }
    return file;
}

BoardFile readFirstShared(const QString& text) {
    BoardFile file{*readShareCode(text), Format::ShareCode};
    if (countShareCodes(text) > 1) {
        file.notes +=
            FileText::tr("Only the first share code was read. The Linkleap window makes a pack of several.");
    }
    return file;
}

BoardFile readFirstJudgeBoard(std::string_view text) {
    BoardFile file = importJudgeBoard(text);
    try {
        if (readJudgeInput(text).size() > 1) {
            file.notes += FileText::tr("The file has several grids, and only the first was read.");
        }
    } catch (const InputError& error) {
        file.notes += FileText::tr("Only the first board was read. After it: %1.").arg(error.cause());
    }
    return file;
}

std::string rowsOf(const Board& board) {
    std::vector<std::string> spellings;
    std::ranges::transform(board.labels(), std::back_inserter(spellings), spelling);
    std::string text;
    for (const Point at : board.bounds()) {
        if (const Cell cell = board.at(at); cell.hasFace()) {
            text += spellings[cell.look()];
        } else {
            text += cell.isEmpty() ? "." : cell.isWall() ? "#" : "?";
        }
        text += at.x == board.width() ? '\n' : ' ';
    }
    return text;
}

} // namespace

bool isStandardBoard(std::string_view text) {
    const auto first = Lines(text).nextFilled();
    return first && (first->text == firstLine || headingWords(*first).value(1) == u"board");
}

Board readEmbeddedBoard(const QByteArray& bytes) {
    const Identified input = identify(bytes);
    return input.format == Format::Board ? readStandardForm(Lines(input.text.view()), &Board::exactLookFor)
                                         : readBoard(input, {}).board;
}

std::optional<Guess> guessOfSheet(const Identified& input, const QString& named) {
    if (!named.isEmpty() || input.sheets.size() < 2) {
        return std::nullopt;
    }
    return Guess{Guess::Topic::Sheet,
                 filled(FileText::tr("The workbook has %1 sheets. The first, %2, was read."),
                        input.sheets.size(), excerpt(input.sheet))};
}

Format formatToRead(const Identified& input, const ImportOptions& options) {
    const bool mayBeGrid = input.format == Format::Brackets || input.format == Format::LinkJudge ||
                           input.format == Format::KnightJudge || input.format == Format::Fen;
    return mayBeGrid && options.separator ? Format::Grid : input.format;
}

BoardFile readBoard(const QByteArray& bytes, const ImportOptions& options) {
    return readBoard(identify(bytes, options.encoding, options.sheet), options);
}

BoardFile readBoard(const Identified& input, const ImportOptions& options) {
    const std::string_view text = input.text.view();
    switch (formatToRead(input, options)) {
    case Format::Board:
        return withNamedLabels(readStandardFile(text), options);
    case Format::ShareCode:
        return withNamedLabels(readFirstShared(toQString(text)), options);
    case Format::Layout:
        return importLayout(text);
    case Format::LinkJudge:
        return readFirstJudgeBoard(text);
    case Format::KnightJudge:
        return readKnightInputAsGrid(input, options);
    case Format::Brackets:
    case Format::Grid:
        return readGridFile(input, options);
    case Format::Workbook:
        return readWorkbookGrid(input, options);
    case Format::Picture:
        throw InputError(0, FileText::tr("this is a picture: open it in the Linkleap window and save the "
                                         "board from there, or use its share code"));
    case Format::Fen:
        throw InputError(
            0, FileText::tr("this is a chess position, not a board of tiles: Knight mode opens it"));
    case Format::Records:
        throw InputError(
            0, FileText::tr("these are Linkleap's records, not a board: Records in the window shows them"));
    case Format::Page:
        if (auto content = readBoardOrPack(input, options); std::holds_alternative<BoardFile>(content)) {
            return std::get<BoardFile>(std::move(content));
        }
        [[fallthrough]];
    case Format::Pack:
        throw InputError(0, FileText::tr("this is a pack of boards: open it in the Linkleap window"));
    case Format::Game:
    case Format::Scene:
        break;
    }
    throw InputError(
        0,
        FileText::tr("this is a saved game or a knight scene, not a board: open it in the Linkleap window"));
}

std::variant<BoardFile, Pack> readBoardOrPack(const Identified& input, const ImportOptions& options) {
    if (input.format == Format::Pack) {
        return readPack(input.text);
    }
    if (input.format != Format::Page) {
        return readBoard(input, options);
    }
    std::variant<Board, Pack> content = readPage(input.text);
    if (auto* board = std::get_if<Board>(&content)) {
        return withNamedLabels({std::move(*board), Format::Page}, options);
    }
    return std::get<Pack>(std::move(content));
}

QByteArray writeBoard(const Board& board) {
    return QByteArray::fromStdString(writeHead(board) + '\n' + rowsOf(board));
}

Labels readLabels(const QString& text) {
    const std::string line = text.toStdString();
    Labels labels;
    std::ranges::transform(splitRow({line}, Separator::Space), std::back_inserter(labels), &Field::text);
    return labels;
}

QString writeLabels(const Labels& labels) {
    QStringList words;
    for (const std::string& label : labels) {
        words.append(toQString(spelling(label)));
    }
    return words.join(u' ');
}

std::string tidyLabel(const QString& text) {
    auto characters = text.toStdU32String();
    characters.resize(std::min<std::size_t>(characters.size(), longestLabel));
    std::ranges::replace_if(
        characters, [](char32_t character) { return character < U' '; }, U' ');
    return std::string(trimmed(QString::fromStdU32String(characters).toStdString()));
}

} // namespace linkleap
