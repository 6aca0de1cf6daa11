#include "play/home/way_art.h"

#include "board/tiles/tile_painter.h"
#include "play/home/stars.h"
#include "shell/grid/route_painter.h"
#include "shell/style/theme.h"

#include <QPainter>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace linkleap::art {
namespace {

constexpr QColor ink(0x1C, 0x2B, 0x2D);
constexpr QColor teal(0x0B, 0x7A, 0x75);
constexpr QColor gold(0xFF, 0xB8, 0x1F);
constexpr QColor paper(255, 255, 255, 225);

/// A canvas 16 units wide and 8 high, as large as fits, whose origin is its middle.
class Easel {
public:
    Easel(QPainter& painter, const QRectF& area)
        : painter_(painter), unit_(std::min(area.width() / 16, area.height() / 8)), middle_(area.center()) {
        tiles_.setTileSet(TileSet::pictures());
    }

    QPointF at(double x, double y) const { return middle_ + QPointF(x, y) * unit_; }
    QRectF square(double x, double y, double side) const { return boxAround(at(x, y), side * unit_ / 2); }

    void tile(const std::string& name, double x, double y, double side, TileState state = TileState::Plain) {
        tiles_.setLabels({name});
        tiles_.paint(painter_, Cell::tile(0), square(x, y, side), state);
    }
    void line(const QPolygonF& corners, Qt::PenStyle style = Qt::SolidLine) {
        paintPolyline(painter_, corners, teal, unit_ * 0.26, style);
    }
    void pill(double left, double right, double y, double height, QColor colour) {
        useInk(painter_, Qt::NoPen, colour);
        painter_.drawRoundedRect(QRectF(at(left, y - height / 2), at(right, y + height / 2)),
                                 height * unit_ / 2, height * unit_ / 2);
    }
    void bar(double y, double share, QColor colour) {
        pill(-6, 6, y, 0.7, paper);
        pill(-5.85, -5.45 + 11.3 * share, y, 0.4, colour);
    }
    void text(const QString& text, double x, double y, double size, QColor colour) {
        setTextSize(painter_, std::max(1, qRound(size * unit_)), true);
        painter_.setPen(colour);
        painter_.drawText(square(x, y, 8), Qt::AlignCenter, text);
    }
    void stars(int earned, double x, double y, double side) {
        painter_.drawPixmap(
            at(x - 1.5 * side, y - side / 2),
            starsPicture(earned, std::max(1, qRound(side * unit_)), painter_.device()->devicePixelRatioF()));
    }
    void ghost() {
        QPainterPath sheet(at(-2.4, 2.8));
        sheet.arcTo(square(0, -0.6, 4.8), 180, -180);
        for (int fold = 0; fold <= 6; ++fold) {
            sheet.lineTo(at(2.4 - 0.8 * fold, fold % 2 == 0 ? 2.8 : 2.1));
        }
        useInk(painter_, QPen(ink, unit_ * 0.16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), Qt::white);
        painter_.drawPath(sheet);
        painter_.setBrush(ink);
        for (const double x : {-0.9, 0.9}) {
            painter_.drawEllipse(at(x, -0.7), 0.28 * unit_, 0.45 * unit_);
        }
    }

private:
    QPainter& painter_;
    double unit_;
    QPointF middle_;
    TilePainter tiles_;
};

WayCard::Art drawnBy(const std::function<void(Easel&)>& draw) {
    return [draw](QPainter& painter, const QRectF& area) {
        Easel easel(painter, area);
        draw(easel);
    };
}

} // namespace

WayCard::Art linkedPair() {
    return drawnBy([](Easel& easel) {
        easel.tile("cherry", -4.5, 1.4, 3, TileState::Selected);
        easel.tile("whale", -1.5, 1.4, 3);
        easel.tile("sun", 1.5, 1.4, 3);
        easel.tile("cherry", 4.5, 1.4, 3, TileState::Selected);
        easel.line({easel.at(-4.5, 0), easel.at(-4.5, -1.3), easel.at(4.5, -1.3), easel.at(4.5, 0)});
    });
}

WayCard::Art campaign(double shareWon) {
    return drawnBy([shareWon](Easel& easel) {
        easel.line({easel.at(-4.6, 0.4), easel.at(0, -0.4), easel.at(4.6, -1.2)}, Qt::DotLine);
        easel.tile("house", -4.6, 0.4, 2.8);
        easel.tile("tree", 0, -0.4, 2.8);
        easel.tile("gem", 4.6, -1.2, 2.8);
        easel.stars(3, -4.6, -1.7, 1.1);
        easel.stars(3, 0, -2.5, 1.1);
        easel.bar(2.9, shareWon, teal);
    });
}

WayCard::Art week(const std::vector<std::pair<QString, bool>>& days) {
    return drawnBy([days](Easel& easel) {
        easel.tile("sun", 0, -1.3, 3.2);
        double x = -6;
        for (const auto& [initial, isWon] : days) {
            if (x > 5) {
                easel.pill(x - 1.02, x + 1.02, 2, 2.04, gold);
            }
            easel.pill(x - 0.82, x + 0.82, 2, 1.64, isWon ? teal : paper);
            easel.text(isWon ? u"✓"_s : initial, x, 2, 0.9, isWon ? QColor(Qt::white) : ink);
            x += 2;
        }
    });
}

