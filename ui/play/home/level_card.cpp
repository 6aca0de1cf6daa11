#include "play/home/level_card.h"

#include "board/tiles/tile_painter.h"
#include "play/home/card_frame.h"
#include "play/home/stars.h"
#include "shell/style/theme.h"

#include <QEvent>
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
    : pack_(std::move(pack)), level_(level), stars_(progress.starsOf(level)), open_(progress.isOpen(level)),
      next_(level == progress.nextLevel() && stars_ == 0) {
    const QString title = pack_->levelTitle(level);
    setText(title.isEmpty() ? pack_->numberedTitle(level) : QString(title).replace(u'&', u"&&"_s));
    QString name = tr("Level %1, %2, locked");
    if (stars_ > 0) {
        name = tr("Level %1, %2, %3 of 3 stars");
    } else if (open_) {
        name = tr("Level %1, %2, not yet won");
    }
    name = stars_ > 0 ? name.arg(QString::number(level + 1), title, QString::number(stars_))
                      : name.arg(QString::number(level + 1), title);
    setAccessibleName(name);
    if (open_) {
        setCursor(Qt::PointingHandCursor);
    } else {
        setToolTip(tr("Win more of the earlier levels to open this one. You may skip two."));
        setAccessibleDescription(toolTip());
    }
    setAttribute(Qt::WA_Hover, open_);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize LevelCard::sizeHint() const {
    return levelPictureSize + QSize(2, 2) * (CardFrame::rim + padding) +
           QSize(0, fontMetrics().height() + starSide + 14);
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const CardFrame frame(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    open_ ? frame.paintPlate(painter) : frame.paintFlatPlate(painter);
    frame.paintRing(painter);

    const QRect picture(frame.plate().topLeft() + QPoint(padding, padding + 2), levelPictureSize);
    if (thumbnail_.isNull() || thumbnail_.devicePixelRatio() != devicePixelRatioF()) {
        thumbnail_ = makeThumbnail();
    }
    painter.drawPixmap(picture.topLeft(), thumbnail_);

    const QRect title(picture.left(), picture.bottom() + 6, picture.width(), fontMetrics().height());
    painter.setFont(scaledFont(font(), 1, open_ ? QFont::DemiBold : QFont::Normal));
    painter.setPen(open_ ? theme.text : theme.mutedText);
    painter.drawText(
        title, Qt::AlignCenter,
        painter.fontMetrics().elidedText(text().replace(u"&&"_s, u"&"_s), Qt::ElideRight, title.width()));

    const QPoint foot(width() / 2, title.bottom() + 4);
    if (open_) {
        painter.drawPixmap(foot - QPoint(3 * starSide / 2, 0),
                           starsPicture(stars_, starSide, devicePixelRatioF()));
    } else {
        painter.setOpacity(0.6);
        themedIcon(u"lock"_s).paint(&painter, {foot - QPoint(starSide / 2, 0), QSize(starSide, starSide)});
        painter.setOpacity(1);
    }
    paintBadge(painter, QRectF(frame.plate()).bottomLeft() + QPointF(padding + 1, -padding - 1));
}

void LevelCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        thumbnail_ = {};
    }
    QAbstractButton::changeEvent(event);
}

QPixmap LevelCard::makeThumbnail() const {
    const Board& board = pack_->level(level_).board;
    const double ratio = devicePixelRatioF();
    const int side =
        std::min(levelPictureSize.width() / board.width(), levelPictureSize.height() / board.height());
    if ((open_ && (side >= smallestWithFace || board.show == Show::Text)) || side < smallestInMosaic) {
        return boardThumbnail(board, levelPictureSize, ratio, !open_);
    }
    const Theme& theme = Theme::of(palette());
    TilePainter tiles;
    tiles.setLooks(board);
    const auto colourOf = [&](Cell cell) {
        if (!open_) {
            return withAlpha(theme.mutedText, cell.isWall() ? 0.7 : 0.32);
        }
        const QColor colour = tiles.colourOf(cell);
        return theme.dark && colour.value() < 110 ? colour.lighter(170) : colour;
    };
    QPixmap mosaic = clearPixmap(levelPictureSize, ratio);
    QPainter painter(&mosaic);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QSize margin = (levelPictureSize - QSize(board.width(), board.height()) * side) / 2;
    painter.translate(margin.width(), margin.height());
    for (const Point cell : board.bounds()) {
        if (!board.at(cell).isEmpty()) {
            const QPoint corner = QPoint(static_cast<int>(cell.x - 1), static_cast<int>(cell.y - 1)) * side;
            painter.setBrush(colourOf(board.at(cell)));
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
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawEllipse(badge);
    }
    painter.setPen(next_ ? theme.onAccent : theme.mutedText);
    painter.drawText(badge, Qt::AlignCenter, QString::number(level_ + 1));
}

} // namespace linkleap
