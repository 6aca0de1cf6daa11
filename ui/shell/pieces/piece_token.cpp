#include "shell/pieces/piece_token.h"

#include "solver/geometry.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

// Every figure is drawn in a box of 24 x 24. Where two parts of one overlap, they leave a hole.
namespace linkleap {
namespace {

/// From x, y, x, y and so on.
QPainterPath outlineThrough(std::initializer_list<double> numbers) {
    QPolygonF corners;
    for (const double* number = numbers.begin(); number != numbers.end(); number += 2) {
        corners += QPointF(number[0], number[1]);
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath onPlinth(QPainterPath figure, double left = 5) {
    figure.addRoundedRect(QRectF(left, 18, 14, 3), 1, 1);
    return figure;
}

QPainterPath horseFigure() {
    QPainterPath path({8, 17});
    path.cubicTo(8, 14.5, 11.5, 13.5, 12, 10.5);
    for (const QPointF corner : {QPointF(9.5, 11.5), {7, 13.2}, {4.3, 10.7}, {9, 5.2}, {9.5, 2.2}, {12, 4}}) {
        path.lineTo(corner);
    }
    path.cubicTo(18, 4.3, 19, 11, 18, 17);
    path.closeSubpath();
    path.addEllipse(QPointF(10.6, 7.6), 0.9, 0.9);
    return onPlinth(path, 6);
}

QPainterPath towerFigure() {
    return onPlinth(
        outlineThrough({7.5,  17, 8.5,  10,  6,    8,   6,    3, 8.8, 3, 8.8, 5.3, 10.6, 5.3, 10.6, 3,
                        13.4, 3,  13.4, 5.3, 15.2, 5.3, 15.2, 3, 18,  3, 18,  8,   15.5, 10,  16.5, 17}));
}

QPainterPath mitreFigure() {
    QPainterPath path({8.5, 17});
    path.cubicTo(5, 12, 8, 8, 12, 4.8);
    for (const QPointF corner : {QPointF(13.8, 6.5), {11.3, 11.2}, {12.6, 11.9}, {14.9, 7.7}}) {
        path.lineTo(corner);
    }
    path.cubicTo(17.5, 10.8, 17.8, 13.8, 15.5, 17);
    path.closeSubpath();
    path.addEllipse(QPointF(12, 3.1), 1.6, 1.6);
    return onPlinth(path);
}

QPainterPath coronetFigure() {
    QPainterPath path =
        outlineThrough({6.5, 17, 3.5, 7.8, 8, 12, 8.8, 5.4, 12, 11, 15.2, 5.4, 16, 12, 20.5, 7.8, 17.5, 17});
    for (const QPointF pearl : {QPointF(3.2, 6.5), {8.7, 4}, {15.3, 4}, {20.8, 6.5}}) {
        path.addEllipse(pearl, 1.4, 1.4);
    }
    return onPlinth(path);
}

QPainterPath crownFigure() {
    return onPlinth(outlineThrough({7.5,  17,  4.5, 11.5, 6.5, 9,   11,   9.8, 11,   6.5,  8.8,  6.5,
                                    8.8,  4.5, 11,  4.5,  11,  2,   13,   2,   13,   4.5,  15.2, 4.5,
                                    15.2, 6.5, 13,  6.5,  13,  9.8, 17.5, 9,   19.5, 11.5, 16.5, 17}));
}

QPainterPath elephantFigure() {
    QPainterPath path({2, 17.5});
    path.cubicTo(1.5, 9, 2, 4.5, 8, 4.5);
    path.lineTo(11, 6);
    path.cubicTo(20, 4, 22.5, 9, 21, 19.5);
    for (const QPointF corner : {QPointF(17.3, 19.5),
                                 {17, 15.5},
                                 {12.3, 15.5},
                                 {12, 19.5},
                                 {8.3, 19.5},
                                 {7.8, 12.8},
                                 {4.8, 11.8},
                                 {4.4, 17.5}}) {
        path.lineTo(corner);
    }
    path.closeSubpath();
    path.addEllipse(QPointF(5.6, 8.2), 0.8, 0.8);
    path.moveTo(9.3, 6.8); // the ear
    path.cubicTo(14.5, 7, 14, 13.5, 9.3, 12.5);
    path.cubicTo(12.5, 12, 12.8, 8, 9.3, 6.8);
    return path;
}

QPainterPath camelFigure() {
    return outlineThrough({1.5,  6.8,  3,    4.5, 6.3,  4.2, 7,    10,   8.8, 10, 10.2, 6,  12.2, 6,
                           13.8, 9,    15.4, 6,   17.4, 6,   20.5, 11.5, 20,  20, 18,   20, 17.3, 14.8,
                           11.3, 14.8, 10.6, 20,  8.6,  20,  8.2,  14,   4.8, 12, 4.2,  7.5});
}

QPainterPath cannonFigure() {
    QPainterPath path = outlineThrough({2.5,  12.3, 3.8,  9.2, 17.8, 4.2,  17.6, 3.2,  19.6, 2.6,  21.8, 8.6,
                                        19.8, 9.3,  19.4, 8.4, 13.8, 11.6, 10.5, 10.6, 7.3,  11.8, 5.3,  15});
    for (const double radius : {4.8, 3.2, 1.4}) {
        path.addEllipse(QPointF(10.7, 16.3), radius, radius);
    }
    return path;
}

QPainterPath grasshopperFigure() {
    QPainterPath body = outlineThrough({2, 12.5, 3.8, 9.3, 7.5, 9.8, 22, 14, 16, 16, 7, 15, 3.3, 15});
    QPainterPath limbs;
    limbs.addPolygon(QPolygonF({{11, 13}, {16.5, 5}, {19, 19}, {21, 19}}));
    limbs.addPolygon(QPolygonF({{7.5, 14}, {7, 19}, {5, 19}}));
    limbs.addPolygon(QPolygonF({{4.3, 10}, {5.3, 6}, {9, 3.5}}));
    QPainterPathStroker stroker;
    stroker.setWidth(1.5);
    return body.united(stroker.createStroke(limbs));
}

/// A beast with a beak and a raised wing, for the gryphon and its kin.
QPainterPath wingedFigure() {
    QPainterPath path =
        outlineThrough({7,    17, 6.2,  13,  7.4,  9.6,  5,    9.2,  3.4,  10.6, 3.2,  7.4,  6.2,
                        4.6,  9,  4.4,  11,  2.6,  10.8, 6.4,  11.4, 10,   14,   5.6,  21.4, 2.4,
                        19.4, 7,  21.2, 6.8, 18.6, 10.6, 20.4, 10.8, 16.6, 14,   17.4, 17});
    path.addEllipse(QPointF(7.4, 6.7), 0.8, 0.8);
    return onPlinth(path);
}

QPainterPath pawnFigure() {
    QPainterPath head;
    head.addEllipse(QPointF(12, 7), 3.2, 3.2);
    return onPlinth(head.united(
        outlineThrough({7.5, 17, 10.3, 12, 8.6, 11.2, 10.6, 9, 13.4, 9, 15.4, 11.2, 13.7, 12, 16.5, 17})));
}

/// The five-sided piece of shogi.
QPainterPath wedgeFigure() {
    QPainterPath path = outlineThrough({4.5, 20.5, 6.8, 5.5, 12, 2.5, 17.2, 5.5, 19.5, 20.5});
    path.addPath(outlineThrough({8.5, 15.5, 12, 8, 15.5, 15.5, 12, 13.5}));
    return path;
}

/// A ray for each step, the longest reaching the rim.
QPainterPath starFigure(const Piece& piece) {
    const auto lengthOf = [](Point step) { return std::sqrt(static_cast<double>(dot(step, step))); };
    double longest = 1;
    for (const Move& move : piece.moves) {
        longest = std::max(longest, lengthOf(move.landing()));
    }
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const QPointF middle(12, 12);
    path.addEllipse(middle, 3.2, 3.2);
    for (const Move& move : piece.moves) {
        const double length = std::max(1.0, lengthOf(move.landing()));
        const QPointF along =
            QPointF(static_cast<double>(move.landing().x), static_cast<double>(-move.landing().y)) / length;
        const QPointF aside = QPointF(-along.y(), along.x()) * 2.6;
        path.addPolygon(
            QPolygonF({middle - aside, middle + along * (5 + 7.5 * length / longest), middle + aside}));
        path.closeSubpath();
    }
    return path;
}

/// A compound of two chessmen wears both, side by side.
QPainterPath besideHorse(const QPainterPath& figure) {
    QPainterPath path = QTransform(0.72, 0, 0, 0.85, -2.6, 1.8).map(horseFigure());
    path.addPath(QTransform(0.72, 0, 0, 0.85, 9.4, 1.8).map(figure));
    return path;
}

QPainterPath figureOf(const Piece& piece) {
    // The moves that are a reflection of this step, the longer part first.
    const auto count = [&](Coord longer, Coord shorter, bool slides) {
        return std::ranges::count_if(piece.moves, [&](const Move& move) {
            return kingLength(move.landing()) == longer &&
                   taxicabLength(move.landing()) == longer + shorter && move.slides == slides;
        });
    };
    const auto all = std::ssize(piece.moves);
    const auto straight = count(1, 0, true);
    const auto diagonal = count(1, 1, true);
    const auto knightly = count(2, 1, false) + count(2, 1, true);
    if (piece.hops()) {
        const bool isCannon = std::ranges::count(piece.moves, Hop::Cannon, &Move::hop) > 0;
        return isCannon ? cannonFigure() : grasshopperFigure();
    }
    if (std::ranges::any_of(piece.moves, [](const Move& move) { return move.bends() && move.slides; })) {
        return wingedFigure();
    }
    if (all == 1 && piece.moves.front() == Move{{0, 1}}) {
        return pawnFigure();
    }
    if (all == 0) {
        return starFigure(piece);
    }
    if (knightly == all) {
        return horseFigure();
    }
    if (straight + diagonal + knightly == all) {
        const QPainterPath rider = diagonal == 0   ? towerFigure()
                                   : straight == 0 ? mitreFigure()
                                                   : coronetFigure();
        return knightly == 0 ? rider : besideHorse(rider);
    }
    if (count(1, 0, false) + count(1, 1, false) == all && all > 4) {
        return all == 8 ? crownFigure() : wedgeFigure();
    }
    if (count(2, 2, false) == all || (count(3, 2, false) == all && piece.moves.front().lame)) {
        return elephantFigure();
    }
    return count(3, 1, false) == all ? camelFigure() : starFigure(piece);
}

} // namespace

void paintPieceToken(QPainter& painter, QPointF centre, double radius, const Piece& piece,
                     const Theme& theme) {
    constexpr double smallestWithFigure = 5;
    paintMedallion(painter, centre, radius, theme.text, theme.card,
                   radius >= smallestWithFigure ? figureOf(piece) : QPainterPath());
}

void paintMan(QPainter& painter, const QRectF& square, const std::optional<Piece>& kind,
              const QString& letter, bool isWhite) {
    const QColor black(0x22, 0x2A, 0x2D);
    const QColor body = isWhite ? Qt::white : black;
    const QColor edge = isWhite ? black : Qt::white;
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / 24, square.height() / 24);
    QPainterPath figure;
    if (kind) {
        figure = figureOf(*kind);
    } else {
        figure.addEllipse(QPointF(12, 12), 8.6, 8.6);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(figure, QPen(edge, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(figure, body);
    if (!kind) {
        setTextSize(painter, letter.size() > 1 ? 9 : 12, true);
        painter.setPen(edge);
        painter.drawText(QRectF(0, 0, 24, 24), Qt::AlignCenter, letter);
    }
    painter.restore();
}

void paintMedallion(QPainter& painter, QPointF centre, double radius, const QColor& plate, const QColor& ink,
                    const QPainterPath& figure) {
    painter.save();
    useInk(painter, figure.isEmpty() ? QPen(Qt::NoPen) : QPen(ink, std::max(1.0, radius * 0.1)), plate);
    painter.drawEllipse(centre, radius, radius);
    painter.translate(centre);
    painter.scale(radius / 16.5, radius / 16.5);
    painter.translate(-12, -12);
    painter.fillPath(figure, ink);
    painter.restore();
}

} // namespace linkleap
