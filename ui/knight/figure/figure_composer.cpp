#include "knight/figure/figure_composer.h"

#include "knight/canvas/board_layer.h"
#include "knight/canvas/echo_layer.h"
#include "knight/canvas/knight_canvas.h"
#include "knight/canvas/marks.h"
#include "knight/canvas/move_layer.h"
#include "knight/notation.h"
#include "knight/wording.h"
#include "shell/pieces/piece_names.h"
#include "shell/style/user_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QPicture>
#include <QTextDocument>

#include <cmath>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr double paperMargin = 18;
constexpr double sideWidth = 190;
constexpr double keySide = 22;
constexpr double narrowestCaption = 340;

/// Covers all but `kept` with paper. Qt 6.4 writes no clipping into an SVG.
void coverAllBut(QPainter& painter, const QRectF& kept) {
    constexpr double reach = 1500;
    const QRectF all = kept.adjusted(-reach, -reach, reach, reach);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& band : {QRectF(all.topLeft(), QPointF(all.right(), kept.top())),
                               QRectF(all.topLeft(), QPointF(kept.left(), all.bottom())),
                               QRectF(QPointF(kept.right(), all.top()), all.bottomRight()),
                               QRectF(QPointF(all.left(), kept.bottom()), all.bottomRight())}) {
        painter.fillRect(band, Qt::white);
    }
}

/// A mark on a square by the board's own edge may jut out. Elsewhere, the drawing is cut where the squares
/// end.
QMarginsF overhangOf(const Stage& stage) {
    const double jut = std::max(7.0, markerRadius(stage.cellSize()) * 1.45 - stage.cellSize() / 2 + 2);
    const Rect shown = stage.view().grown(1);
    const Rect board = stage.scene.squares();
    const auto at = [&](bool isEdge) { return isEdge ? jut : 1; };
    return {at(shown.min.x < board.min.x), at(shown.max.y > board.max.y), at(shown.max.x > board.max.x),
            at(shown.min.y < board.min.y)};
}

} // namespace

double FigureComposer::cellSizeFor(Rect squares) {
    // The board grows past its usual side for as long as that keeps its squares large enough for numbers.
    constexpr double usualSide = 560;
    constexpr double longestSide = 1100;
    const auto count = static_cast<double>(std::max(squares.width(), squares.height()));
    const double cell = std::min(std::clamp(usualSide / count, 26.0, 64.0), longestSide / count);
    return cell >= 4 ? std::floor(cell) : cell;
}

SceneFigure FigureComposer::compose(const KnightCanvas& canvas, Rect squares,
                                    const std::optional<Shading>& shading, FigureParts parts) {
    const double cell = cellSizeFor(squares);
    const QRectF board(paperMargin + rulerMargins.left() - 6, paperMargin,
                       cell * static_cast<double>(squares.width()),
                       cell * static_cast<double>(squares.height()));
    Camera camera(Camera::YAxis::Up);
    camera.centre(squares, board.center(), cell);
    // A point exactly on the board's outline belongs to the square outside, so the area is a little smaller.
    const double hair = std::min({0.001, board.width() / 4, board.height() / 4});
    const QRectF area = board.adjusted(hair, hair, -hair, -hair);

    QPicture drawing;
    QPainter painter(&drawing);
    painter.setFont(SceneFigure::fontFrom(canvas.font()));
    FigureKey key;
    const Stage stage{.painter = painter,
                      .camera = camera,
                      .theme = Theme::of(QPalette(QColor(Qt::white))),
                      .scene = canvas.scene(),
                      .moves = canvas.tracer(),
                      .area = area,
                      .clear = area,
                      .pointed = std::nullopt,
                      .isShaded = shading.has_value(),
                      .key = &key,
                      .showsAnswer = parts.answer};
    FigureComposer composer(stage, canvas.activity());
    composer.paintBoard(shading);

    const bool hasCaption = parts.headline || parts.detail;
    const double left = std::max(board.width(), hasCaption ? narrowestCaption : 0);
    composer.pen_ = board.bottomLeft() + QPointF(0, rulerMargins.bottom() + (hasCaption ? 10 : -6));
    composer.columnWidth_ = left;
    composer.paintCaption(parts);
    QPointF corner(board.left() + left, composer.pen_.y());
    if (parts.side) {
        composer.pen_ = {corner.x() + 28, board.top() - 4};
        composer.columnWidth_ = sideWidth;
        composer.paintSide(shading);
        corner = {composer.pen_.x() + sideWidth, std::max(corner.y(), composer.pen_.y())};
    }
    painter.end();
    return {drawing,
            {qCeil(corner.x() + paperMargin), qCeil(corner.y() + paperMargin)},
            u"%1: %2"_s.arg(PieceNames::titleOf(stage.scene.piece, stage.scene.notation),
                            parts.answer ? canvas.activity().strip().caption().headline
                                         : Wording::board(stage.scene))};
}

