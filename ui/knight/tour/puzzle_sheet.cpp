#include "knight/tour/puzzle_sheet.h"

#include "formats/text/wording.h"
#include "knight/tour_trail.h"
#include "knight/wording.h"
#include "shell/paper.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/style/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <stdexcept>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// A page is drawn in units of which it is this wide and high, and then scaled to the paper.
constexpr QSizeF sheetSize(800, 1040);
constexpr double sheetMargin = 64;

} // namespace

void PuzzleSheet::paint(QPainter& painter, const QRectF& paper, Page page) const {
    const double scale = std::min(paper.width() / sheetSize.width(), paper.height() / sheetSize.height());
    painter.save();
    painter.translate(paper.center().x() - scale * sheetSize.width() / 2, paper.top());
    painter.scale(scale, scale);
    QFont font = painter.font();
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    constexpr double diagram = 130;
    const double right = sheetSize.width() - sheetMargin;
    const QRectF words(sheetMargin, sheetMargin, right - sheetMargin - diagram - 24, 44);
    useInk(painter, QPen(Qt::black));
    setTextSize(painter, 30, true);
    painter.drawText(words, page == Page::Key ? tr("Tour puzzle: the key") : tr("Tour puzzle"));
    setTextSize(painter, 16);
    const QString task = tr("Write each number from 1 to %1 in a square of its own, so that the piece can "
                            "move from each number "
                            "to the next. There is exactly one solution.")
                             .arg(path.size());
    painter.drawText(
        words.adjusted(0, 46, 0, diagram), Qt::TextWordWrap,
        filled(u"%1 · %2\n%3"_s, pieceTitle, Wording::board(scene), page == Page::Key ? QString() : task));
    paintPieceDiagram(painter, {right - diagram, sheetMargin, diagram, diagram}, scene.piece,
                      Theme::of(QPalette(QColor(Qt::white))));
    paintGrid(painter, {QPointF(sheetMargin, 250), QPointF(right, sheetSize.height() - sheetMargin)}, page);
    painter.restore();
}

void PuzzleSheet::paintGrid(QPainter& painter, const QRectF& room, Page page) const {
    const Rect board = scene.squares();
    const QSizeF squares(static_cast<double>(board.width()), static_cast<double>(board.height()));
    const double cell = std::min({room.width() / squares.width(), room.height() / squares.height(), 110.0});
    const QRectF grid({room.center().x() - cell * squares.width() / 2, room.top()}, squares * cell);
    const auto centreOf = [&](Point square) {
        return grid.bottomLeft() +
               QPointF(static_cast<double>(square.x) - 0.5, 0.5 - static_cast<double>(square.y)) * cell;
    };
    const TourTrail trail(board, path);
    for (const Point square : board) {
        const bool isBlocked = trail.placeOf(square) == TourTrail::unvisited;
        useInk(painter, QPen(Qt::gray, 1),
               QColor(isBlocked                        ? 0x404040
                      : (square.x + square.y) % 2 == 0 ? 0xF0F0F0
                                                       : 0xFFFFFF));
        painter.drawRect(boxAround(centreOf(square), cell / 2));
    }
    useInk(painter, QPen(Qt::black, 2.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(grid);
    if (page == Page::Key && !scene.wrap.any()) {
        useInk(painter, QPen(QColor(0xA8A8A8), cell / 50));
        for (const auto& [from, to] : trail.threadsIn(board, trail.length(), false, {})) {
            painter.drawLine(centreOf(from), centreOf(to));
        }
    }
    for (std::size_t place = 0; place < path.size(); ++place) {
        if (!isGiven[place] && page == Page::Puzzle) {
            continue;
        }
        const QPointF centre = centreOf(path[place]);
        if (page == Page::Key) {
            useInk(painter, isGiven[place] ? QPen(Qt::black, cell / 60) : QPen(Qt::NoPen), Qt::white);
            painter.drawEllipse(centre, cell * 0.34, cell * 0.34);
        }
        painter.setPen(Qt::black);
        setTextSize(painter,
                    qRound(cell * (path.size() < 100 ? 0.36 : 0.28) * (page == Page::Key ? 1 : 1.25)),
                    isGiven[place]);
        painter.drawText(boxAround(centre, cell / 2), Qt::AlignCenter, QString::number(place + 1));
    }
}

QImage PuzzleSheet::preview(QSize pageSize) const {
    const int gap = pageSize.width() / 30;
    QImage image(2 * pageSize.width() + gap, pageSize.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const Page page : {Page::Puzzle, Page::Key}) {
        const QRect paper({page == Page::Key ? pageSize.width() + gap : 0, 0}, pageSize);
        painter.fillRect(paper, Qt::white);
        paint(painter, paper, page);
    }
    return image;
}

bool PuzzleSheet::print(QPagedPaintDevice& device, bool withKey) const {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const QRectF paper(0, 0, device.width(), device.height());
    paint(painter, paper, Page::Puzzle);
    if (withKey) {
        if (!device.newPage()) {
            return false;
        }
        paint(painter, paper, Page::Key);
    }
    return painter.end();
}

QByteArray PuzzleSheet::pdf(bool withKey) const {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter document(&file);
    document.setTitle(tr("Tour puzzle"));
    document.setCreator(u"Linkleap"_s);
    document.setPageLayout({usualPaper(), QPageLayout::Portrait, {}});
    if (!print(document, withKey)) {
        throw std::runtime_error(tr("the pages could not be drawn").toStdString());
    }
    return file.data();
}

} // namespace linkleap
