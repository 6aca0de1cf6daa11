#include "designer/new_design_dialog.h"

#include "board/tile_painter.h"
#include "design/templates.h"
#include "designer/board_form.h"
#include "shell/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize thumbnailSize(116, 88);
constexpr int templateCount = allTemplates.size();

QIcon iconOf(const Board& board, const QWidget& widget) {
    constexpr QSize margin(8, 8);
    const double ratio = widget.devicePixelRatioF();
    QPixmap card(thumbnailSize * ratio);
    card.setDevicePixelRatio(ratio);
    card.fill(Qt::transparent);
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::of(widget.palette()).table);
    painter.drawRoundedRect(QRect({}, thumbnailSize), 8, 8);
    painter.drawPixmap(margin.width(), margin.height(),
                       boardThumbnail(board, thumbnailSize - 2 * margin, ratio));
    painter.end();
    return card;
}

} // namespace

NewDesignDialog::NewDesignDialog(std::optional<Board> gameInPlay, QWidget* parent)
    : QDialog(parent), gameInPlay_(std::move(gameInPlay)), choices_(new QListWidget),
      width_(makeSideBox("newWidth", tr("Width"))), height_(makeSideBox("newHeight", tr("Height"))) {
    setWindowTitle(tr("New Board"));
    const std::array<QString, templateCount> titles{
        tr("Blank"),   tr("Rectangle"), tr("Diamond"),   tr("Heart"),  tr("Ring"),    tr("Cross"),
        tr("Pyramid"), tr("Butterfly"), tr("Hourglass"), tr("Frames"), tr("Pillars"), tr("Two rooms")};
    choices_->addItems(QStringList(titles.begin(), titles.end()));
    if (gameInPlay_) {
        choices_->addItem(tr("Game in play"));
    }
    const QSize cell = thumbnailSize + QSize(14, 16 + fontMetrics().height());
    choices_->setAccessibleName(tr("Start from"));
    choices_->setViewMode(QListView::IconMode);
    choices_->setMovement(QListView::Static);
    choices_->setResizeMode(QListView::Adjust);
    choices_->setIconSize(thumbnailSize);
    choices_->setGridSize(cell);
    choices_->setFrameShape(QFrame::NoFrame);
    choices_->viewport()->setAutoFillBackground(false);
    choices_->setMinimumSize(5 * cell.width() + 24, 3 * cell.height() + 4);
    width_->setValue(14);
    height_->setValue(10);
    drawThumbnails();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    auto* bottom = new QHBoxLayout;
    for (QWidget* widget :
         std::array<QWidget*, 4>{new QLabel(tr("Size")), width_, new QLabel(u"×"_s), height_}) {
        bottom->addWidget(widget);
    }
    bottom->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(choices_, 1);
    layout->addLayout(bottom);

    for (QSpinBox* side : {width_, height_}) {
        connect(side, &QSpinBox::valueChanged, this, &NewDesignDialog::drawThumbnails);
        connect(choices_, &QListWidget::currentRowChanged, side,
                [side](int row) { side->setEnabled(row < templateCount); });
    }
    connect(choices_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    choices_->setCurrentRow(0);
    choices_->setFocus();
}

Board NewDesignDialog::boardAt(int row, double scale) const {
    const auto scaled = [scale](const QSpinBox* side) { return std::max(1, qRound(side->value() * scale)); };
    return row == templateCount ? *gameInPlay_
                                : makeTemplate(allTemplates[row], scaled(width_), scaled(height_));
}

Board NewDesignDialog::board() const {
    return boardAt(choices_->currentRow(), 1);
}

void NewDesignDialog::drawThumbnails() {
    // A thumbnail shows no more than this many cells to a side, and twelve full-sized boards would lag.
    const double scale = std::min(1.0, 48.0 / std::max(width_->value(), height_->value()));
    for (int row = 0; row < choices_->count(); ++row) {
        choices_->item(row)->setIcon(iconOf(boardAt(row, scale), *this));
    }
}

} // namespace linkleap
