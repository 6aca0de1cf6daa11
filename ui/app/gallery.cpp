#include "app/gallery.h"

#include "board/tiles/scenery.h"
#include "board/view/board_view.h"
#include "linkup/session/flowers.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QListWidget>
#include <QPainter>
#include <QPushButton>

#include <array>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize swatchSize(104, 56);

Board gallerySample() {
    // One letter for each tile. In mahjong they take in every suit, a wind, a dragon, a flower and a season.
    constexpr std::array<std::string_view, 5> rows{"ABCDE", "FG.HI", "K..PA", "IH.FC", "DPEKB"};
    Board board(5, 5);
    for (const Point cell : board.bounds()) {
        if (const std::string_view label = rows[cell.y - 1].substr(cell.x - 1, 1); label != ".") {
            board.set(cell, Cell::tile(board.lookFor(label)));
        }
    }
    return board;
}

QListWidget* makeShelf(const QString& title, QBoxLayout& column, int stretch) {
    auto* shelf = new QListWidget;
    shelf->setAccessibleName(QString(title).remove(u'&'));
    shelf->setViewMode(QListView::IconMode);
    shelf->setMovement(QListView::Static);
    shelf->setResizeMode(QListView::Adjust);
    shelf->setIconSize(swatchSize);
    shelf->setGridSize(swatchSize + QSize(16, 12 + shelf->fontMetrics().height()));
    shelf->setFrameShape(QFrame::NoFrame);
    shelf->viewport()->setBackgroundRole(QPalette::Window);
    column.addWidget(makeLabel(title, {.scale = 1.1, .bold = true, .buddy = shelf}));
    column.addWidget(shelf, stretch);
    return shelf;
}

/// Not tinted when it is selected, which would misrepresent it.
QIcon swatchOf(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

Gallery::Gallery(QWidget* parent, bool flowersMatch) : QDialog(parent) {
    setWindowTitle(tr("Tiles and background"));
    auto* shelves = new QVBoxLayout;
    tileSets_ = makeShelf(tr("&Tiles"), *shelves, 2);
    if (flowersMatch) {
        shelves->addWidget(makeLabel(tr("Flowers match in this game, so it needs mahjong tiles."),
                                     {.quiet = true, .wraps = true}));
    }
    backgrounds_ = makeShelf(tr("&Background"), *shelves, 3);
    listTileSets(flowersMatch);
    listBackgrounds();

    auto* preview = new BoardView;
    preview->setAccessibleName(tr("Preview"));
    preview->setFocusPolicy(Qt::NoFocus);
    preview->setAttribute(Qt::WA_TransparentForMouseEvents);
    preview->setScenery(0);
    Board sample = gallerySample();
    if (flowersMatch) {
        sample.setMatches(withMatchingFlowers({Board(2, 1, Cell::undealt())}).shape.matches());
    }
    preview->setBoard(sample);
    auto* close = onClick(new QPushButton(tr("Close")), "close", this, &QDialog::accept);
    close->setDefault(true);
    setLayout(withMargins(rowOf({{shelves, 5}, {columnOf({preview, rowOf({spareRoom, close})}), 4}}),
                          {11, 11, 11, 11}));
    resize(940, 540);
}

void Gallery::listTileSets(bool flowersMatch) {
    const bool standsIn = flowersMatch && &TileSet::chosen() == &TileSet::pictures();
    const QString mahjong = u"mahjong"_s;
    const TileSet& shown = standsIn ? TileSet::named(mahjong) : TileSet::chosen();
    for (const auto& [id, title] : TileSet::available()) {
        auto* item = new QListWidgetItem(title, tileSets_);
        item->setData(Qt::UserRole, id);
        item->setToolTip(literalToolTip(title));
        if (flowersMatch && &TileSet::named(id) == &TileSet::pictures()) {
            item->setFlags(Qt::NoItemFlags);
        } else if (&TileSet::named(id) == &shown) {
            tileSets_->setCurrentItem(item);
        }
    }
    drawTileSets();
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &Gallery::drawTileSets);
    connect(tileSets_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            settings::tileSet.set(tileSets_->item(row)->data(Qt::UserRole).toString());
        }
    });
}

// Each is drawn once, when its set has loaded.
void Gallery::drawTileSets() {
    const double ratio = devicePixelRatioF();
    for (int row = 0; row < tileSets_->count(); ++row) {
        QListWidgetItem* item = tileSets_->item(row);
        TileSet& set = TileSet::named(item->data(Qt::UserRole).toString());
        if (set.isLoading() || !item->icon().isNull()) {
            continue;
        }
        TilePainter tiles;
        tiles.setTileSet(set);
        tiles.setLabels({"1", "8"});
        QPixmap swatch = clearPixmap(swatchSize, ratio);
        QPainter painter(&swatch);
        const QSizeF tile = QSizeF(2 * set.aspect(), 1).scaled(swatchSize, Qt::KeepAspectRatio);
        for (const Look look : {0, 1}) {
            const double left = (swatchSize.width() + (look - 1) * tile.width()) / 2;
            tiles.paint(painter, Cell::tile(look), {left, 0, tile.width() / 2, tile.height()});
        }
        painter.end();
        item->setIcon(swatchOf(swatch));
    }
    tileSets_->doItemsLayout();
}

void Gallery::listBackgrounds() {
    const Theme& theme = Theme::of(palette());
    const QSize pixels = swatchSize * devicePixelRatioF();
    QPixmap all(pixels);
    QPixmap plain(pixels);
    plain.fill(theme.mat);
    QPainter painter(&all);
    for (int number = sceneryCount - 1; number >= 0; --number) {
        const QRect strip(0, 0, pixels.width() * (number + 1) / sceneryCount, pixels.height());
        painter.drawPixmap(strip, sceneryPicture(number, theme.dark, pixels), strip);
    }
    painter.end();
    // Rows are the setting's values.
    new QListWidgetItem(swatchOf(all), tr("Follow the game"), backgrounds_);
    new QListWidgetItem(swatchOf(plain), tr("Plain"), backgrounds_);
    for (int number = 0; number < sceneryCount; ++number) {
        new QListWidgetItem(swatchOf(sceneryPicture(number, theme.dark, pixels)), sceneryTitle(number),
                            backgrounds_);
    }
    backgrounds_->setCurrentRow(settings::background.get());
    connect(backgrounds_, &QListWidget::currentRowChanged, this, [](int row) {
        if (row >= 0) {
            settings::background.set(row);
        }
    });
}

} // namespace linkleap