WayCard::Art arcade() {
    return drawnBy([](Easel& easel) {
        easel.tile("planet", -4.5, 0.3, 3);
        easel.tile("robot", -1.3, 0.3, 3, TileState::Selected);
        easel.pill(1.2, 6, 0.3, 2.6, gold);
        easel.text(u"×5"_s, 3.6, 0.3, 1.8, ink);
        easel.bar(2.9, 0.3, QColor(0xE5, 0x3F, 0x45));
    });
}

WayCard::Art race() {
    return drawnBy([](Easel& easel) {
        for (const double y : {-1.6, 1.7}) {
            easel.pill(-6.5, 6.5, y, 0.7, paper);
            easel.pill(-6.35, y < 0 ? -1.5 : 2.8, y, 0.4, y < 0 ? gold : teal);
        }
        easel.tile("turtle", -1.5, -1.6, 3);
        easel.tile("fox", 2.8, 1.7, 3);
    });
}

WayCard::Art twoPlayers() {
    return drawnBy([](Easel& easel) {
        for (const double x : {-3.6, 3.6}) {
            easel.tile(x < 0 ? "whale" : "fox", x, -1.2, 3.6);
            easel.pill(x - 2, x + 2, 2.3, 2.4, x < 0 ? QColor(0x1D, 0x5F, 0xC4) : QColor(0xC2, 0x41, 0x0C));
            easel.text(x < 0 ? u"7"_s : u"6"_s, x, 2.3, 1.8, Qt::white);
        }
        easel.text(u":"_s, 0, 2.1, 2.2, paper);
    });
}

WayCard::Art friendsCode() {
    return drawnBy([](Easel& easel) {
        easel.pill(-6.8, 4.6, -1.3, 4.4, paper);
        easel.tile("cherry", -4.3, -1.3, 2.8);
        easel.text(u"1:23"_s, 0.7, -1.3, 1.9, ink);
        easel.pill(1.6, 6.8, 2.4, 2.2, teal);
        easel.text(u"1:19"_s, 4.2, 2.4, 1.3, Qt::white);
    });
}

WayCard::Art ownBoards() {
    return drawnBy([](Easel& easel) {
        constexpr std::array<std::string_view, 5> heart{" ## ## ", "#######", " ##### ", "  ###  ",
                                                        "   #   "};
        for (int y = 0; y < 5; ++y) {
            for (int x = 0; x < 7; ++x) {
                if (heart[y][x] == '#') {
                    easel.tile((x + y) % 2 == 0 ? "heart" : "tulip", 1.4 * (x - 3), 1.4 * (y - 2), 1.4);
                }
            }
        }
    });
}

WayCard::Art portrait(Rival rival) {
    constexpr std::array pictures{"turtle", "fox", "rocket", "", "penguin"};
    if (rival == Rival::Ghost) {
        return drawnBy(&Easel::ghost);
    }
    return drawnBy(
        [name = pictures[static_cast<std::size_t>(rival)]](Easel& easel) { easel.tile(name, 0, 0, 6.4); });
}

WayCard::Art shapeOf(const Board& board) {
    return [board](QPainter& painter, const QRectF& area) {
        const QRect inner = area.toRect().adjusted(8, 8, -8, -8);
        painter.drawPixmap(inner.topLeft(),
                           boardThumbnail(board, inner.size(), painter.device()->devicePixelRatioF(), true));
    };
}

QPixmap trophy(int side, double devicePixelRatio) {
    QPixmap picture = clearPixmap(QSize(side, side), devicePixelRatio);
    QPainter painter(&picture);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side / 100.0, side / 100.0);
    QRadialGradient glow(0, 0, 50);
    glow.setColorAt(0.3, withAlpha(gold, 0.55));
    glow.setColorAt(1, withAlpha(gold, 0));
    useInk(painter, Qt::NoPen, glow);
    for (int ray = 0; ray < 12; ++ray) {
        painter.drawPie(QRectF(-50, -50, 100, 100), ray * 30 * 16, 15 * 16);
    }
    QLinearGradient metal(-20, 0, 20, 0);
    metal.setColorAt(0, QColor(0xFF, 0xE2, 0x6A));
    metal.setColorAt(1, QColor(0xF5, 0x9E, 0x0B));
    const QColor edge(0xB8, 0x6E, 0x00);
    useInk(painter, QPen(edge, 4));
    painter.drawEllipse(QPointF(-20, -13), 9, 10);
    painter.drawEllipse(QPointF(20, -13), 9, 10);
    useInk(painter, QPen(edge, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), metal);
    painter.drawRect(QRectF(-4, 8, 8, 16));
    painter.drawChord(QRectF(-21, -70, 42, 82), 180 * 16, 180 * 16);
    painter.drawRoundedRect(QRectF(-16, 23, 32, 9), 3, 3);
    return picture;
}

} // namespace linkleap::art
