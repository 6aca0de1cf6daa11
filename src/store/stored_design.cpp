#include "store/stored_design.h"

#include "formats/own/board_file.h"
#include "formats/own/pack_file.h"
#include "formats/text/files.h"
#include "store/level_id.h"

namespace linkleap {
namespace {

/// It is above a board. It is under a pack, which must start as one to be known by its first bytes.
constexpr QByteArrayView pathComment = "// file: ";

QString pathInComment(const QByteArray& line) {
    return line.startsWith(pathComment)
               ? QString::fromUtf8(QByteArray::fromPercentEncoding(line.mid(pathComment.size())))
               : QString();
}

} // namespace

StoredDesign StoredDesign::read(const QByteArray& bytes) {
    const QByteArray firstLine = bytes.left(bytes.indexOf('\n'));
    if (isPackFile(firstLine)) {
        return {Design::of(readPack(firstLine), levelIdOf), pathInComment(bytes.mid(firstLine.size() + 1))};
    }
    return {Design::of(readBoard(bytes).board), pathInComment(firstLine)};
}

QByteArray StoredDesign::write() const {
    const QByteArray comment = pathComment.toByteArray() + path.toUtf8().toPercentEncoding("/ :");
    const Pack pack = design.pack ? design.finished() : Pack();
    return pack.levels.empty() ? comment + '\n' + writeBoard(*design.board()) : writePack(pack) + comment;
}

std::optional<Design> designSavedAt(const QString& path) {
    try {
        const Identified input = path.isEmpty() ? Identified{Format::Grid} : identify(readFile(path));
        if (input.format == Format::Pack) {
            return Design::of(readPack(input.text), levelIdOf);
        }
        return input.format == Format::Board ? std::optional(Design::of(readBoard(input, {}).board))
                                             : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace linkleap
