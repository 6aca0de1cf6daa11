#include "knight/figure/move_diagram.h"

#include "knight/notation.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_names.h"
#include "shell/pieces/piece_token.h"
#include "shell/style/user_text.h"

#include <QPainter>
#include <QPicture>

#include <array>
#include <set>

namespace linkleap {
namespace {

constexpr double diagramSide = 378;
constexpr double diagramMargin = 16;
constexpr double diagramLine = 28;

struct DiagramPanel {
    Piece piece;
    DiagramStyle style;
};

/// One panel, unless a move that only captures lies along another. Then moving and capturing get one each.
std::vector<DiagramPanel> panelsFor(const Piece& piece, const DiagramStyle& style) {
    const auto uses = movesWithUses(piece, style);
    const bool overlap = std::ranges::any_of(uses, [&](const auto& use) {
        return use.second == MoveUse::OnlyCapture &&
               std::ranges::count(piece.moves, use.first.landing(),
                                  [](const Move& move) { return move.landing(); }) > 0;
    });
    if (!overlap) {
        return {{piece, style}};
    }
    std::vector<DiagramPanel> panels{{piece, {Piece{}, style.isBlackAndWhite}},
                                     {{}, {Piece{}, style.isBlackAndWhite}}};
    for (const auto& [move, use] : uses) {
        if (use != MoveUse::NoCapture) {
            panels[use == MoveUse::Any ? 0 : 1].style.captures->moves.push_back(move);
        }
    }
    return panels;
}

Theme paperTheme(bool isBlackAndWhite) {
    Theme theme = Theme::of(QPalette(QColor(Qt::white)));
    if (isBlackAndWhite) {
        theme.text = theme.mutedText = theme.gridLine = Qt::black;
        theme.card = Qt::white;
    }
    return theme;
}

} // namespace

SceneFigure MoveDiagram::compose(const Scene& scene, const QFont& font, Parts parts) {
    const Theme theme = paperTheme(parts.isBlackAndWhite);
    const DiagramStyle style{otherCapturesOf(scene.notation), parts.isBlackAndWhite};
    const std::vector<DiagramPanel> panels = panelsFor(scene.piece, style);
    const Coord range =
        std::max<Coord>(3, diagramRange(scene.piece, style) + (scene.piece.needsBounds() ? 1 : 0));
    const QString notation = QString::fromStdString(scene.pieceText());
    const QString name = PieceNames::knownTitleOf(scene.piece, scene.notation);
    const QString title = name.isEmpty() ? notation : QStringList{isolated(name), notation}.join(u"  ·  ");
    const double width = static_cast<double>(panels.size()) * (diagramSide + diagramMargin) - diagramMargin;

    QPicture drawing;
    QPainter painter(&drawing);
    painter.setFont(SceneFigure::fontFrom(font));
    QPointF pen(diagramMargin, diagramMargin);
    const auto write = [&](const QString& text, double indent, int pixels, bool bold) {
        setTextSize(painter, pixels, bold);
        painter.setPen(theme.text);
        painter.drawText(QRectF(pen + QPointF(indent, 0), QSizeF(width - indent, diagramLine)),
                         Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, width - indent));
        pen.ry() += diagramLine;
    };
    if (parts.words) {
        write(title, 0, 19, true);
        pen.ry() += 6;
    }
    for (QRectF box(pen, QSizeF(diagramSide, diagramSide)); const DiagramPanel& panel : panels) {
        paintMovesOnGrid(painter, box, panel.piece, range, theme, panel.style);
        paintPieceToken(painter, box.center(), diagramSide / static_cast<double>(2 * range + 1) * 0.46,
                        style.captures && style.captures->hops() ? *style.captures : scene.piece, theme);
        box.translate(diagramSide + diagramMargin, 0);
    }
    pen.ry() += diagramSide;

    std::set<MoveUse> uses;
    for (const auto& [move, use] : movesWithUses(scene.piece, style)) {
        uses.insert(use);
    }
    const MoveInks inks = inksFor({}, {.isBlackAndWhite = true}, theme);
    const auto explain = [&](const QString& meaning, const auto& paintSample) {
        paintSample(pen + QPointF(11, diagramLine / 2));
        write(meaning, 32, 14, false);
    };
    if (parts.words) {
        pen.ry() += 6;
        const std::array meanings{tr("Moves or captures"), tr("Only moves"), tr("Only captures")};
        for (const MoveUse use : uses) {
            explain(meanings[static_cast<std::size_t>(use)],
                    [&](QPointF centre) { paintLandingMark(painter, centre, 9, use, inks); });
        }
        const auto any = [&](auto holds) {
            return std::ranges::any_of(movesWithUses(scene.piece, style),
                                       [&](const auto& use) { return holds(use.first); });
        };
        const auto square = [&](const QColor& fill) {
            return [&painter, fill](QPointF centre) {
                useInk(painter, QPen(Qt::black, 1.5), fill);
                painter.drawRect(boxAround(centre, 7));
            };
        };
        if (any([&](const Move& move) {
                return move.lame ||
                       (move.bends() && std::ranges::count(scene.piece.moves, Move{move.corner}) == 0);
            })) {
            explain(tr("Must be empty for the piece to pass"), square(inks.paper));
        }
        if (any([](const Move& move) { return move.hops(); })) {
            explain(tr("A man to hop over, at any distance"), square(inksFor({}, style, theme).hurdle));
        }
    }
    painter.end();
    return {drawing, {qCeil(width + 2 * diagramMargin), qCeil(pen.y() + diagramMargin)}, title};
}

} // namespace linkleap
