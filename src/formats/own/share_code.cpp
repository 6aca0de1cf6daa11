#include "formats/own/share_code.h"

#include "formats/own/board_file.h"
#include "formats/own/board_syntax.h"
#include "formats/own/packed_code.h"
#include "linkup/rules/shared_board.h"

#include <zlib.h>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr int checksumBytes = 4;

std::uint32_t checksumOf(const QByteArray& bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// Reads a code of version 1.
class Unpacker {
public:
    Unpacker(const PackedCode& code, UnpackingLimit& limit) : code_(code), limit_(limit) {}

    Board board() {
        const int width = number(1, Board::maxSide);
        Board board(width, number(1, Board::maxSide));
        const int segments = number(0, Rules::anySegments);
        board.rules.segments = segments == 0 ? Rules::anySegments : segments;
        board.rules.border = static_cast<Border>(number(0, 1));
        board.rules.gravity = allGravities[number(0, allGravities.size() - 1)];
        board.name = text();
        require(syntax::trimmed(board.name) == board.name);
        std::vector<Cell> kinds{Cell(), Cell::wall(), Cell::undealt()};
        for (int labels = number(0, board.bounds().area()); labels > 0; --labels) {
            const std::string label = text();
            require(!label.empty());
            kinds.push_back(Cell::tile(board.lookFor(label)));
        }
        readCells(board, kinds);
        const std::uint32_t checksum = checksumOf(code_.bytes.first(next_));
        for (int index = 0; index < checksumBytes; ++index) {
            require(byte() == static_cast<std::uint8_t>(checksum >> (8 * index)));
        }
        return board;
    }

private:
    void require(bool holds) const {
        if (!holds) {
            throw code_.damaged();
        }
    }

    std::uint8_t byte() {
        require(next_ < code_.bytes.size());
        return static_cast<std::uint8_t>(code_.bytes[next_++]);
    }

    int number(std::uint64_t lowest, std::uint64_t highest) {
        std::uint64_t value = 0;
        std::uint64_t part = 0x80;
        for (int shift = 0; part >= 0x80; shift += 7) {
            require(shift < 32);
            part = byte();
            value |= (part & 0x7F) << shift;
        }
        require(lowest <= value && value <= highest);
        return static_cast<int>(value);
    }

    /// Only what a board file can hold.
    std::string text() {
        const int size = number(0, 4 * longestLabel);
        require(size <= code_.bytes.size() - next_);
        const QByteArray utf8 = code_.bytes.sliced(std::exchange(next_, next_ + size), size);
        const auto isControl = [](std::uint8_t letter) { return letter < ' ' && letter != '\t'; };
        require(utf8.isValidUtf8() && std::ranges::none_of(utf8, isControl) &&
                syntax::characterCount(utf8.toStdString()) <= longestLabel);
        return utf8.toStdString();
    }

    void readCells(Board& board, const std::vector<Cell>& kinds) {
        const std::size_t area = board.bounds().area();
        for (std::size_t index = 0; index < area;) {
            const std::size_t token = number(0, 2 * kinds.size() - 1);
            const Cell cell = kinds[token / 2];
            for (int run = token % 2 == 1 ? number(2, area - index) : 1; run > 0; --run) {
                limit_.spend(1 + (cell.hasFace() ? std::ssize(board.label(cell.look())) : 1), code_.line);
                board.set(board.bounds().pointAt(index++), cell);
            }
        }
    }

    const PackedCode& code_;
    qsizetype next_ = 0;
    UnpackingLimit& limit_;
};

const QRegularExpression& codeStart() {
    static const QRegularExpression start(uR"(linkleap\d+:)"_s, QRegularExpression::CaseInsensitiveOption);
    return start;
}

const QRegularExpression& codePattern() {
    static const QRegularExpression code = PackedCode::patternFor(u"linkleap"_s);
    return code;
}

// Version 2 is the board's file, so it carries whatever settings a board may come to have.
Board boardOfCode(const PackedCode& code, UnpackingLimit& limit) {
    if (code.version == u"1") {
        return Unpacker(code, limit).board();
    }
    const QByteArray text = code.unpacked(2, limit);
    if (!text.startsWith("linkleap board ")) {
        throw code.damaged();
    }
    try {
        return readBoard(text).board;
    } catch (const InputError& error) {
        throw InputError(code.line, error.cause());
    }
}

} // namespace

QString writeShareCode(const Board& board) {
    return PackedCode::write(u"linkleap2:"_s, writeBoard(asShared(board)));
}

std::optional<QString> writeShortShareCode(const Board& board) {
    QString code = writeShareCode(board);
    return !code.isEmpty() && code.size() <= longestShortCode ? std::optional(std::move(code)) : std::nullopt;
}

qsizetype countShareCodes(const QString& text) {
    return text.count(codeStart());
}

std::optional<Board> readShareCode(const QString& text, std::optional<qsizetype> packedBytes) {
    const QRegularExpressionMatch code = codePattern().match(text);
    UnpackingLimit limit(packedBytes.value_or(code.capturedLength()));
    return code.hasMatch() ? std::optional(boardOfCode({code, text}, limit)) : std::nullopt;
}

std::vector<Board> readShareCodes(const QString& text) {
    std::vector<Board> boards;
    UnpackingLimit limit(text.size());
    for (const QRegularExpressionMatch& start : codeStart().globalMatch(text)) {
        Board board = boardOfCode({codePattern().match(text, start.capturedStart()), text}, limit);
        if (std::ranges::find(boards, board) == boards.end()) { // a reply quotes the mail that it answers
            boards.push_back(std::move(board));
        }
    }
    return boards;
}

} // namespace linkleap
