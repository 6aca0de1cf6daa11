#include "knight/canvas/board_layer.h"

#include "knight/canvas/echo_layer.h"
#include "knight/canvas/marks.h"
#include "knight/notation.h"
#include "knight/wording.h"
#include "solver/geometry.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr double smallestLinedCell = 9;

/// 1, 2 or 5 times a power of ten: the least that puts labels at least `pixels` apart.
Coord labelSpacing(double cellSize, double pixels) {
    for (Coord power = 1;; power *= 10) {
        for (const Coord spacing : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(spacing) * cellSize >= pixels || spacing > Camera::farthest) {
                return spacing;
            }
        }
    }
}

void paintRuler(const Stage& stage, Qt::Orientation orientation) {
    QPainter& painter = stage.painter;
    const bool across = orientation == Qt::Horizontal;
    const Rect squares = stage.squaresInView();
    const Coord low = across ? squares.min.x : squares.min.y;
    const Coord high = across ? squares.max.x : squares.max.y;
    const QFontMetricsF metrics(painter.font());
    const bool lettered = across && Wording::usesChessNames(stage.scene);
    const auto labelOf = [&](Coord value) {
        return lettered ? QString::fromStdString(fileName(value)) : Wording::number(value);
    };
    const double widest =
        std::max(metrics.horizontalAdvance(labelOf(low)), metrics.horizontalAdvance(labelOf(high)));
    // A long number on the left ruler is turned to run along it.
    const bool turned = !across && widest > rulerMargins.left() - 4;
    const double length = across || turned ? widest : metrics.height();
    const Coord spacing = labelSpacing(stage.cellSize(), length * 1.25 + (across ? 8 : 2));
    for (Coord value = -floorDiv(-low, spacing) * spacing; value <= high; value += spacing) {
        const QPointF centre =
            stage.camera.centreOf(across ? Point{value, squares.min.y} : Point{squares.min.x, value});
        const double at = across ? centre.x() : centre.y();
        if (at - length / 2 < (across ? stage.clear.left() : stage.clear.top()) ||
            at + length / 2 > (across ? stage.clear.right() : stage.clear.bottom())) {
            continue;
        }
        painter.fillRect(across ? QRectF(at, stage.clear.bottom(), 1, 4)
                                : QRectF(stage.clear.left() - 4, at, 4, 1),
                         stage.theme.mutedText);
        painter.save();
        painter.translate(across ? QPointF(at, stage.clear.bottom() + rulerMargins.bottom() / 2 + 1)
                                 : QPointF(stage.clear.left() - rulerMargins.left() / 2 - 2, at));
        painter.rotate(turned ? -90 : 0);
        painter.drawText(QRectF(-150, -20, 300, 40), Qt::AlignCenter, labelOf(value));
        painter.restore();
    }
}

/// How the man of that letter moves, if it is plain enough to choose his figure by. A board of 9 x 10 is
/// xiangqi's.
std::optional<Piece> kindOfMan(const QString& letter, Point board) {
    static const std::map<QString, const char*> chess{{u"K"_s, "K"}, {u"Q"_s, "Q"}, {u"R"_s, "R"},
                                                      {u"B"_s, "B"}, {u"N"_s, "N"}, {u"P"_s, "fW"}};
    static const std::map<QString, const char*> xiangqi{{u"K"_s, "K"},  {u"R"_s, "R"}, {u"B"_s, "A"},
                                                        {u"E"_s, "A"},  {u"N"_s, "N"}, {u"H"_s, "N"},
                                                        {u"C"_s, "pR"}, {u"P"_s, "fW"}};
    const auto& kinds = board == Point{9, 10} ? xiangqi : chess;
    const auto found = kinds.find(letter);
    return found != kinds.end() ? std::optional(std::get<Piece>(parseBetza(found->second))) : std::nullopt;
}

} // namespace

void paintManIn(QPainter& painter, const QRectF& box, const std::string& letter, const Scene& scene) {
    const QString written = QString::fromStdString(letter);
    paintMan(painter, box, kindOfMan(written.toUpper(), scene.squares().max), written.toUpper(),
             written.back().isUpper());
}

void paintGround(const Stage& stage) {
    const Rect squares = stage.squaresInView();
    if (squares != stage.view()) {
        stage.painter.fillRect(stage.area, stage.theme.table);
        paintEcho(stage);
    }
    if (squares.isEmpty()) {
        return;
    }
    stage.painter.fillRect(stage.camera.rectOf(squares), groundColour(stage.theme));
    if (!stage.isShaded && stage.cellSize() >= 14) {
        const QColor dark = stage.theme.dark ? QColor(0x2B, 0x3C, 0x42) : QColor(0xE2, 0xEC, 0xE8);
        for (const Point square : squares) {
            if ((square.x + square.y) % 2 == 0) {
                stage.painter.fillRect(stage.camera.rectOf(square), dark);
            }
        }
    }
}

