#include "board/print/worksheet_pages.h"

#include "board/print/rule_diagram.h"
#include "board/tiles/fitted_text.h"
#include "board/tiles/tile_art.h"
#include "linkup/rules/marks.h"
#include "linkup/session/flowers.h"
#include "shell/paper.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPalette>
#include <QPdfWriter>
#include <QPrinter>

#include <numeric>
#include <stdexcept>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

// All lengths here are in millimetres.
constexpr double pageMargin = 13;
constexpr double bodyFont = 3.9;
constexpr double smallestPrintedCell = 3.5;
constexpr double largestPrintedCell = 32;

struct PageParts {
    QRectF title;
    QRectF name;
    QRectF diagram;
    QRectF rules;
    QRectF marks;
    QRectF tip;
    QRectF board;
    QRectF footer;
};

PageParts partsOf(const Worksheet& sheet, QSizeF paper) {
    QRectF rest = QRectF({}, paper).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
    const auto band = [&](double height) {
        const QRectF taken(rest.topLeft(), QSizeF(rest.width(), height));
        rest.setTop(taken.bottom());
        return taken;
    };
    const QRectF title = band(13);
    const QRectF name = band(12);
    const double diagram = sheet.board.rules.link.isRook() ? 17 : 26;
    const QRectF rules = band(diagram);
    return {.title = title,
            .name = name,
            .diagram = {rules.topLeft(), QSizeF(diagram, diagram)},
            .rules = rules.adjusted(diagram * 1.15, 0, 0, 0),
            .marks = band(sheet.marksNote().isEmpty() ? 0 : 11),
            .tip = band(sheet.tip.isEmpty() ? 0 : 11),
            .board = rest.adjusted(0, 2, 0, -6),
            .footer = rest.adjusted(0, rest.height() - 5, 0, 0)};
}

/// In cell heights: room round the board for a pencil, or for the frame.
double surroundOf(const Board& board) {
    return board.rules.border == Border::Open ? 0.5 : 0.15;
}

QSizeF printedCellOf(const Board& board, QSizeF room) {
    const double aspect = tileAspectOf(board);
    const double surround = 2 * surroundOf(board);
    const double height = std::min({room.width() / (board.width() * aspect + surround),
                                    room.height() / (board.height() + surround), largestPrintedCell});
    return {height * aspect, height};
}

