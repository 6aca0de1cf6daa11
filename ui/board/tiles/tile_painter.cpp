#include "board/tiles/tile_painter.h"

#include "board/view/cell_tint.h"
#include "formats/text/wording.h"
#include "linkup/rules/marks.h"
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
    setFlowersMatch(hasMatchingFlowers(board));
    setLabels(board.labels(), board.show, board.pictures);
    keys_ = keysInPlay(board);
}

void TilePainter::setFlowersMatch(bool match) {
    const bool changes = std::exchange(needsFlowers_, match) != match;
    setTileSet(*wanted_);
    if (changes) {
        looks_ = chosenLooks();
        forgetImages();
    }
}

std::vector<FaceLook> TilePainter::chosenLooks() const {
    std::vector<FaceLook> looks = chooseLooks(labels_, *set_, show_, pictures_);
    return needsFlowers_ ? looks : withFlowersLast(std::move(looks), *set_);
}

void TilePainter::setLabels(const std::vector<std::string>& labels, Show show, const OwnPictures& pictures) {
    if (labels_ == labels && show_ == show && pictures_ == pictures) {
        return;
    }
    labels_ = labels;
    show_ = show;
    pictures_ = pictures;
    const std::vector<FaceLook> before = std::exchange(looks_, chosenLooks());
    std::erase_if(images_, [&](const auto& entry) {
        const int face = std::get<int>(entry.first);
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
        looks_ = chosenLooks();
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

/// Words and `?` stand on blocks, whatever the set.
TileSet& TilePainter::bodyOf(Cell cell) const {
    return cell.hasFace() && looks_[cell.look()].kind == FaceLook::Kind::Picture ? *set_
                                                                                 : TileSet::pictures();
}

const QPixmap& TilePainter::bareImage(Cell cell, QSize size, TileState state) {
    if (!cell.hasFace()) {
        return kept({cell.isWall() ? wall : undealt, state, {}}, size,
                    [&] { return drawFaceless(cell, size, state); });
    }
    const auto blankTile = [&]() -> const QPixmap& {
        return kept({&bodyOf(cell) == set_ ? blankOfSet : blankForWords, state, {}}, size,
                    [&] { return drawBlankTile(size, state, bodyOf(cell)); });
    };
    const Key key{cell.look(), state, {}};
    if (const QPixmap& old = images_[key]; old.size() == size || !hasTimeForFace()) {
        return old.isNull() ? blankTile() : old;
    }
    return kept(key, size, [&] { return drawFaceOn(blankTile(), looks_[cell.look()], *set_); });
}

const QPixmap& TilePainter::image(Cell cell, QSize size, TileState state, Dress dress) {
    if (pixelsKept_ > mostPixelsKept) {
        forgetImages();
        frame_.reset(); // or a view that needs more than can be kept would never be complete
    }
    if (dress.hiding == Dress::Hiding::FaceDown) {
        // All backs have one body, or a word could be told from a picture.
        TileSet& body = show_ == Show::Text ? TileSet::pictures() : *set_;
        return kept({&body == set_ ? blankOfSet : blankForWords, state, dress}, size,
                    [&] { return drawDressOn(drawBlankTile(size, state, body), dress, body); });
    }
    const QPixmap& bare = bareImage(cell, size, state);
    if (dress == Dress()) {
        return bare;
    }
    const Key key{cell.hasFace() ? cell.look() : undealt, state, dress};
    if (const QPixmap& old = images_[key]; old.size() == size || !hasTimeForFace()) {
        return old.isNull() ? bare : old;
    }
    return kept(key, size, [&] { return drawDressOn(bare, dress, bodyOf(cell)); });
}

void TilePainter::paintTile(QPainter& painter, const Board& board, Point cell, const QRectF& area,
                            TileState state) {
    paint(painter, board.at(cell), area, state, dressOf(board, cell));
}

void TilePainter::paintRelease(QPainter& painter, Cell cell, const QRectF& area, Dress lost,
                               double progress) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double width = useTileUnits(painter, area);
    linkleap::paintRelease(painter, lost, bodyOf(cell).faceOf(width), progress);
    painter.restore();
}

void TilePainter::paint(QPainter& painter, Cell cell, const QRectF& area, TileState state, Dress dress) {
    if (cell.isEmpty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    if (area.height() * ratio < smallestDetailed) {
        painter.fillRect(area, QColor(colourOf(cell, state, dress)));
        return;
    }
    // Set on whole device pixels, so that an image of the right size is copied and not resampled.
    const QSize size(static_cast<int>(area.width() * ratio + 0.01),
                     static_cast<int>(area.height() * ratio + 0.01));
    const QPointF corner(std::floor(area.left() * ratio + 0.5) / ratio,
                         std::floor(area.top() * ratio + 0.5) / ratio);
    const QPixmap& pixmap = image(cell, size, state, dress);
    painter.drawPixmap(QRectF(corner, QSizeF(size) / ratio), pixmap, pixmap.rect());
}

QRgb TilePainter::colourOf(Cell cell, TileState state, Dress dress) const {
    if (cell.isEmpty()) {
        return 0;
    }
    if (const std::optional<QRgb> dressed = flatColourOf(dress); dressed && state == TileState::Plain) {
        return *dressed;
    }
    if (cell.hasFace() && state == TileState::Plain && looks_[cell.look()].slot >= 0) {
        return set_->colour(looks_[cell.look()].slot % set_->size());
    }
    return flatColourOf(cell, state);
}

QString TilePainter::describe(Cell cell, Dress dress) const {
    const bool isFaceDown = dress.hiding == Dress::Hiding::FaceDown;
    QString words = isFaceDown ? tr("face-down tile") : nameOf(cell);
    if (dress.hiding == Dress::Hiding::CornerTurned) {
        words = tr("%1, face down").arg(words);
    }
    if (dress.isIced) {
        words = tr("%1, under ice").arg(words);
    }
    if (dress.lock != Dress::none) {
        words = dress.isNumbered ? filled(tr("%1, under lock %2"), words, dress.lock + 1)
                                 : tr("%1, locked").arg(words);
    }
    if (dress.key != Dress::none && !isFaceDown) {
        words =
            dress.isNumbered ? filled(tr("%1, key %2"), words, dress.key + 1) : tr("%1, a key").arg(words);
    }
    return words;
}

QString TilePainter::nameOf(Cell cell) const {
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
    hideFaces ? tiles.setKeys(keysInPlay(board)) : tiles.setLooks(board);
    const double aspect = tiles.aspectFor(board);
    double side = std::min({thumbnail.width() / std::max(1.0, aspect * board.width()),
                            thumbnail.height() / std::max(1.0, 1.0 * board.height()), 40 * devicePixelRatio});
    side = side >= 3 ? std::floor(side) : side;
    const double width = side >= 3 ? std::floor(side * aspect) : side * aspect;
    const QPointF origin =
        QRectF(thumbnail.rect()).center() - QPointF(board.width() * width, board.height() * side) / 2;
    const double gap = side >= 3 && side < TilePainter::smallestDetailed ? 1 : 0;
    const auto shownAt = [&](Point cell) {
        return hideFaces && board.at(cell).isTile() ? Cell::undealt() : board.at(cell);
    };

    QPainter painter(&thumbnail);
    if (side < 3) {
        tintCells(painter, board.bounds(),
                  QRectF{origin, QSizeF(board.width() * width, board.height() * side)}, [&](Point cell) {
                      return tiles.colourOf(shownAt(cell), TileState::Plain, tiles.dressOf(board, cell));
                  });
    } else {
        for (const Point cell : board.bounds()) {
            const QPointF corner = origin + QPointF(static_cast<double>(cell.x - 1) * width,
                                                    static_cast<double>(cell.y - 1) * side);
            Dress dress = tiles.dressOf(board, cell);
            dress.key = hideFaces ? Dress::none : dress.key;
            tiles.paint(painter, shownAt(cell), QRectF(corner, QSizeF(width - gap, side - gap)),
                        TileState::Plain, dress);
        }
    }
    painter.end();
    thumbnail.setDevicePixelRatio(devicePixelRatio);
    return thumbnail;
}

} // namespace linkleap
