#include "formats/document.h"

#include "formats/game_file.h"
#include "formats/picture_file.h"
#include "formats/scene_file.h"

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
        if (input.format == Format::Grid &&
            (input.text.firstGuessedLine > 0 || readsWithSomeSeparator(input))) {
            return UnclearImport{error};
        }
        throw;
    }
}

} // namespace

Document readDocument(const QByteArray& bytes, const ImportOptions& options) {
    std::optional<Identified> input;
    try {
        input = identify(bytes, options.encoding);
    } catch (const EncodingError& error) {
        return UnclearImport{error};
    }
    switch (formatToRead(*input, options)) {
    case Format::Game:
        return readGame(input->text);
    case Format::Scene:
        return readScene(input->text.utf8);
    case Format::Picture:
        return BoardFile{.board = readBoardPicture(bytes), .format = Format::Picture};
    case Format::LinkJudge:
        return readJudgeInput(input->text.view());
    case Format::KnightJudge:
        return readKnightCases(input->text.utf8);
    default:
        return readBoardDocument(*input, options);
    }
}

} // namespace linkleap