void paintLinesAndBlocks(const Stage& stage) {
    QPainter& painter = stage.painter;
    const Rect squares = stage.squaresInView();
    if (squares.isEmpty()) {
        return;
    }
    const double size = stage.cellSize();
    if (size >= smallestLinedCell) {
        paintGrid(painter, stage.camera, squares, withAlpha(stage.theme.text, std::min(0.11, size / 200)));
    }
    const QColor stone = stoneColour(stage.theme);
    const double inset = size >= 14 ? size * 0.07 : std::min(0.0, (size - 2) / 2);
    painter.setRenderHint(QPainter::Antialiasing, size >= 24);
    painter.setPen(Qt::NoPen);
    painter.setBrush(stone);
    const auto& blocked = stage.scene.blocked;
    for (auto square = blocked.lower_bound(squares.min); square != blocked.end() && *square <= squares.max;
         ++square) {
        if (!squares.contains(*square)) {
            continue;
        }
        const QRectF box = stage.camera.rectOf(*square).adjusted(inset, inset, -inset, -inset);
        if (const auto man = stage.scene.men.find(*square); man != stage.scene.men.end() && size >= 14) {
            paintManIn(painter, box, man->second, stage.scene);
            stage.note(Mark::Man);
            continue;
        }
        stage.note(Mark::Blocked);
        if (size >= 24) {
            painter.drawRoundedRect(box, size * 0.12, size * 0.12);
        } else {
            painter.fillRect(box, stone);
        }
    }
}

void paintJoinedEdge(QPainter& painter, const QLineF& edge, int heads, const Theme& theme) {
    const QColor colour = heads == 1 ? theme.accent : theme.warning;
    const QPointF along = (edge.p2() - edge.p1()) / std::max(edge.length(), 1.0);
    const QPointF aside(-along.y(), along.x());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::SquareCap));
    painter.drawLine(edge);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int head = 0; head < heads; ++head) {
        const QPointF tip = edge.center() + along * (heads * 5 - head * 10 + 1);
        painter.drawPolygon(QPolygonF({tip, tip - along * 12 + aside * 6, tip - along * 12 - aside * 6}));
    }
}

void paintEdges(const Stage& stage) {
    if (!stage.scene.board) {
        return;
    }
    QPainter& painter = stage.painter;
    const Rect board = stage.scene.squares();
    const QRectF box = stage.camera.rectOf(board).intersected(stage.area);
    struct Side {
        QLineF line;
        bool isInView;
        int heads;
    };
    const int across = stage.scene.wrap.x ? 1 : 0;
    const int upright = stage.scene.wrap.y ? 2 : 0;
    const QRectF whole = stage.camera.rectOf(board);
    const QRectF seen = stage.area.adjusted(-1, -1, 1, 1);
    painter.save();
    for (const Side& side :
         {Side{{box.bottomLeft(), box.topLeft()}, whole.left() >= seen.left(), across},
          {{box.bottomRight(), box.topRight()}, whole.right() <= seen.right(), across},
          {{box.topLeft(), box.topRight()}, whole.top() >= seen.top(), upright},
          {{box.bottomLeft(), box.bottomRight()}, whole.bottom() <= seen.bottom(), upright}}) {
        if (side.isInView && side.heads > 0 && !box.isEmpty()) {
            paintJoinedEdge(painter, side.line, side.heads, stage.theme);
            stage.note(Mark::JoinedEdge);
        } else if (side.isInView && !box.isEmpty()) {
            painter.setRenderHint(QPainter::Antialiasing, drawsVectors(painter));
            painter.setPen(QPen(stage.theme.mutedText, 1));
            painter.drawLine(side.line);
        }
    }
    painter.restore();
}

void paintAxes(const Stage& stage) {
    stage.painter.save();
    stage.painter.setFont(scaledFont(stage.painter.font(), 0.85));
    stage.painter.setPen(stage.theme.mutedText);
    if (!stage.squaresInView().isEmpty()) {
        paintRuler(stage, Qt::Horizontal);
        paintRuler(stage, Qt::Vertical);
    }
    stage.painter.restore();
}

void paintRulers(const Stage& stage) {
    QPainter& painter = stage.painter;
    const QRectF& clear = stage.clear;
    const QRectF board = stage.camera.rectOf(echoOn(stage));
    Stage axes = stage;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (board.left() >= clear.left()) {
        axes.clear.setLeft(std::min(board.left(), clear.right()));
    } else {
        painter.fillRect(QRectF(stage.area.topLeft(), QPointF(clear.left(), stage.area.bottom())),
                         stage.theme.card);
        painter.fillRect(QRectF(clear.left() - 1, 0, 1, clear.height()), stage.theme.gridLine);
    }
    if (board.bottom() <= clear.bottom()) {
        axes.clear.setBottom(std::max(board.bottom(), clear.top()));
    } else {
        painter.fillRect(QRectF(QPointF(0, clear.bottom()), stage.area.bottomRight()), stage.theme.card);
        painter.fillRect(QRectF(clear.left() - 1, clear.bottom(), clear.width() + 1, 1),
                         stage.theme.gridLine);
    }
    paintAxes(axes);
    painter.restore();
}

} // namespace linkleap
