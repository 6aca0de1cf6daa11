#pragma once

#include "formats/own/board_syntax.h"
#include "linkup/rules/board.h"

#include <QCoreApplication>

namespace linkleap::syntax {

/// The `ice`, `lock` and `hidden` lines of a board file. They come before the rows whose tiles they name.
class MarkLines {
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    // Each takes what follows the colon, and throws if that is not a list of cells.
    void readIce(const Line& value);
    void readLock(const Line& value);
    void readHidden(const Line& value);

    /// Throws if a line names a cell that has no tile, or if there is ice under gravity.
    void applyTo(Board& board, LookFinder lookFor) const;

private:
    struct Listed {
        std::int64_t line;
        std::vector<Point> cells;
        std::string key{};
    };

    Listed cellsIn(const Line& value, const QString& example);

    std::vector<Listed> ice_;
    std::vector<Listed> locks_;
    std::vector<Listed> hidden_;
    std::size_t cellCount_ = 0;
    bool hidesAll_ = false;
};

/// What those lines say of a board. Each is empty where it needs no line.
struct MarkedCells {
    static MarkedCells of(const Board& board);

    std::vector<Point> ice{};
    /// By the key's label.
    std::map<std::string, std::vector<Point>> locks{};
    /// Empty too if the board hides all.
    std::vector<Point> hidden{};
};

/// "2,1 3,1"
std::string cellsText(const std::vector<Point>& cells);

} // namespace linkleap::syntax
