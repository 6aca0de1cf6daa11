#pragma once

#include "board/tiles/tile_painter.h"
#include "formats/judge/judge_file.h"
#include "shell/grid/grid_view.h"
#include "solver/link_searches.h"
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
    /// Draws a search up to that round, in place of the answer. Counts above those of `least` are marked.
    /// Without a search, the answer is drawn again.
    void showSearch(std::shared_ptr<const LinkSearch> search, std::shared_ptr<const DistanceField> least = {},
                    std::int64_t round = 0);
    void fitBoard();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTiles(QPainter& painter, Rect cells);
    void paintCoordinates(QPainter& painter) const;
    void paintSearch(QPainter& painter) const;
    void paintLink(QPainter& painter, const std::optional<Route>& link) const;

    std::shared_ptr<const JudgeBoard> board_;
    std::optional<Pair> pair_;
    std::optional<RouteAnswer> answer_;
    std::shared_ptr<const LinkSearch> search_;
    std::shared_ptr<const DistanceField> least_;
    std::int64_t round_ = 0;
    TilePainter tiles_;
};

} // namespace linkleap
