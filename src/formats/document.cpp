#include "formats/document.h"

#include "formats/import/matrix_import.h"
#include "formats/lists/pair_list.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/picture_file.h"
#include "formats/own/scene_file.h"
#include "formats/own/share_code.h"

namespace linkleap {
namespace {

bool readsWithSomeSeparator(const Identified& input) {
    const auto readsWith = [&](Separator separator) {
        try {
            readBoard(input, {.separator = separator, .hasTitle = false});
            return true;
        } catch (const InputError&) {
            return false;
        }
    };
    return readsWith(Separator::OneColumn) || readsWith(Separator::None) ||
           std::ranges::any_of(writtenSeparators, readsWith);
}

Document readBoardDocument(const Identified& input, const ImportOptions& options) {
    try {
        return readBoard(input, options);
    } catch (const InputError& error) {
        if (input.sheets.size() > 1 || (input.format == Format::Grid && readsWithSomeSeparator(input))) {
            return UnclearImport{error};
        }
        throw;
    }
}

/// Several codes make a pack.
Document readShared(const QString& text) {
    if (const auto codes = countShareCodes(text); codes > 1) {
        checkLevelCount(codes);
    }
    std::vector<Board> boards = readShareCodes(text);
    Pack pack;
    for (const Board& board : boards) {
        if (board.tileCount() > 0) {
            pack.levels.push_back({board});
        }
    }
    if (pack.levels.size() > 1) {
        return pack;
    }
    return BoardFile{pack.levels.empty() ? boards.front() : pack.levels.front().board, Format::ShareCode};
}

} // namespace

Document readDocument(const QByteArray& bytes, const ImportOptions& options) {
    const Identified input = identify(bytes, options.encoding, options.sheet);
    switch (formatToRead(input, options)) {
    case Format::Game:
        return input.isChallenge ? Document(Challenge{readGame(input.text)}) : readGame(input.text);
    case Format::ShareCode:
        return readShared(QString::fromUtf8(input.text.utf8));
    case Format::Pack:
    case Format::Page:
        return std::visit([](auto content) { return Document(std::move(content)); },
                          readBoardOrPack(input, options));
    case Format::Fen:
        return FenPosition::in(QString::fromUtf8(input.text.utf8)).value();
    case Format::Scene:
        return readScene(input.text.utf8);
    case Format::Picture:
        return BoardFile{.board = readBoardPicture(bytes), .format = Format::Picture};
    case Format::LinkJudge:
        return readJudgeInput(input.text.view());
    case Format::KnightJudge:
        return readKnightCases(input.text.utf8);
    default:
        if (auto matrix = options.isBoard || options.separator ? std::nullopt : tourMatrixIn(input)) {
            return *std::move(matrix);
        }
        if (!options.isBoard && looksLikeList(input)) {
            return ListFile{bytes, options.encoding};
        }
        return readBoardDocument(input, options);
    }
}

} // namespace linkleap
