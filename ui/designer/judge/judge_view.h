#pragma once

#include "board/tiles/tile_painter.h"
#include "formats/judge/judge_file.h"
#include "shell/grid/grid_view.h"
#include "solver/routes/search.h"

namespace linkleap {

/// Draws a board of a POJ 1101 input, which may be far larger than a Board, with one of its pairs.
class JudgeView : public GridView {
    Q_OBJECT

public:
    JudgeView();

    void showBoard(std::shared_ptr<const JudgeBoard> board);
    void showPair(std::optional<Pair> pair, std::optional<RouteAnswer> answer);
    const std::optional<RouteAnswer>& answer() const { return answer_; }
    void fitBoard();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTiles(QPainter& painter, Rect cells);

    std::shared_ptr<const JudgeBoard> board_;
    std::optional<Pair> pair_;
    std::optional<RouteAnswer> answer_;
    TilePainter tiles_;
};

} // namespace linkleap
