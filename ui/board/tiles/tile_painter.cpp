#include "board/tiles/tile_painter.h"

#include "linkup/session/flowers.h"

#include <QPainter>

using namespace std::chrono_literals;

namespace linkleap {
namespace {

constexpr std::int64_t mostPixelsKept = 16'000'000;
/// A frame draws this many new faces however slow the machine is, and more while it has time.
constexpr int facesInEveryFrame = 10;
constexpr auto drawingTimeInFrame = 8ms;

std::int64_t pixelsIn(const QPixmap& pixmap) {
    return std::int64_t{pixmap.width()} * pixmap.height();
}

} // namespace

TilePainter::TilePainter() : wanted_(&TileSet::chosen()), set_(wanted_), hasStandIns_(set_->isLoading()) {}

void TilePainter::setLooks(const Board& board) {
    needsFlowers_ = hasMatchingFlowers(board);
    setTileSet(*wanted_);
    setLabels(board.labels(), board.show, board.pictures);
}

void TilePainter::setLabels(const std::vector<std::string>& labels, Show show, const OwnPictures& pictures) {
    if (labels_ == labels && show_ == show && pictures_ == pictures) {
        return;
    }
    labels_ = labels;
    show_ = show;
    pictures_ = pictures;
    const std::vector<FaceLook> before = std::exchange(looks_, chooseLooks(labels_, *set_, show_, pictures_));
    std::erase_if(images_, [&](const auto& entry) {
        const int face = entry.first.first;
        const bool changed = face >= 0 && (face >= std::ssize(looks_) || looks_[face] != before[face]);
        pixelsKept_ -= changed ? pixelsIn(entry.second) : 0;
        return changed;
    });
}

void TilePainter::setTileSet(TileSet& wanted) {
    wanted_ = &wanted;
    TileSet& set =
        needsFlowers_ && wanted_ == &TileSet::pictures() ? TileSet::named(QStringLiteral("mahjong")) : wanted;
    if (set_ != &set || hasStandIns_ != set.isLoading()) {
        set_ = &set;
        hasStandIns_ = set.isLoading();
        looks_ = chooseLooks(labels_, *set_, show_, pictures_);
        forgetImages();
    }
}

double TilePainter::aspectFor(const Board& board) const {
    const auto isPicture = [](const FaceLook& look) { return look.kind == FaceLook::Kind::Picture; };
    return board.show != Show::Text && std::ranges::all_of(looks_, isPicture) ? set_->aspect()
                                                                              : tileAspectOf(board);
}

void TilePainter::forgetImages() {
    images_.clear();
    pixelsKept_ = 0;
}

void TilePainter::beginFrame() {
    frame_ = Frame{QDeadlineTimer(drawingTimeInFrame, Qt::PreciseTimer)};
}

bool TilePainter::endFrame() {
    const std::optional<Frame> ended = std::exchange(frame_, std::nullopt);
    return !ended || ended->isComplete;
}

bool TilePainter::hasTimeForFace() {
    if (frame_ && ++frame_->facesDrawn > facesInEveryFrame && frame_->deadline.hasExpired()) {
        frame_->isComplete = false;
    }
    return !frame_ || frame_->isComplete;
}

template <class Draw>
const QPixmap& TilePainter::kept(Key key, QSize size, Draw draw) {
    QPixmap& pixmap = images_[key];
    if (pixmap.size() != size) {
        pixelsKept_ -= pixelsIn(pixmap);
        pixmap = draw();
        pixelsKept_ += pixelsIn(pixmap);
    }
    return pixmap;
}

const QPixmap& TilePainter::image(Cell cell, QSize size, TileState state) {
    if (pixelsKept_ > mostPixelsKept) {
        forgetImages();
        frame_.reset(); // or a view that needs more than can be kept would never be complete
    }
    if (!cell.hasFace()) {
        return kept({cell.isWall() ? wall : undealt, state}, size,
                    [&] { return drawFaceless(cell, size, state); });
    }
    const auto blankTile = [&]() -> const QPixmap& {
        const bool isPicture = looks_[cell.look()].kind == FaceLook::Kind::Picture;
        return kept({isPicture ? blankOfSet : blankForWords, state}, size,
                    [&] { return drawBlankTile(size, state, isPicture ? *set_ : TileSet::pictures()); });
    };
    const Key key{cell.look(), state};
    if (const QPixmap& old = images_[key]; old.size() == size || !hasTimeForFace()) {
        return old.isNull() ? blankTile() : old;
    }
    return kept(key, size, [&] { return drawFaceOn(blankTile(), looks_[cell.look()], *set_); });
}

void TilePainter::paint(QPainter& painter, Cell cell, const QRectF& area, TileState state) {
    if (cell.isEmpty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    if (area.height() * ratio < smallestDetailed) {
        painter.fillRect(area, QColor(colourOf(cell, state)));
        return;
    }
    // Set on whole device pixels, so that an image of the right size is copied and not resampled.
    const QSize size(static_cast<int>(area.width() * ratio + 0.01),
                     static_cast<int>(area.height() * ratio + 0.01));
    const QPointF corner(std::floor(area.left() * ratio + 0.5) / ratio,
                         std::floor(area.top() * ratio + 0.5) / ratio);
    const QPixmap& pixmap = image(cell, size, state);
    painter.drawPixmap(QRectF(corner, QSizeF(size) / ratio), pixmap, pixmap.rect());
}

QRgb TilePainter::colourOf(Cell cell, TileState state) const {
    if (cell.isEmpty()) {
        return 0;
    }
    if (cell.hasFace() && state == TileState::Plain && looks_[cell.look()].slot >= 0) {
        return set_->colour(looks_[cell.look()].slot % set_->size());
    }
    return flatColourOf(cell, state);
}

QString TilePainter::describe(Cell cell) const {
    if (cell.isEmpty()) {
        return tr("empty");
    }
    if (!cell.hasFace()) {
        return cell.isWall() ? tr("wall") : tr("tile to be dealt");
    }
    const FaceLook& look = looks_[cell.look()];
    if (!look.text.isEmpty() || look.slot < 0) {
        return look.text;
    }
    const QString name = set_->name(look.slot % set_->size());
    return look.slot < set_->size() ? name : tr("%1 (mark %2)").arg(name).arg(look.slot / set_->size());
}

QPixmap boardThumbnail(const Board& board, QSize size, double devicePixelRatio, bool hideFaces) {
    QPixmap thumbnail(size * devicePixelRatio);
    thumbnail.fill(Qt::transparent);
    TilePainter tiles;
    if (!hideFaces) {
        tiles.setLooks(board);
    }
    const double aspect = tiles.aspectFor(board);
    double side = std::min({thumbnail.width() / std::max(1.0, aspect * board.width()),
                            thumbnail.height() / std::max(1.0, 1.0 * board.height()), 40 * devicePixelRatio});
    side = side >= 3 ? std::floor(side) : side;
    const double width = side >= 3 ? std::floor(side * aspect) : side * aspect;
    const QPointF origin =
        QRectF(thumbnail.rect()).center() - QPointF(board.width() * width, board.height() * side) / 2;
    const double gap = side >= 3 && side < TilePainter::smallestDetailed ? 1 : 0;
    QPainter painter(&thumbnail);
    for (const Point cell : board.bounds()) {
        const QPointF corner =
            origin + QPointF(static_cast<double>(cell.x - 1) * width, static_cast<double>(cell.y - 1) * side);
        tiles.paint(painter, hideFaces && board.at(cell).isTile() ? Cell::undealt() : board.at(cell),
                    QRectF(corner, QSizeF(width - gap, side - gap)));
    }
    painter.end();
    thumbnail.setDevicePixelRatio(devicePixelRatio);
    return thumbnail;
}

} // namespace linkleap
