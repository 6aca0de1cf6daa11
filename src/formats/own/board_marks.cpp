#include "formats/own/board_marks.h"

#include "formats/text/input_error.h"
#include "formats/text/wording.h"
#include "knight/notation.h"
#include "linkup/rules/traits.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkleap::syntax {
namespace {

/// In all the lines together: enough for ice, a face down and two locks on every tile of the largest board.
constexpr std::size_t mostMarkedCells = 4 * Board::maxSide * Board::maxSide;

} // namespace

MarkLines::Listed MarkLines::cellsIn(const Line& value, const QString& example) {
    // As a Chinese keyboard types them.
    const std::string text = toQString(value.text).normalized(QString::NormalizationForm_KC).toStdString();
    cellCount_ += std::ranges::count(text, ',');
    if (cellCount_ > mostMarkedCells) {
        throw InputError(
            value.number,
            tr("a board's ice, lock and hidden lines name at most %1 cells").arg(mostMarkedCells));
    }
    // A chess square would be read too, but its ranks count from the other end.
    const bool hasLetters =
        std::ranges::any_of(toQString(text), [](QChar letter) { return letter.isLetter(); });
    auto parsed = parsePoints(hasLetters ? std::string_view() : text);
    auto* cells = std::get_if<std::vector<Point>>(&parsed);
    if (cells == nullptr || cells->empty()) {
        throw InputError(
            value.number,
            tr("this needs cells, each as its column and its row from 1, as in: %1").arg(example));
    }
    return {value.number, std::move(*cells)};
}

void MarkLines::readIce(const Line& value) {
    ice_.push_back(cellsIn(value, u"ice: 2,1 3,1"_s));
}

void MarkLines::readLock(const Line& value) {
    // The label ends at the first space that is outside its quotes.
    std::size_t end = 0;
    for (bool isQuoted = false;
         end < value.text.size() && (isQuoted || leadingSpace(value.text.substr(end)) == 0); ++end) {
        isQuoted = isQuoted != (value.text[end] == '"' && value.text.front() == '"');
    }
    Listed lock = cellsIn({value.text.substr(end), value.number}, u"lock: key 2,1 3,1"_s);
    Field key = splitRow({value.text.substr(0, end), value.number}, Separator::Space).front();
    requireLabel(key, value);
    lock.key = std::move(key.text);
    locks_.push_back(std::move(lock));
}

void MarkLines::readHidden(const Line& value) {
    if (toQString(value.text).compare(u"all", Qt::CaseInsensitive) == 0) {
        hidesAll_ = true;
    } else {
        hidden_.push_back(cellsIn(value, u"hidden: 2,1 3,1"_s));
    }
}

void MarkLines::applyTo(Board& board, LookFinder lookFor) const {
    if (!ice_.empty() && !tilesStayPut(board.rules)) {
        throw InputError(ice_.front().line, tr("ice needs gravity: none"));
    }
    std::map<Point, Marks> marks;
    const auto marksOf = [&](const Listed& listed, Point cell) -> Marks& {
        if (!board.at(cell).isTile()) {
            const QString cause =
                board.bounds().contains(cell) ? tr("there is no tile at %1") : tr("%1 is outside the board");
            throw InputError(listed.line, cause.arg(toQString(pointText(cell))));
        }
        return marks[cell];
    };
    for (const Listed& listed : ice_) {
        std::ranges::for_each(listed.cells, [&](Point cell) { marksOf(listed, cell).isIced = true; });
    }
    for (const Listed& listed : locks_) {
        const Look key = (board.*lookFor)(listed.key);
        std::ranges::for_each(listed.cells, [&](Point cell) { marksOf(listed, cell).keys.push_back(key); });
    }
    for (const Listed& listed : hidden_) {
        std::ranges::for_each(listed.cells, [&](Point cell) { marksOf(listed, cell).isHidden = true; });
    }
    for (auto& [cell, found] : marks) {
        board.setMarks(cell, std::move(found));
    }
    board.hidesAll = hidesAll_;
}

MarkedCells MarkedCells::of(const Board& board) {
    MarkedCells marked;
    for (const Point cell : board.markedTiles()) {
        if (board.isIced(cell)) {
            marked.ice.push_back(cell);
        }
        for (const Look key : board.marksAt(cell).keys) {
            marked.locks[board.label(key)].push_back(cell);
        }
        if (board.isHidden(cell) && !board.hidesAll) {
            marked.hidden.push_back(cell);
        }
    }
    return marked;
}

std::string cellsText(const std::vector<Point>& cells) {
    std::string text;
    for (const Point cell : cells) {
        text.append(text.empty() ? 0 : 1, ' ').append(pointText(cell));
    }
    return text;
}

} // namespace linkleap::syntax
