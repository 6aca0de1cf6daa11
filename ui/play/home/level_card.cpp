#include "play/home/level_card.h"

#include "board/tiles/tile_painter.h"
#include "linkup/rules/marks.h"
#include "play/home/stars.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize levelPictureSize(128, 100);
constexpr int padding = 5;
constexpr int starSide = 16;
/// Smaller faces are a blur, where their plain colours make a picture.
constexpr int smallestWithFace = 15;
constexpr int smallestInMosaic = 3;

} // namespace

LevelCard::LevelCard(SharedPack pack, int level, const PackProgress& progress)
    : CardButton(pack->levelTitle(level).isEmpty() ? pack->numberedTitle(level) : pack->levelTitle(level),
                 progress.isOpen(level)),
      pack_(std::move(pack)), level_(level), stars_(progress.starsOf(level)),
      next_(level == progress.nextLevel() && stars_ == 0) {
    const QString number = QString::number(level + 1);
    const QString title = pack_->levelTitle(level);
    if (stars_ > 0) {
        setAccessibleName(tr("Level %1, %2, %3 of 3 stars").arg(number, title, QString::number(stars_)));
    } else {
        setAccessibleName(
            (isOpen_ ? tr("Level %1, %2, not yet won") : tr("Level %1, %2, locked")).arg(number, title));
    }
    if (!isOpen_) {
        setToolTip(progress.hasEntrances()
                       ? tr("Win more of the levels before it, or skip to the first level of any chapter.")
                       : tr("Win more of the earlier levels to open this one. You may skip two."));
        setAccessibleDescription(toolTip());
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize LevelCard::sizeHint() const {
    return levelPictureSize + QSize(2, 2) * (rim + padding) +
           QSize(0, fontMetrics().height() + starSide + 14);
}

void LevelCard::paintFace(QPainter& painter) {
    const Theme& theme = Theme::of(palette());
    const QRect picture(plate().topLeft() + QPoint(padding, padding + 2), levelPictureSize);
    painter.drawPixmap(picture.topLeft(), pictureOf(levelPictureSize));

    const QRect title(picture.left(), picture.bottom() + 6, picture.width(), fontMetrics().height());
    painter.setFont(scaledFont(font(), 1, isOpen_ ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isOpen_ ? theme.text : theme.mutedText);
    painter.drawText(title, Qt::AlignCenter,
                     isolated(painter.fontMetrics().elidedText(title_, Qt::ElideRight, title.width())));

    const QPoint foot(width() / 2, title.bottom() + 4);
    if (isOpen_) {
        painter.drawPixmap(foot - QPoint(3 * starSide / 2, 0),
                           starsPicture(stars_, starSide, devicePixelRatioF()));
    } else {
        painter.setOpacity(0.6);
        themedIcon(u"lock"_s).paint(&painter, {foot - QPoint(starSide / 2, 0), QSize(starSide, starSide)});
        painter.setOpacity(1);
    }
    paintBadge(painter, QRectF(plate()).bottomLeft() + QPointF(padding + 1, -padding - 1));
}

QPixmap LevelCard::makePicture(QSize size) const {
    const Board& board = pack_->level(level_).board;
    const double ratio = devicePixelRatioF();
    const int side = std::min(size.width() / board.width(), size.height() / board.height());
    if ((isOpen_ && (side >= smallestWithFace || board.show == Show::Text)) || side < smallestInMosaic) {
        return boardThumbnail(board, size, ratio, !isOpen_);
    }

    const Theme& theme = Theme::of(palette());
    TilePainter tiles;
    tiles.setLooks(board);
    const auto colourOf = [&](Point place) {
        const Cell cell = board.at(place);
        if (!isOpen_) {
            return withAlpha(theme.mutedText, cell.isWall() ? 0.7 : 0.32);
        }
        const QColor colour = tiles.colourOf(cell, TileState::Plain, tiles.dressOf(board, place));
        return theme.dark && colour.value() < 110 ? colour.lighter(170) : colour;
    };
    QPixmap mosaic = clearPixmap(size, ratio);
    QPainter painter(&mosaic);
    const QSize margin = (size - QSize(board.width(), board.height()) * side) / 2;
    painter.translate(margin.width(), margin.height());
    for (const Point cell : board.bounds()) {
        if (!board.at(cell).isEmpty()) {
            const QPoint corner = QPoint(static_cast<int>(cell.x - 1), static_cast<int>(cell.y - 1)) * side;
            useInk(painter, Qt::NoPen, colourOf(cell));
            painter.drawRoundedRect(QRect(corner, QSize(side - 1, side - 1)), side / 6.0, side / 6.0);
        }
    }
    return mosaic;
}

void LevelCard::paintBadge(QPainter& painter, QPointF corner) const {
    const Theme& theme = Theme::of(palette());
    painter.setFont(scaledFont(font(), 0.85, QFont::Bold));
    const double side = painter.fontMetrics().height() + 5;
    const QRectF badge(corner.x(), corner.y() - side, side, side);
    if (next_) {
        useInk(painter, Qt::NoPen, theme.accent);
        painter.drawEllipse(badge);
    }
    painter.setPen(next_ ? theme.onAccent : theme.mutedText);
    painter.drawText(badge, Qt::AlignCenter, QString::number(level_ + 1));
}

} // namespace linkleap