void FigureComposer::paintBoard(const std::optional<Shading>& shading) const {
    QPainter& painter = stage_.painter;
    painter.save();
    paintGround(stage_);
    if (shading) {
        HeatLayer().paint(stage_, shading->samples, shading->scale, activity_.crossings(stage_));
    }
    paintLinesAndBlocks(stage_);
    coverAllBut(painter, stage_.area);
    useInk(painter, QPen(stage_.theme.gridLine, 1));
    painter.drawRect(stage_.area);
    paintEdges(stage_);
    activity_.paint(stage_);
    painter.restore();
    coverAllBut(painter, stage_.area.marginsAdded(overhangOf(stage_)));
    paintAxes(stage_);
}

void FigureComposer::write(const QString& text, double scale, QFont::Weight weight, const QColor& ink) {
    QPainter& painter = stage_.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), scale, weight));
    painter.setPen(ink);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QRectF room(pen_, QSizeF(columnWidth_, 1000));
    painter.drawText(room, isolated(text), wrapping);
    pen_.ry() += text.isEmpty() ? 0 : painter.boundingRect(room, text, wrapping).height() + 3;
    painter.restore();
}

void FigureComposer::paintPiece(const Piece& piece, const std::string& written) {
    constexpr qsizetype longestNotation = 60;
    const QString title = PieceNames::knownTitleOf(piece, written);
    const QString notation = QString::fromStdString(written.empty() ? briefText(piece) : written);
    write(title, 1.2, QFont::DemiBold, stage_.theme.text);
    if (notation.size() <= longestNotation) {
        write(notation, 1, title.isEmpty() ? QFont::DemiBold : QFont::Normal,
              title.isEmpty() ? stage_.theme.text : stage_.theme.mutedText);
    }
    constexpr double side = 160;
    paintPieceDiagram(stage_.painter, {pen_ + QPointF(0, 4), QSizeF(side, side)}, piece, stage_.theme,
                      {otherCapturesOf(written)});
    pen_.ry() += side + 16;
}

void FigureComposer::paintSide(const std::optional<Shading>& shading) {
    paintPiece(stage_.scene.piece, stage_.scene.notation);
    if (const std::optional<OwnPiece> second = activity_.secondPiece()) {
        paintPiece(second->piece, second->notation);
    }
    write(Wording::board(stage_.scene), 1, QFont::DemiBold, stage_.theme.text);
    pen_.ry() += 4;
    for (const Mark mark : stage_.key->marks) {
        paintKeyRow([&](QPointF centre) { return paintMark(mark, centre); });
    }
    for (const auto& row : stage_.key->others) {
        paintKeyRow([&](QPointF centre) {
            row.second(stage_.painter, centre);
            return row.first;
        });
    }
    if (shading) {
        pen_.setY(HeatLayer::paintLegend(stage_, *shading, pen_ + QPointF(0, 6)).bottom());
    }
}

