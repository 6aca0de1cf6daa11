#include "designer/judge/judge_view.h"

#include "board/view/cell_tint.h"
#include "designer/canvas/link_drawing.h"
#include "solver/geometry.h"

namespace linkleap {

JudgeView::JudgeView() : GridView(Camera::YAxis::Down, nullptr) {
    setAccessibleName(tr("Board"));
    setZoomRange(0.2, 160);
    setFitMargins({36, 36, 16, 30});
}

void JudgeView::showBoard(std::shared_ptr<const JudgeBoard> board) {
    board_ = std::move(board);
    showPair({}, {});
    setExtent(board_->bounds());
    fitBoard();
}

void JudgeView::showPair(std::optional<Pair> pair, std::optional<RouteAnswer> answer) {
    pair_ = pair;
    answer_ = std::move(answer);
    update();
}

void JudgeView::showSearch(std::shared_ptr<const LinkSearch> search,
                           std::shared_ptr<const DistanceField> least, std::int64_t round) {
    search_ = std::move(search);
    least_ = std::move(least);
    round_ = round;
    update();
}

void JudgeView::fitBoard() {
    fit(board_->bounds().grown(1), 80);
}

void JudgeView::paintTiles(QPainter& painter, Rect cells) {
    if (camera().cellSize() >= 12) {
        for (const Point cell : cells) {
            tiles_.paint(painter, board_->terrain.isOpen(cell) ? Cell() : Cell::undealt(),
                         camera().rectOf(cell));
        }
        return;
    }
    const QRgb tile = tiles_.colourOf(Cell::undealt());
    tintCells(painter, cells, camera(), [&](Point cell) { return board_->terrain.isOpen(cell) ? 0 : tile; });
}

// They lie along the board's top and left, or along the view's if those are out of sight.
void JudgeView::paintCoordinates(QPainter& painter) const {
    constexpr double room = 34;
    Coord spacing = 1;
    for (int grown = 0; static_cast<double>(spacing) * camera().cellSize() < (spacing == 1 ? 20 : 40);
         ++grown) {
        spacing *= grown % 2 == 0 ? 5 : 2;
    }
    const Rect cells = visibleCells().intersected(board_->bounds());
    const QRectF mat = camera().rectOf(board_->bounds().grown(1));
    const QRectF top(0, std::max(0.0, mat.top() - 22), width(), 20);
    const QRectF left(std::max(0.0, mat.left() - room - 2), 0, room, height());
    painter.setFont(font());
    painter.setPen(theme().mutedText);
    for (const QRectF& band : {top, left}) {
        painter.fillRect(band, theme().table);
    }
    for (Coord x = -floorDiv(-cells.min.x, spacing) * spacing; x <= cells.max.x; x += spacing) {
        painter.drawText(QRectF(camera().centreOf({x, 0}).x() - room, top.top(), 2 * room, top.height()),
                         Qt::AlignCenter, QString::number(x));
    }
    for (Coord y = -floorDiv(-cells.min.y, spacing) * spacing; y <= cells.max.y; y += spacing) {
        painter.drawText(QRectF(left.left(), camera().centreOf({0, y}).y() - 10, room - 4, 20),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(y));
    }
}

void JudgeView::paintSearch(QPainter& painter) const {
    const Rect cells = visibleCells().intersected(search_->rounds.window());
    const auto isReached = [&](Point cell) {
        return search_->rounds.at(cell) > 0 && search_->rounds.at(cell) <= round_ &&
               board_->terrain.isOpen(cell);
    };
    const auto isTooHigh = [&](Point cell) { return search_->segments.at(cell) > least_->at(cell); };
    const auto tintOf = [&](Point cell) {
        const double strength =
            search_->rounds.at(cell) == round_ && round_ < search_->lastRound ? 0.45 : 0.16;
        return withAlpha(isTooHigh(cell) ? theme().danger : theme().accent, strength);
    };
    const double size = camera().cellSize();
    if (size < 16) {
        tintCells(painter, cells, camera(),
                  [&](Point cell) { return isReached(cell) ? qPremultiply(tintOf(cell).rgba()) : 0; });
    }
    for (const Point cell : cells) {
        if (size >= 16 && isReached(cell)) {
            const QRectF plate = boxAround(camera().centreOf(cell), size * 0.45);
            useInk(painter, Qt::NoPen, theme().card);
            painter.drawRoundedRect(plate, size * 0.2, size * 0.2);
            painter.setBrush(tintOf(cell));
            painter.drawRoundedRect(plate, size * 0.2, size * 0.2);
            // In a corner, clear of the link.
            setTextSize(painter, std::clamp(qRound(size * 0.3), 9, 20), true);
            painter.setPen(isTooHigh(cell) ? theme().danger : theme().text);
            painter.drawText(plate.adjusted(size * 0.1, size * 0.03, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                             QString::number(search_->segments.at(cell)));
        }
    }
    if (round_ >= search_->lastRound) {
        paintLink(painter, search_->link);
    }
}

void JudgeView::paintLink(QPainter& painter, const std::optional<Route>& link) const {
    paintLinkAnswer(painter, *this, link, pair_->second, [this](Point cell) {
        return search_ ? search_->rounds.window().contains(cell)
                       : board_->bounds().contains(cell) && !board_->terrain.isOpen(cell);
    });
}

void JudgeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().table);
    if (!board_) {
        return;
    }
    const double size = camera().cellSize();
    const QRectF nearView = QRectF(rect()).adjusted(-size, -size, size, size);
    useInk(painter, Qt::NoPen, theme().mat);
    painter.drawRoundedRect(camera().rectOf(board_->bounds().grown(1)).intersected(nearView), size / 2,
                            size / 2);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintTiles(painter, visibleCells().intersected(board_->bounds()));
    if (pair_) {
        paintPickedTile(painter, *this, pair_->first);
        paintPickedTile(painter, *this, pair_->second);
    }
    paintCoordinates(painter);
    if (search_ && pair_) {
        paintSearch(painter);
    } else if (answer_ && answer_->decided) {
        paintLink(painter, answer_->route);
    }
    paintCursor(painter);
}

} // namespace linkleap
