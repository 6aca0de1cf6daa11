#include "formats/import/board_import.h"
#include "formats/text/text_reader.h"

// A KMahjongg layout is a stack of layers drawn in quarter tiles. A 1 is a tile's top left quarter.
namespace linkleap {
namespace {

using namespace syntax;

class LayoutReader {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    LayoutReader(Lines lines, const Line& header) : lines_(lines), line_(header) {}

    BoardFile read() {
        const QString version = toQString(trimmed(line_->text)).toLower().section(u'-', 2);
        if (version != u"v1.0" && version != u"v1.1") {
            throw InputError(
                line_->number,
                tr("only KMahjongg layouts v1.0 and v1.1 can be read, not %1").arg(excerpt(version)));
        }
        const bool lacksK = (trimmed(line_->text).front() | ' ') != 'k';
        advance();
        while (line_ && readSize()) {
            advance();
        }
        BoardFile file{Board((width_ + 1) / 2, (height_ + 1) / 2), Format::Layout};
        if (lacksK) {
            file.notes.append(tr("The file was read as a KMahjongg layout."));
        }
        for (int y = 0; y < height_; ++y, advance()) {
            readRow(y, file.board);
        }
        for (; line_; advance()) {
            if (line_->text.find('1') != std::string_view::npos) {
                file.notes.append(tr("Only the bottom layer of the layout was read."));
                break;
            }
        }
        return file;
    }

private:
    void advance() {
        lastNumber_ = line_->number;
        do {
            line_ = lines_.nextFilled();
        } while (line_ && trimmed(line_->text).starts_with('#'));
    }

    bool readSize() {
        const std::string_view text = trimmed(line_->text);
        const char letter = static_cast<char>(text.front() | ' ');
        if (letter != 'w' && letter != 'h' && letter != 'd') {
            return false;
        }
        const std::int64_t size = parseInteger(trimmed(text.substr(1))).value_or(0);
        if (size < 1 || size > 2 * Board::maxSide) {
            throw InputError(line_->number, filled(tr("a layout's sizes are from 1 to %1, not %2"),
                                                   2 * Board::maxSide, excerpt(text)));
        }
        if (letter != 'd') {
            (letter == 'w' ? width_ : height_) = static_cast<int>(size);
        }
        return true;
    }

    void readRow(int y, Board& board) const {
        if (!line_) {
            throw InputError(lastNumber_, filled(tr("the layout ends before row %1 of %2"), y + 1, height_));
        }
        const std::string_view row = trimmed(line_->text);
        if (const std::size_t stray = row.find_first_not_of(".1234 "); stray != std::string_view::npos) {
            throw InputError(line_->number,
                             tr("a layout's row may hold only dots and the digits 1 to 4, not %1")
                                 .arg(excerpt(row.substr(stray))));
        }
        if (std::ssize(row) != width_) {
            throw InputError(line_->number,
                             filled(tr("the row is %1 wide, but the layout is %2 wide"), row.size(), width_));
        }
        for (int x = 0; x < width_; ++x) {
            if (row[x] == '1') {
                board.set({x / 2 + 1, y / 2 + 1}, Cell::undealt());
            }
        }
    }

    Lines lines_;
    std::optional<Line> line_;
    std::int64_t lastNumber_ = 0;
    // The only size that v1.0 has.
    int width_ = 32;
    int height_ = 16;
};

} // namespace

bool isLayout(std::string_view text) {
    const QString start =
        toQString(trimmed(Lines(text).nextFilled().value_or(Line()).text).substr(0, 20)).toLower();
    return start.startsWith(u"kmahjongg-layout") || start.startsWith(u"mahjongg-layout");
}

BoardFile importLayout(std::string_view text) {
    Lines lines(text);
    const Line header = *lines.nextFilled();
    return LayoutReader(lines, header).read();
}

} // namespace linkleap
