#include "play/shape_picker.h"

#include "board/board_library.h"
#include "board/tile_painter.h"
#include "formats/board_file.h"
#include "formats/files.h"
#include "play/open_pack.h"
#include "play/play_wording.h"
#include "shell/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize thumbnailSize(120, 72);
constexpr std::array<QSize, 9> standardSizes{
    {{6, 4}, {8, 6}, {10, 6}, {12, 7}, {14, 8}, {18, 8}, {20, 12}, {24, 14}, {30, 16}}};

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
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(selected ? QPen(accent, 2) : QPen(Qt::NoPen));
            painter->setBrush(withAlpha(accent, selected ? 0.14 : 0.07));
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

ShapePicker::ShapePicker(const Board& initial, QWidget* parent)
    : QWidget(parent), shape_(initial), tabs_(new QTabBar), list_(new QListWidget), note_(new QLabel),
      customSize_(new QWidget), width_(new QSpinBox), height_(new QSpinBox) {
    for (const QString& title : {tr("Sizes"), tr("Shapes"), tr("My boards")}) {
        tabs_->addTab(title);
    }
    tabs_->setDrawBase(false);
    list_->setAccessibleName(tr("Boards"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(thumbnailSize);
    list_->setGridSize(thumbnailSize + QSize(20, 28 + fontMetrics().height()));
    list_->setUniformItemSizes(true);
    list_->setItemDelegate(new EntryDelegate(list_));
    list_->setMinimumWidth(list_->gridSize().width() + 24);
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);

    auto* sizeRow = new QHBoxLayout(customSize_);
    sizeRow->setContentsMargins({});
    sizeRow->addWidget(new QLabel(tr("Custom size")));
    sizeRow->addWidget(width_);
    sizeRow->addWidget(new QLabel(u"×"_s));
    sizeRow->addWidget(height_);
    sizeRow->addStretch();
    width_->setObjectName("width");
    width_->setAccessibleName(tr("Width"));
    height_->setObjectName("height");
    height_->setAccessibleName(tr("Height"));
    for (QSpinBox* side : {width_, height_}) {
        side->setRange(1, Board::maxSide);
        connect(side, &QSpinBox::valueChanged, this, &ShapePicker::pickCustomSize);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs_);
    column->addWidget(list_);
    column->addSpacing(8);
    column->addWidget(customSize_);
    column->addWidget(note_);
    setFocusProxy(list_);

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
    loading_ = std::make_unique<QObject>();
    list_->clear();
    entries_.clear();
    note_->hide();
    customSize_->setVisible(tabs_->currentIndex() == Sizes);
    if (tabs_->currentIndex() == Sizes) {
        for (const QSize size : standardSizes) {
            addEntry({size.width(), size.height(), Cell::undealt()},
                     boardSizeText(size.width(), size.height()));
        }
    } else if (tabs_->currentIndex() == Shapes) {
        constexpr int fewestTiles = 40; // smaller levels are lessons, and their shapes mean nothing alone
        for (const Level& level : OpenPack::campaign()->pack().levels) {
            if (level.board.tileCount() >= fewestTiles) {
                const QString title = OpenPack::campaign()->words(level.board.name);
                Board shape = level.board.bareShape();
                shape.name = title.toStdString();
                addEntry(shape, title);
            }
        }
    } else {
        const QStringList paths = myBoards();
        note_->setText(tr("Boards that you save in Design appear here."));
        note_->setVisible(paths.isEmpty());
        addNextOfMyBoards(paths);
    }
}

// One file at a time, so that a long list does not hold up the window.
void ShapePicker::addNextOfMyBoards(QStringList paths) {
    if (paths.isEmpty()) {
        return;
    }
    const QFileInfo file(paths.takeFirst());
    try {
        Board board = readBoard(readFile(file.filePath())).board;
        const QString title =
            board.name.empty() ? file.completeBaseName() : QString::fromStdString(board.name);
        addEntry(std::move(board), title);
    } catch (const InputError& error) {
        note_->setText(error.describe(file.fileName()));
        note_->show();
    }
    QTimer::singleShot(0, loading_.get(), [this, paths] { addNextOfMyBoards(paths); });
}

void ShapePicker::addEntry(Board board, const QString& title) {
    // The sizes are all drawn to one scale, so that they can be compared.
    const QSize size =
        tabs_->currentIndex() == Sizes ? QSize(board.width(), board.height()) * 4 : thumbnailSize;
    QPixmap plate = clearPixmap(thumbnailSize, devicePixelRatioF());
    QPainter(&plate).drawPixmap(
        QPoint(thumbnailSize.width() - size.width(), thumbnailSize.height() - size.height()) / 2,
        boardThumbnail(board, size, devicePixelRatioF()));
    auto* item = new QListWidgetItem(plate, title, list_);
    item->setSizeHint(list_->gridSize() - QSize(4, 4));
    Board asChosen = board;
    asChosen.rules = shape_.rules;
    entries_.push_back(std::move(board));
    if (asChosen == shape_) {
        const QSignalBlocker quiet(list_);
        list_->setCurrentItem(item);
    }
}

void ShapePicker::pickEntry(int row) {
    shape_ = entries_[row];
    showSize();
    emit picked(tabs_->currentIndex() == MyBoards);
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
