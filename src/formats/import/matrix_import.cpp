#include "formats/import/matrix_import.h"

#include "formats/text/knight_text.h"
#include "formats/text/text_reader.h"

#include <map>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

class MatrixImporter {
    Q_DECLARE_TR_FUNCTIONS(TourText)

public:
    explicit MatrixImporter(const Board& grid) : grid_(grid), cells_(filledPartOf(grid)) {
        for (const Point cell : cells_) {
            const Cell content = grid.at(cell);
            const auto number = content.hasFace() ? parseInteger(grid.label(content.look())) : std::nullopt;
            if (number && *number >= 0) {
                cellsOf_[*number].push_back(cell);
            } else if (content.isTile() && !stray_) {
                stray_ = cell;
            }
        }
    }

    bool looksLikeOne() const {
        const int tiles = grid_.tileCount();
        const auto singles = std::ranges::count_if(
            cellsOf_, [&](const auto& entry) { return entry.first <= tiles && entry.second.size() == 1; });
        return std::min(cells_.width(), cells_.height()) >= 3 && 4 * singles > 3 * tiles &&
               grid_.matchedLabels().empty();
    }

    TourMatrix read() const {
        if (stray_) {
            const Cell stray = grid_.at(*stray_);
            throw InputError(0,
                             filled(tr("%1 in %2 is not the number of a step; a blocked square is . or #"),
                                    excerpt(stray.hasFace() ? grid_.label(stray.look()) : std::string("?")),
                                    placeOf(*stray_)));
        }
        if (cellsOf_.empty()) {
            throw InputError(0, tr("the matrix has no numbers"));
        }
        if (cells_.area() - grid_.tileCount() > mostBlockedSquares) {
            throw InputError(0, describe(SceneFault::TooManyBlocked, Scene()));
        }
        TourMatrix matrix{{cells_.width(), cells_.height()}, {}, cellsOf_.contains(0) ? 0 : 1};
        requireEachOnce(matrix.firstNumber);
        for (const auto& [number, cells] : cellsOf_) {
            matrix.path.push_back({cells.front().x - cells_.min.x + 1, cells_.max.y - cells.front().y + 1});
        }
        return matrix;
    }

private:
    /// Without the blank rows and columns that a spreadsheet or a last comma leaves round it.
    static Rect filledPartOf(const Board& grid) {
        Rect part{grid.bounds().max, grid.bounds().min};
        for (const Point cell : grid.bounds()) {
            if (!grid.at(cell).isEmpty()) {
                part = {{std::min(part.min.x, cell.x), std::min(part.min.y, cell.y)},
                        {std::max(part.max.x, cell.x), std::max(part.max.y, cell.y)}};
            }
        }
        return part;
    }

    QString placeOf(Point cell) const {
        return filled(tr("row %1, column %2"), cell.y - cells_.min.y + 1, cell.x - cells_.min.x + 1);
    }

    void requireEachOnce(std::int64_t first) const {
        QStringList faults;
        const auto repeated =
            std::ranges::find_if(cellsOf_, [](const auto& entry) { return entry.second.size() > 1; });
        if (repeated != cellsOf_.end()) {
            faults += filled(tr("%1 is both in %2 and in %3"), repeated->first, placeOf(repeated->second[0]),
                             placeOf(repeated->second[1]));
            if (repeated->first == 0) {
                faults += tr("a blocked square is . or #");
            }
        }
        std::int64_t missing = first;
        while (cellsOf_.contains(missing)) {
            ++missing;
        }
        if (missing < first + grid_.tileCount() && (repeated == cellsOf_.end() || repeated->first != 0)) {
            faults += tr("%1 is missing").arg(missing);
        }
        if (!faults.isEmpty()) {
            throw InputError(0, tr("a tour has each number once: %1").arg(faults.join(u"; "_s)));
        }
    }

    const Board& grid_;
    Rect cells_;
    std::map<std::int64_t, std::vector<Point>> cellsOf_;
    /// The first tile that is no number.
    std::optional<Point> stray_;
};

} // namespace

ImportOptions matrixOptions(ImportOptions options) {
    options.empty = options.empty.value_or(Labels());
    options.walls = options.walls.value_or(Labels());
    options.walls->insert(options.walls->end(), {".", "#"});
    return options;
}

TourMatrix tourMatrixOf(const Board& grid) {
    return MatrixImporter(grid).read();
}

TourMatrix readTourMatrix(const Identified& input) {
    return tourMatrixOf(readBoard(input, matrixOptions()).board);
}

std::optional<TourMatrix> tourMatrixIn(const Identified& input) {
    if (input.format != Format::Grid && input.format != Format::Brackets &&
        input.format != Format::Workbook) {
        return std::nullopt;
    }
    Board grid;
    try {
        grid = readBoard(input, matrixOptions()).board;
    } catch (const InputError&) {
        return std::nullopt; // the board's reader says why, and offers other separators
    }
    const MatrixImporter importer(grid);
    return importer.looksLikeOne() ? std::optional(importer.read()) : std::nullopt;
}

} // namespace linkleap