/// Calls `draw`, which paints `text` within `area`. A PDF cannot hold a colour font, and would leave its
/// emoji blank, so text that may have one goes in as an image.
template <class Draw>
void keepingEmoji(QPainter& painter, const QString& text, const QRectF& area, Draw draw) {
    constexpr double pixelsPerMillimetre = 12;
    const auto mayBeEmoji = [](char32_t letter) {
        return QChar::category(letter) == QChar::Symbol_Other || letter == U'\uFE0F' || letter > 0xFFFF;
    };
    if (std::ranges::none_of(text.toUcs4(), mayBeEmoji)) {
        draw(painter);
        return;
    }
    QImage image((area.size() * pixelsPerMillimetre).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter onImage(&image);
    onImage.setRenderHints(painter.renderHints());
    onImage.scale(pixelsPerMillimetre, pixelsPerMillimetre);
    onImage.translate(-area.topLeft());
    draw(onImage);
    onImage.end();
    painter.drawImage(area, image);
}

void paintUsersText(QPainter& painter, const QString& text, const QRectF& area, double largest) {
    keepingEmoji(painter, text, area, [&](QPainter& target) { paintWholeText(target, text, area, largest); });
}

void paintNameLine(QPainter& painter, const QString& caption, const QRectF& band) {
    const QRectF word(band.center().x() - 55, band.top() + 3, 16, 6);
    paintWholeText(painter, caption, word, bodyFont);
    painter.drawLine(QLineF(word.bottomRight(), word.bottomRight() + QPointF(90, 0)));
}

/// As `paintWholeText`, without the search for line breaks, which would take most of a key's time.
void paintNumber(QPainter& painter, int number, const QRectF& area, double largest) {
    constexpr int drawnSize = 100;
    QFont font;
    font.setPixelSize(drawnSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QString text = QString::number(number);
    const QFontMetricsF metrics(font);
    const double width = metrics.horizontalAdvance(text);
    const double scale = std::min(largest / drawnSize, (area.width() - 0.4) / width);
    painter.save();
    painter.setFont(font);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.drawText(QPointF(-width / 2, metrics.capHeight() / 2), text);
    painter.restore();
}

void paintPrintedDress(QPainter& painter, Dress dress, const QRectF& cell) {
    painter.save();
    const double width = useTileUnits(painter, cell);
    paintDressOnPaper(painter, dress, QRectF(0, 0, width, tileUnits).adjusted(4, 4, -4, -4));
    painter.restore();
}

} // namespace

WorksheetPages::WorksheetPages(std::vector<Worksheet> sheets, bool withKeys, const QString& tileSet)
    : sheets_(std::move(sheets)), withKeys_(withKeys), set_(TileSet::forPaper(tileSet)) {
    const QPageSize paper = usualPaper();
    const auto smallestCellOn = [this](QSizeF size) {
        double smallest = largestPrintedCell;
        for (const Worksheet& sheet : sheets_) {
            smallest =
                std::min(smallest, printedCellOf(sheet.board, partsOf(sheet, size).board.size()).height());
        }
        return smallest;
    };
    const QSizeF upright = paper.size(QPageSize::Millimeter);
    const bool turns = smallestCellOn(upright.transposed()) > smallestCellOn(upright) * 1.1;
    layout_ = QPageLayout(paper, turns ? QPageLayout::Landscape : QPageLayout::Portrait, {});
}

void WorksheetPages::paint(QPainter& painter, int page, QSizeF paper) {
    const Worksheet& sheet = sheets_[page % sheets_.size()];
    const bool isKey = page >= std::ssize(sheets_);
    const PageParts parts = partsOf(sheet, paper);
    const QString title = sheet.title.isEmpty() ? tr("Link the pairs") : sheet.title;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double scale = painter.device()->width() / paper.width();
    painter.scale(scale, scale);
    painter.setPen(QPen(Qt::black, 0.25));
    paintUsersText(painter, sheet.footer, parts.footer, 3);
    if (isKey) {
        paintUsersText(painter, tr("Answer key: %1").arg(title), parts.title, 8);
        paintWholeText(painter, sheet.keyNote(), parts.name | parts.rules, bodyFont);
    } else {
        paintUsersText(painter, title, parts.title, 8);
        paintNameLine(painter, tr("Name:"), parts.name);
        paintWholeText(painter, sheet.rules(), parts.rules, bodyFont);
        paintRuleDiagram(painter, sheet.board.rules, parts.diagram);
        if (!parts.marks.isEmpty()) {
            paintWholeText(painter, sheet.marksNote(), parts.marks, bodyFont);
        }
        if (!sheet.tip.isEmpty()) {
            paintUsersText(painter, tr("Tip: %1").arg(sheet.tip), parts.tip, bodyFont);
        }
    }
    if (!isKey || sheet.verdict == Verdict::Winnable) {
        paintBoard(painter, sheet, parts.board, isKey);
    }
    painter.restore();
}

void WorksheetPages::paintPrintedFace(QPainter& painter, const FaceLook& look, const QRectF& area) {
    const bool isPreview = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (look.kind != FaceLook::Kind::Picture || isPreview) {
        keepingEmoji(painter, look.text, area,
                     [&](QPainter& target) { paintFace(target, look, *set_, area); });
        return;
    }
    constexpr int side = 384; // 300 dots an inch on the largest tile
    QImage& picture = pictures_[look.slot];
    if (picture.isNull()) {
        picture = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHints(painter.renderHints());
        paintFace(onPicture, look, *set_, picture.rect());
    }
    QRectF square(0, 0, area.height(), area.height());
    square.moveCenter(area.center());
    painter.drawImage(square, picture);
}

/// `turn` is the tile's number in an answer key, or 0.
void WorksheetPages::paintTile(QPainter& painter, const FaceLook& look, const QRectF& cell, int turn) {
    constexpr double smallestWithFaceAndNumber = 9;
    const double height = cell.height();
    const QRectF tile = cell.adjusted(height * 0.04, height * 0.04, -height * 0.04, -height * 0.04);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(tile, height * 0.1, height * 0.1);
    if (turn == 0) {
        // On the screen a face sits high, over the tile's edge. Paper has no edge.
        paintPrintedFace(painter, look, cell.translated(0, height * 0.045));
    } else if (height < smallestWithFaceAndNumber) {
        paintNumber(painter, turn, tile, height * 0.5);
    } else {
        // White on black, so that it is not taken for part of a label that is itself a number.
        const double numberHeight = std::min(height * 0.38, 7.0);
        const QRectF tab(tile.topLeft(), QSizeF(numberHeight * 1.7, numberHeight));
        painter.save();
        painter.setBrush(Qt::black);
        painter.drawRoundedRect(tab, height * 0.08, height * 0.08);
        painter.setPen(Qt::white);
        paintNumber(painter, turn, tab, numberHeight * 0.8);
        painter.restore();
        paintPrintedFace(painter, look, cell.adjusted(0, numberHeight, 0, 0));
    }
}

void WorksheetPages::paintBoard(QPainter& painter, const Worksheet& sheet, const QRectF& room, bool isKey) {
    const Board& board = sheet.board;
    const QSizeF size = printedCellOf(board, room.size());
    if (size.height() < smallestPrintedCell) {
        paintWholeText(painter, tr("This board is too large to be read on one page."), room, bodyFont);
        return;
    }
    const double surround = surroundOf(board) * size.height();
    const QSizeF whole(size.width() * board.width(), size.height() * board.height());
    const QRectF grid(QPointF(room.center().x() - whole.width() / 2, room.top() + surround), whole);
    if (board.rules.border == Border::Closed) {
        const double gap = surround / 2;
        painter.setPen(QPen(Qt::black, std::min(gap, 1.2), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(grid.adjusted(-gap, -gap, gap, gap));
    }
    painter.setPen(QPen(Qt::black, std::min(0.3, size.height() * 0.025)));
    std::vector<FaceLook> looks = chooseLooks(board.labels(), *set_, board.show, board.pictures);
    if (!hasMatchingFlowers(board)) {
        looks = withFlowersLast(std::move(looks), *set_);
    }
    const std::vector<Look> keys = keysInPlay(board);
    const FaceLook undealt{FaceLook::Kind::AsGiven, -1, u"?"_s};
    for (const Point place : board.bounds()) {
        const Cell cell = board.at(place);
        const QRectF area(grid.topLeft() + QPointF(static_cast<double>(place.x - 1) * size.width(),
                                                   static_cast<double>(place.y - 1) * size.height()),
                          size);
        if (cell.isTile()) {
            paintTile(painter, cell.hasFace() ? looks[cell.look()] : undealt, area,
                      isKey ? sheet.turns[board.bounds().indexOf(place)] : 0);
            if (!isKey && board.mayHaveMarks()) {
                paintPrintedDress(painter, Dress::of(board, place, keys), area);
            }
        } else if (cell.isWall()) {
            painter.fillRect(area, Qt::darkGray);
        } else {
            // A dot shows where the rows and columns run.
            painter.setBrush(Qt::black);
            painter.drawEllipse(area.center(), 0.15, 0.15);
        }
    }
}

std::vector<int> WorksheetPages::pagesFor(const QPrinter& printer) const {
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    const int sets = printer.collateCopies() ? copies : 1;
    std::vector<int> pages;
    for (int index = 0; index < sets * count(); ++index) {
        if (const int page = index % count();
            printer.pageRanges().isEmpty() || printer.pageRanges().contains(page + 1)) {
            pages.insert(pages.end(), copies / sets, page);
        }
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        std::ranges::reverse(pages);
    }
    return pages;
}

bool WorksheetPages::print(QPagedPaintDevice& device, const std::vector<int>& pages, const Progress& goesOn) {
    QPainter painter;
    if (pages.empty() || !painter.begin(&device)) {
        return false;
    }
    for (int done = 0; const int page : pages) {
        if ((goesOn && !goesOn(done)) || (done > 0 && !device.newPage())) {
            return false;
        }
        paint(painter, page, device.pageLayout().fullRect(QPageLayout::Millimeter).size());
        ++done;
    }
    return painter.end();
}

QByteArray WorksheetPages::pdf(const QString& title, const Progress& goesOn) {
    QBuffer file;
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator(u"Linkleap"_s);
    writer.setResolution(600);
    writer.setPageLayout(layout_);
    std::vector<int> pages(count());
    std::iota(pages.begin(), pages.end(), 0);
    return file.open(QIODevice::WriteOnly) && print(writer, pages, goesOn) ? file.data() : QByteArray();
}

} // namespace linkleap