QString FigureComposer::paintMark(Mark mark, QPointF centre) const {
    QPainter& painter = stage_.painter;
    const Theme& theme = stage_.theme;
    const Scene& scene = stage_.scene;
    const QColor colour = moveColour({-2, -1});
    if (mark == Mark::Blocked || mark == Mark::ShutMove || mark == Mark::Hurdle) {
        useInk(painter, Qt::NoPen, stoneColour(theme));
        painter.drawRoundedRect(boxAround(centre, 10), 3, 3);
    }
    switch (mark) {
    case Mark::Start:
    case Mark::Piece:
        paintPieceToken(painter, centre, keySide / 2, scene.piece, theme);
        return mark == Mark::Start ? tr("Start: %1").arg(Wording::square(scene, scene.start))
                                   : tr("The piece");
    case Mark::Target:
        paintFlag(painter, centre, keySide / 2, theme.accent, theme);
        return tr("Target: %1").arg(Wording::square(scene, scene.target));
    case Mark::Landing:
        paintRing(painter, centre, 9, colour, theme);
        return tr("One move away");
    case Mark::Blocked:
        return tr("Blocked square");
    case Mark::Man:
        paintManIn(painter, boxAround(centre, keySide / 2), "P", scene);
        return tr("A man blocks his square");
    case Mark::CutMove:
        paintCross(painter, centre, 30, theme);
        return tr("Cut by the pruning");
    case Mark::Leg:
        paintLegMark(painter, centre, 50, colour);
        return tr("Leg: must be open");
    case Mark::ShutMove:
        paintCross(painter, centre, 30, theme);
        return tr("Shuts a move");
    case Mark::Hurdle:
        paintHurdleMark(painter, centre, 30, colour);
        return tr("Hurdle");
    case Mark::JoinedEdge:
        paintJoinedEdge(painter, {centre - QPointF(10, 0), centre + QPointF(10, 0)}, scene.wrap.x ? 1 : 2,
                        theme);
        return tr("Like edges are joined");
    case Mark::Echo:
        painter.fillRect(boxAround(centre, 10), theme.table);
        painter.fillRect(boxAround(centre, 8), withAlpha(groundColour(theme), echoOpacity));
        return tr("The far side, repeated");
    }
    return {};
}

void FigureComposer::paintKeyRow(const std::function<QString(QPointF)>& paintSample) {
    stage_.painter.save();
    const QString meaning = paintSample(pen_ + QPointF(keySide / 2, keySide / 2 - 3));
    stage_.painter.restore();
    constexpr double indent = keySide + 8;
    pen_.rx() += indent;
    columnWidth_ -= indent;
    write(meaning, 0.93, QFont::Normal, stage_.theme.text);
    columnWidth_ += indent;
    pen_ += QPointF(-indent, 7);
}

void FigureComposer::paintCaption(FigureParts parts) {
    const Caption& words = activity_.strip().caption();
    QStringList lines;
    if (parts.headline) {
        lines +=
            u"<span style='font-size:20px; font-weight:600'>%1</span> &nbsp; <span style='color:%3'>%2</span>"_s
                .arg(isolated(words.headline).toHtmlEscaped(), words.remark.toHtmlEscaped(),
                     stage_.theme.mutedText.name());
    }
    const bool givesReason = parts.headline && words.kind == Caption::Reason;
    if ((parts.detail || givesReason) && !words.detail.isEmpty()) {
        lines += words.detail;
    }
    if (parts.headline && !words.table.isEmpty()) {
        lines += words.table;
    }
    if (lines.isEmpty()) {
        return;
    }
    QTextDocument caption;
    caption.setDefaultFont(stage_.painter.font());
    caption.setUseDesignMetrics(true);
    caption.setDocumentMargin(0);
    caption.setTextWidth(columnWidth_);
    caption.setHtml(u"<div>%1</div>"_s.arg(lines.join(u"</div><div style='margin-top:5px'>")));
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, stage_.theme.text);
    stage_.painter.save();
    stage_.painter.translate(pen_);
    caption.documentLayout()->draw(&stage_.painter, context);
    stage_.painter.restore();
    pen_.ry() += caption.size().height();
}

} // namespace linkleap
