#include "play/dialogs/shape_picker.h"

#include "board/tiles/tile_painter.h"
#include "play/play_wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "store/file_lists.h"
#include "store/open_pack.h"

#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr std::array<QSize, 9> standardSizes{
    {{6, 4}, {8, 6}, {10, 6}, {12, 7}, {14, 8}, {18, 8}, {20, 12}, {24, 14}, {30, 16}}};

std::vector<Board> campaignShapes() {
    constexpr int fewestTiles = 40; // smaller levels teach a rule, and their shapes mean nothing alone
    std::vector<Board> shapes;
    for (const Level& level : OpenPack::campaign()->pack().levels) {
        if (level.board.tileCount() >= fewestTiles) {
            shapes.push_back(level.board.bareShape());
            shapes.back().name = OpenPack::campaign()->words(level.board.name).toStdString();
        }
    }
    return shapes;
}

/// Marks the chosen entry as a whole, where the style would mark only its text.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QColor accent = Theme::of(option.palette).accent;
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            const bool selected = option.state.testFlag(QStyle::State_Selected);
            painter->save();
            useInk(*painter, selected ? QPen(accent, 2) : QPen(Qt::NoPen),
                   withAlpha(accent, selected ? 0.14 : 0.07));
            painter->drawRoundedRect(option.rect.adjusted(1, 2, -1, -1), 8, 8);
            painter->restore();
        }
        QStyleOptionViewItem content = option;
        content.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus);
        content.rect.adjust(0, 6, 0, 0);
        QStyledItemDelegate::paint(painter, content, index);
    }
};

} // namespace

ShapePicker::ShapePicker(const Board& initial, Background& background)
    : shape_(initial), tabs_(new QTabBar), list_(new QListWidget), note_(makeLabel({}, {.wraps = true})),
      customSize_(new QWidget), width_(withName(new QSpinBox, "width", tr("Width"))),
      height_(withName(new QSpinBox, "height", tr("Height"))), reader_(background) {
    for (const QString& title : {tr("Sizes"), tr("Shapes"), tr("My boards")}) {
        tabs_->addTab(title);
    }
    tabs_->setDrawBase(false);
    list_->setAccessibleName(tr("Boards"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    const bool isCramped = screen()->availableSize().width() < 840; // where only one would fit in a row
    list_->setIconSize(isCramped ? QSize(90, 54) : QSize(120, 72));
    list_->setGridSize(list_->iconSize() + QSize(20, 28 + fontMetrics().height()));
    list_->setUniformItemSizes(true);
    list_->setItemDelegate(new EntryDelegate(list_));
    list_->setMinimumWidth(list_->gridSize().width() + 24);

    customSize_->setLayout(
        rowOf({makeLabel(tr("Custom size")), width_, makeLabel(u"×"_s), height_, spareRoom}));
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(1, Board::maxSide);
        connect(side, &QSpinBox::valueChanged, this, &ShapePicker::pickCustomSize);
    }

    setLayout(columnOf({tabs_, list_, withMargins(columnOf({customSize_, note_}), {0, 8, 0, 0})}, 0));
    setFocusProxy(list_);

    if (!isChosen({initial.width(), initial.height(), Cell::undealt()})) {
        if (std::ranges::any_of(campaignShapes(), [this](const Board& shape) { return isChosen(shape); })) {
            tabs_->setCurrentIndex(Shapes);
        } else {
            unlisted_ = initial;
        }
    }
    connect(tabs_, &QTabBar::currentChanged, this, &ShapePicker::fill);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!list_->selectedItems().isEmpty()) {
            pickEntry(list_->row(list_->selectedItems().constFirst()));
        }
    });
    connect(list_, &QListWidget::itemDoubleClicked, this, &ShapePicker::activated);
    showSize();
    fill();
}

void ShapePicker::fill() {
    reader_.cancel();
    list_->clear();
    entries_.clear();
    note_->hide();
    customSize_->setVisible(tabs_->currentIndex() == Sizes);
    if (tabs_->currentIndex() == Sizes) {
        if (unlisted_) {
            const QString name = QString::fromStdString(unlisted_->name);
            addEntry({*unlisted_, true}, name.isEmpty() ? tr("Last board") : name, list_->iconSize());
        }
        // The sizes are all drawn to one scale, so that they can be compared.
        const int scale = list_->iconSize().width() / standardSizes.back().width();
        for (const QSize size : standardSizes) {
            addEntry({{size.width(), size.height(), Cell::undealt()}},
                     boardSizeText(size.width(), size.height()), size * scale);
        }
    } else if (tabs_->currentIndex() == Shapes) {
        for (const Board& shape : campaignShapes()) {
            addEntry({shape}, QString::fromStdString(shape.name), list_->iconSize());
        }
    } else {
        const QStringList paths = myBoards();
        note_->setText(tr("Boards that you save in Design appear here."));
        note_->setVisible(paths.isEmpty());
        reader_.read(paths, [this](MyBoardsReader::Reading reading) { addMyBoard(std::move(reading)); });
    }
}

void ShapePicker::addMyBoard(MyBoardsReader::Reading reading) {
    if (reading.board) {
        const QString title = QString::fromStdString(reading.board->name);
        addEntry({*std::move(reading.board), true}, title, list_->iconSize());
    } else {
        note_->setText(reading.problem);
        note_->show();
    }
}

// The rules are chosen apart from the shape.
bool ShapePicker::isChosen(Board board) const {
    board.rules = shape_.rules;
    return board == shape_;
}

void ShapePicker::addEntry(Entry entry, const QString& title, QSize pictureSize) {
    const QSize margin = (list_->iconSize() - pictureSize) / 2;
    // The board that was last opened may be a game in progress, whose clock this dialog has stopped.
    const bool hideFaces = tabs_->currentIndex() == Sizes;
    QPixmap plate = clearPixmap(list_->iconSize(), devicePixelRatioF());
    QPainter(&plate).drawPixmap(margin.width(), margin.height(),
                                boardThumbnail(entry.board, pictureSize, devicePixelRatioF(), hideFaces));
    auto* item = new QListWidgetItem(plate, title, list_);
    item->setSizeHint(list_->gridSize() - QSize(4, 4));
    if (isChosen(entries_.emplace_back(std::move(entry)).board)) {
        const QSignalBlocker quiet(list_);
        list_->setCurrentItem(item);
    }
}

void ShapePicker::pickEntry(int row) {
    shape_ = entries_[row].board;
    showSize();
    emit picked(entries_[row].bringsRules);
}

void ShapePicker::pickCustomSize() {
    shape_ = Board(width_->value(), height_->value(), Cell::undealt());
    list_->clearSelection();
    emit picked(false);
}

void ShapePicker::showSize() {
    const QSignalBlocker quietWidth(width_);
    const QSignalBlocker quietHeight(height_);
    width_->setValue(shape_.width());
    height_->setValue(shape_.height());
}

} // namespace linkleap
