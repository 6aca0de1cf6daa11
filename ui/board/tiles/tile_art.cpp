#include "board/tiles/tile_art.h"

#include "board/tiles/emblem.h"
#include "board/tiles/fitted_text.h"
#include "board/tiles/picture_decoding.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QPainter>
#include <QPainterPath>

namespace linkleap {
namespace {

constexpr QColor ink(0x22, 0x2B, 0x3A);

constexpr Finish tileBack{
    {0x3F, 0xB5, 0xA8}, {0x1F, 0x91, 0x88}, {0x12, 0x62, 0x5E}, {0x63, 0xCB, 0xBF}, 1.5};
constexpr Finish stone{{0x78, 0x86, 0x94}, {0x5C, 0x69, 0x78}, {0x38, 0x42, 0x4E}, {0x4A, 0x56, 0x63}, 1.5};

void paintMortar(QPainter& painter, double width) {
    const double middle = width / 2;
    const double brick = width * 0.23;
    painter.setPen(QPen(stone.side, 3, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(QList<QLineF>{{3, 31, width - 3, 31},
                                    {3, 60, width - 3, 60},
                                    {middle, 3, middle, 31},
                                    {middle - brick, 31, middle - brick, 60},
                                    {middle + brick, 31, middle + brick, 60},
                                    {middle, 60, middle, 88}});
}

void paintQuestionMark(QPainter& painter, double width) {
    painter.translate((width - tileUnits) / 2, 0);
    QPainterPath hook({37, 33});
    hook.cubicTo(37, 16, 64, 16, 64, 33);
    hook.cubicTo(64, 44, 50, 43, 50, 55);
    useInk(painter, QPen(QColor(0xE4, 0xFA, 0xF6), 8.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPath(hook);
    painter.drawPoint(QPointF(50, 70));
}

/// As large as fits, down to a size that can still be read; after that it is cut short.
void paintFittedText(QPainter& painter, const QString& text, const QRectF& area, double height, bool bold) {
    QFont font;
    font.setBold(bold);
    font.setPixelSize(qRound(height));
    const double width = std::max(1.0, QFontMetricsF(font).horizontalAdvance(text.left(40)));
    font.setPixelSize(
        static_cast<int>(std::clamp(height * (area.width() - 2) / width, height * 0.46, height)));
    painter.setFont(font);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip,
                     isolated(QFontMetricsF(font).elidedText(text.left(40), Qt::ElideRight, area.width())));
}

void paintAsGiven(QPainter& painter, const FaceLook& look, double width) {
    const QImage picture = look.ownPicture ? decodePicture(*look.ownPicture) : QImage();
    // The widest rim, a selected tile's, stays in sight.
    const QRectF room = blockFaceOf(width).adjusted(6, 6, -6, -6);
    if (picture.isNull()) {
        painter.setPen(ink);
        paintWholeText(painter, look.text, room.adjusted(2, 0, -2, 0), 56);
        return;
    }
    QRectF area({}, QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
    area.moveCenter(room.center());
    paintShrunk(painter, picture, area);
}

/// A symbol or a caption, on a square tile.
void paintWords(QPainter& painter, const FaceLook& look, int emblem, bool hasMark) {
    if (look.kind == FaceLook::Kind::Symbol) {
        painter.setPen(QColor::fromHsv(look.slot * 137 % 360, 235, 135));
        paintFittedText(painter, look.text, QRectF(6.5, 8, 87, 75), 64, false);
        return;
    }
    Q_ASSERT(emblem < emblemCount);
    paintEmblem(painter, emblem, hasMark ? QRectF(9, 11, 38, 19) : QRectF(20, 11, 60, 30),
                QColor::fromHsv(look.slot * 137 % 360, 225, 190));
    painter.setPen(ink);
    // Most Chinese fonts have no bold, and a thickened character clots.
    const bool isLatin = std::ranges::all_of(look.text, [](QChar unit) { return unit.unicode() < 0x250; });
    paintFittedText(painter, look.text, QRectF(6, 44, 88, 38), 34, isLatin);
}

void paintSlot(QPainter& painter, const FaceLook& look, TileSet& set, double width) {
    const int picture = look.slot % set.size();
    const int mark = look.kind == FaceLook::Kind::Symbol ? 0 : look.slot / set.size();
    const bool isPicture = look.kind == FaceLook::Kind::Picture;
    painter.save();
    if (isPicture) {
        set.paintPicture(painter, picture, width);
    } else {
        painter.translate((width - tileUnits) / 2, 0);
        paintWords(painter, look, picture, mark > 0);
    }
    painter.restore();
    if (mark > 0) {
        paintMark(painter, mark,
                  (isPicture ? set.faceOf(width) : blockFaceOf(width)).topRight() + QPointF(-2, 2));
    }
}

template <class Draw>
QPixmap drawnOn(QPixmap pixmap, Draw draw) {
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    draw(painter, useTileUnits(painter, pixmap.rect()));
    painter.end();
    return pixmap;
}

} // namespace

QPixmap drawBlankTile(QSize size, TileState state, TileSet& set) {
    return drawnOn(clearPixmap(size),
                   [&](QPainter& painter, double width) { set.paintBody(painter, width, state); });
}

QPixmap drawFaceOn(QPixmap blank, const FaceLook& look, TileSet& set) {
    return drawnOn(std::move(blank), [&](QPainter& painter, double width) {
        paintFace(painter, look, set, {0, 0, width, tileUnits});
    });
}

QPixmap drawDressOn(QPixmap tile, Dress dress, const TileSet& set) {
    return drawnOn(std::move(tile),
                   [&](QPainter& painter, double width) { paintDress(painter, dress, set.faceOf(width)); });
}

void paintFace(QPainter& painter, const FaceLook& look, TileSet& set, const QRectF& area) {
    painter.save();
    const double width = useTileUnits(painter, area);
    if (look.kind == FaceLook::Kind::AsGiven) {
        paintAsGiven(painter, look, width);
    } else {
        paintSlot(painter, look, set, width);
    }
    painter.restore();
}

QPixmap drawFaceless(Cell cell, QSize size, TileState state) {
    Finish finish = cell.isWall() ? stone : tileBack;
    if (state != TileState::Plain && !(state == TileState::Chequered && cell.isWall())) {
        finish.rim = finishOf(state).rim;
        finish.rimWidth = finishOf(state).rimWidth;
    }
    return drawnOn(clearPixmap(size), [&](QPainter& painter, double width) {
        paintBlock(painter, finish, width, cell.isWall() ? 5 : 13);
        (cell.isWall() ? paintMortar : paintQuestionMark)(painter, width);
    });
}

QRgb flatColourOf(Cell cell, TileState state) {
    if (state != TileState::Plain) {
        return finishOf(state).rim.rgb();
    }
    if (cell.hasFace()) {
        return finishOf(state).side.rgb();
    }
    return (cell.isWall() ? stone.bottom : tileBack.top).rgb();
}

} // namespace linkleap
