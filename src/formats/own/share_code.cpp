#include "formats/own/share_code.h"

#include "formats/identify.h"
#include "formats/own/board_file.h"
#include "formats/own/board_settings.h"
#include "formats/own/board_syntax.h"
#include "formats/text/rule_names.h"
#include "formats/text/zlib_stream.h"

#include <QRegularExpression>

#include <zlib.h>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// A cell's number is its index here, or the next number after these for the first label, and so on.
constexpr std::array plainCells{Cell(), Cell::wall(), Cell::undealt()};
constexpr int checksumBytes = 4;

std::uint32_t checksumOf(const QByteArray& bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

InputError damagedCode(std::int64_t line) {
    return {line, QCoreApplication::translate(
                      "ShareCode", "the share code is damaged or cut short: copy the whole of it again")};
}

// Version 2 is the board's file as a zlib stream, which has its own checksum and end. So it carries whatever
// settings a board may come to have.

Board inflatedBoard(QByteArray bytes, std::int64_t line) {
    const QByteArray text = inflated(std::move(bytes), largestOwnFile);
    if (!text.startsWith("linkleap board ")) {
        throw damagedCode(line);
    }
    try {
        return readBoard(text).board;
    } catch (const InputError& error) {
        throw InputError(line, error.cause());
    }
}

class Packer {
public:
    /// Seven bits to a byte, the lowest first. The top bit says that more follow.
    void number(std::size_t value) {
        for (; value >= 0x80; value >>= 7) {
            bytes_ += static_cast<char>(value | 0x80);
        }
        bytes_ += static_cast<char>(value);
    }

    void text(const std::string& value) {
        number(value.size());
        bytes_ += QByteArray::fromStdString(value);
    }

    QByteArray sealed() && {
        const std::uint32_t checksum = checksumOf(bytes_);
        for (int byte = 0; byte < checksumBytes; ++byte) {
            bytes_ += static_cast<char>(checksum >> (8 * byte));
        }
        return bytes_;
    }

private:
    QByteArray bytes_;
};

class Unpacker {

public:
    Unpacker(QByteArray bytes, std::int64_t line) : bytes_(std::move(bytes)), line_(line) {}

    Board board() {
        const int width = number(1, Board::maxSide);
        Board board(width, number(1, Board::maxSide));
        const int segments = number(0, Rules::anySegments);
        board.rules.segments = segments == 0 ? Rules::anySegments : segments;
        board.rules.border = static_cast<Border>(number(0, 1));
        board.rules.gravity = allGravities[number(0, allGravities.size() - 1)];
        require(!needsVersionTwo(board.rules));
        board.name = text();
        require(syntax::trimmed(board.name) == board.name);
        for (Look look = 0, looks = number(0, board.bounds().area()); look < looks; ++look) {
            const std::string label = text();
            require(!label.empty() && board.lookFor(label) == look);
        }
        readCells(board);
        const std::uint32_t checksum = checksumOf(bytes_.first(next_));
        for (int index = 0; index < checksumBytes; ++index) {
            require(byte() == static_cast<std::uint8_t>(checksum >> (8 * index)));
        }
        return board;
    }

private:
    void require(bool holds) const {
        if (!holds) {
            throw damagedCode(line_);
        }
    }

    std::uint8_t byte() {
        require(next_ < bytes_.size());
        return static_cast<std::uint8_t>(bytes_[next_++]);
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
        require(size <= bytes_.size() - next_);
        const QByteArray utf8 = bytes_.sliced(std::exchange(next_, next_ + size), size);
        const auto isControl = [](std::uint8_t letter) { return letter < ' ' && letter != '\t'; };
        require(utf8.isValidUtf8() && std::ranges::none_of(utf8, isControl) &&
                syntax::characterCount(utf8.toStdString()) <= longestLabel);
        return utf8.toStdString();
    }

    void readCells(Board& board) {
        const std::size_t area = board.bounds().area();
        for (std::size_t index = 0; index < area;) {
            const std::size_t token = number(0, 2 * (plainCells.size() + board.labels().size()) - 1);
            const std::size_t kind = token / 2;
            const Cell cell = kind < plainCells.size()
                                  ? plainCells[kind]
                                  : Cell::tile(static_cast<Look>(kind - plainCells.size()));
            for (int run = token % 2 == 1 ? number(2, area - index) : 1; run > 0; --run) {
                board.set(board.bounds().pointAt(index++), cell);
            }
        }
    }

    QByteArray bytes_;
    qsizetype next_ = 0;
    std::int64_t line_;
};

const QRegularExpression& codeStart() {
    static const QRegularExpression start(uR"(linkleap\d+:)"_s, QRegularExpression::CaseInsensitiveOption);
    return start;
}

/// White space and a mail's quote marks may interrupt a code. What follows its end is ignored.
const QRegularExpression& codePattern() {
    static const QRegularExpression code(uR"(linkleap(\d+):([A-Z0-9+/\s>]*+))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return code;
}

Board boardOfCode(const QRegularExpressionMatch& code, const QString& text) {
    const std::int64_t line = 1 + QStringView(text).first(code.capturedStart()).count(u'\n');
    QByteArray bytes = QByteArray::fromBase64(code.capturedView(2).toLatin1());
    if (code.capturedView(1) == u"1") {
        return Unpacker(std::move(bytes), line).board();
    }
    if (code.capturedView(1) == u"2") {
        return inflatedBoard(std::move(bytes), line);
    }
    throw InputError(line, QCoreApplication::translate("ShareCode", "the share code is of version %1: it "
                                                                    "needs a newer Linkleap")
                               .arg(excerpt(code.capturedView(1))));
}

QByteArray packed(const Board& board) {
    // Labels are numbered as they first appear, so equal boards have equal codes.
    Board used;
    std::vector<std::size_t> kinds;
    for (const Point at : board.bounds()) {
        const Cell cell = board.at(at);
        kinds.push_back(cell.hasFace() ? plainCells.size() + used.lookFor(board.label(cell.look()))
                                       : std::ranges::find(plainCells, cell) - plainCells.begin());
    }
    Packer packer;
    packer.number(board.width());
    packer.number(board.height());
    packer.number(board.rules.segments == Rules::anySegments ? 0 : board.rules.segments);
    packer.number(static_cast<std::size_t>(board.rules.border));
    packer.number(static_cast<std::size_t>(board.rules.gravity));
    packer.text(board.name);
    packer.number(used.labels().size());
    for (const std::string& label : used.labels()) {
        packer.text(label);
    }
    for (auto run = kinds.begin(); run != kinds.end();) {
        const auto end = std::find_if(run, kinds.end(), [&](std::size_t kind) { return kind != *run; });
        packer.number(2 * *run + (end - run > 1 ? 1 : 0));
        if (end - run > 1) {
            packer.number(end - run);
        }
        run = end;
    }
    return std::move(packer).sealed();
}

} // namespace

QString writeShareCode(const Board& board) {
    const bool isNew = needsVersionTwo(board);
    const QByteArray bytes = isNew ? deflated(writeBoard(board)) : packed(board);
    // Not the URL-safe alphabet: chat programs take its underscores for emphasis.
    return (isNew ? u"linkleap2:"_s : u"linkleap1:"_s) +
           QString::fromLatin1(bytes.toBase64(QByteArray::OmitTrailingEquals));
}

std::optional<QString> writeShortShareCode(const Board& board) {
    QString code = writeShareCode(board);
    return code.size() <= longestShortCode ? std::optional(std::move(code)) : std::nullopt;
}

qsizetype countShareCodes(const QString& text) {
    return text.count(codeStart());
}

std::optional<Board> readShareCode(const QString& text) {
    const QRegularExpressionMatch code = codePattern().match(text);
    return code.hasMatch() ? std::optional(boardOfCode(code, text)) : std::nullopt;
}

std::vector<Board> readShareCodes(const QString& text) {
    std::vector<Board> boards;
    for (const QRegularExpressionMatch& start : codeStart().globalMatch(text)) {
        Board board = boardOfCode(codePattern().match(text, start.capturedStart()), text);
        if (std::ranges::find(boards, board) == boards.end()) { // a reply quotes the mail that it answers
            boards.push_back(std::move(board));
        }
    }
    return boards;
}

} // namespace linkleap
