#include "common/level_card.h"

#include "common/campaign.h"
#include "common/level_map.h"
#include "common/theme.h"
#include "common/tile_painter.h"

#include <QPainter>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize thumbnailSize(126, 91);
/// Room round the card for its shadow and the focus ring.
constexpr int rim = 4;
constexpr int padding = 5;
constexpr int starSide = 16;
constexpr double cornerRadius = 10;

} // namespace

LevelCard::LevelCard(int level, const CampaignProgress& progress)
    : level_(level), stars_(progress.starsOf(level)), open_(progress.isOpen(level)),
      next_(level == progress.nextLevel() && stars_ == 0) {
    setText(levelTitle(level));
    QString name = tr("Level %1, %2, locked");
    if (stars_ > 0) {
        name = tr("Level %1, %2, %3 of 3 stars");
    } else if (open_) {
        name = tr("Level %1, %2, not yet won");
    }
    name = name.arg(level + 1).arg(text());
    setAccessibleName(stars_ > 0 ? name.arg(stars_) : name);
    if (open_) {
        setCursor(Qt::PointingHandCursor);
    } else {
        setToolTip(tr("Win more of the earlier levels to open this one. You may skip two."));
        setAccessibleDescription(toolTip());
    }
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize LevelCard::sizeHint() const {
    return thumbnailSize + QSize(2, 2) * (rim + padding) + QSize(0, fontMetrics().height() + starSide + 12);
}

void LevelCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    const QRectF card = rect().adjusted(rim, rim, -rim, -rim);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (open_) {
        painter.setBrush(QColor(0, 0, 0, 36));
        painter.drawRoundedRect(card.adjusted(0, 2, 0, 2), cornerRadius, cornerRadius);
    }
    painter.setBrush(open_ ? theme.card : theme.table);
    painter.setPen(open_ && underMouse() ? QPen(theme.accent, 1.5) : QPen(theme.gridLine, open_ ? 0.5 : 1));
    painter.drawRoundedRect(card, cornerRadius, cornerRadius);
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(card.adjusted(-1, -1, 1, 1), cornerRadius + 1, cornerRadius + 1);
    }

    const QRect picture(QPoint(rim + padding, rim + padding), thumbnailSize);
    paintThumbnail(painter, picture);

    const QRect title(picture.left(), picture.bottom() + 6, picture.width(), fontMetrics().height());
    painter.setFont(scaledFont(font(), 1, open_ ? QFont::DemiBold : QFont::Normal));
    painter.setPen(open_ ? theme.text : theme.mutedText);
    painter.drawText(title, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, title.width()));

    const QPoint foot(width() / 2, title.bottom() + 4);
    if (open_) {
        painter.drawPixmap(foot - QPoint(3 * starSide / 2, 0),
                           starsPicture(stars_, starSide, devicePixelRatioF()));
    } else {
        painter.setOpacity(0.6);
        themedIcon(u"lock"_s).paint(&painter, {foot - QPoint(starSide / 2, 0), QSize(starSide, starSide)});
        painter.setOpacity(1);
    }
    paintBadge(painter, card.bottomLeft() + QPointF(padding + 1, -padding - 1));
}

void LevelCard::paintThumbnail(QPainter& painter, const QRect& area) {
    const double ratio = devicePixelRatioF();
    if (thumbnail_.isNull() || thumbnail_.devicePixelRatio() != ratio) {
        const Board board = levelAt(level_).board;
        const QSize cells(board.width(), board.height());
        // Faces a few pixels wide are a blur, where their plain colours make a picture.
        const int fitting = std::min(area.width() / cells.width(), area.height() / cells.height());
        const bool isMosaic = fitting * ratio < 14;
        const double side = isMosaic ? std::min<double>(fitting, (TilePainter::smallestDetailed - 1) / ratio)
                                     : std::min(fitting, 20);
        thumbnail_ = boardThumbnail(board, cells * side, ratio, !open_);
        if (!open_) {
            QPainter shade(&thumbnail_);
            shade.setCompositionMode(QPainter::CompositionMode_SourceIn);
            shade.fillRect(thumbnail_.rect(), QColor(0x78, 0x8E, 0x8E, 130));
        }
    }
    const QSize spare = area.size() - thumbnail_.deviceIndependentSize().toSize();
    painter.drawPixmap(area.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), thumbnail_);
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
