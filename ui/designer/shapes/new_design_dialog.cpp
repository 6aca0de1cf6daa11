#include "designer/shapes/new_design_dialog.h"

#include "board/tiles/tile_painter.h"
#include "design/lettering.h"
#include "design/templates.h"
#include "designer/panels/panel_parts.h"
#include "designer/shapes/shape_tracer.h"
#include "designer/shapes/traced_shapes.h"
#include "shell/style/theme.h"

#include <QListWidget>
#include <QPainter>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize thumbnailSize(116, 88);
constexpr int templateCount = allTemplates.size();
constexpr int textRow = templateCount;
constexpr int pictureRow = templateCount + 1;
constexpr int gameRow = templateCount + 2;

/// Faces are hidden, or the game in play could be studied here while its clock is stopped.
QIcon iconOf(const Board& board, const QWidget& widget) {
    constexpr QSize margin(8, 8);
    const double ratio = widget.devicePixelRatioF();
    QPixmap card = clearPixmap(thumbnailSize, ratio);
    QPainter painter(&card);
    useInk(painter, Qt::NoPen, Theme::of(widget.palette()).table);
    painter.drawRoundedRect(QRect({}, thumbnailSize), 8, 8);
    painter.drawPixmap(margin.width(), margin.height(),
                       boardThumbnail(board, thumbnailSize - 2 * margin, ratio, true));
    painter.end();
    return card;
}

} // namespace

NewDesignDialog::NewDesignDialog(std::optional<Board> gameInPlay, Background& background, QWidget* parent)
    : QDialog(parent), gameInPlay_(std::move(gameInPlay)), choices_(new QListWidget),
      width_(makeSideBox("newWidth", tr("Width"), 14)), height_(makeSideBox("newHeight", tr("Height"), 10)),
      letters_(makeSideBox("letterHeight", tr("Height of the letters"), smallLetterHeight)),
      size_(widgetOf(rowOf({width_, makeLabel(u"×"_s), height_}))), tracer_(new ShapeTracer(background)),
      withWords_(withName(new QPushButton(tr("With Words and Pictures…")), "withWords")),
      helpNote_(makeLabel(tr("Looking at an unfinished game in Design counts as help."), {.wraps = true})) {
    setWindowTitle(tr("New Board"));
    letters_->setMinimum(smallLetterHeight);
    const std::array<QString, templateCount> titles{
        tr("Blank"),   tr("Rectangle"), tr("Diamond"),   tr("Heart"),  tr("Ring"),    tr("Cross"),
        tr("Pyramid"), tr("Butterfly"), tr("Hourglass"), tr("Frames"), tr("Pillars"), tr("Two rooms")};
    choices_->addItems(QStringList(titles.begin(), titles.end()));
    choices_->addItems({tr("Your text"), tr("Your picture")});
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
    const QSize room = screen()->availableSize();
    const bool isShort = room.height() < 600;
    choices_->setMinimumSize((room.width() < 720 ? 4 : 5) * cell.width() + 24,
                             (isShort ? 2 : 3) * cell.height() + 4);
    drawThumbnails();
    const QImage landscape = themedIcon(u"image"_s).pixmap(QSize(96, 96)).toImage();
    for (const auto& [row, sample] : {std::pair(textRow, shapeOfText(u"Ab"_s, 10)),
                                      {pictureRow, shapeOfFigure(figureIn(landscape), {22, 20})}}) {
        choices_->item(row)->setIcon(iconOf(sample.value_or(Board(1, 1)), *this));
    }

    auto* buttons = makeOkAndCancel(this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    buttons->addButton(withWords_, QDialogButtonBox::ActionRole);
    withWords_->setIcon(themedIcon(u"words"_s));
    withWords_->setToolTip(tr("Fills the shape from a list of your own. Blank just fits the list."));
    withWords_->setAutoDefault(false);
    setLayout(paddedColumnOf(
        {{choices_, 1}, tracer_, helpNote_, rowOf({makeLabel(tr("Size")), size_, letters_, {buttons, 1}})}));

    for (QSpinBox* side : {width_, height_, letters_}) {
        connect(side, &QSpinBox::valueChanged, this, &NewDesignDialog::drawThumbnails);
        connect(side, &QSpinBox::valueChanged, this, &NewDesignDialog::followChoice);
    }
    connect(choices_, &QListWidget::currentRowChanged, this, &NewDesignDialog::followChoice);
    connect(choices_, &QListWidget::itemClicked, this, [this] {
        if (isTracing()) {
            tracer_->setFocus();
        }
    });
    connect(choices_, &QListWidget::itemDoubleClicked, this, [this] {
        if (!isTracing()) {
            accept();
        }
    });
    connect(tracer_, &ShapeTracer::changed, this, [this, buttons] {
        const bool hasShape = !isTracing() || tracer_->shape().has_value();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(hasShape);
        withWords_->setEnabled(hasShape);
    });
    connect(withWords_, &QPushButton::clicked, this, [this] {
        wantsWords_ = true;
        accept();
    });
    choices_->setCurrentRow(0);
    if (isShort) {
        resize(sizeHint().width(), room.height()); // or the tracer would push the buttons off the screen
    }
    choices_->setFocus();
}

void NewDesignDialog::askForShapeOnly() {
    setWindowTitle(tr("Shape for the List"));
    withWords_->hide();
    choices_->setRowHidden(0, true); // a blank board has no place for a word
    choices_->setCurrentRow(textRow);
    tracer_->setFocus();
}

bool NewDesignDialog::isTracing() const {
    return choices_->currentRow() == textRow || choices_->currentRow() == pictureRow;
}

void NewDesignDialog::followChoice() {
    const int row = choices_->currentRow();
    size_->setEnabled(row != gameRow);
    size_->setVisible(row != textRow);
    letters_->setVisible(row == textRow);
    tracer_->setVisible(isTracing());
    helpNote_->setVisible(row == gameRow && gameInPlay_->undealtCount() == 0);
    tracer_->trace(row == textRow ? ShapeTracer::Source::Text : ShapeTracer::Source::Picture,
                   {width_->value(), (row == textRow ? letters_ : height_)->value()});
}

Board NewDesignDialog::boardAt(int row, double scale) const {
    const auto scaled = [scale](const QSpinBox* side) { return std::max(1, qRound(side->value() * scale)); };
    return row == gameRow ? *gameInPlay_ : makeTemplate(allTemplates[row], scaled(width_), scaled(height_));
}

Board NewDesignDialog::board() const {
    return isTracing() ? tracer_->shape().value_or(Board(1, 1)) : boardAt(choices_->currentRow(), 1);
}

void NewDesignDialog::drawThumbnails() {
    // A thumbnail shows no more than this many cells to a side, and twelve full-sized boards would lag.
    const double scale = std::min(1.0, 48.0 / std::max(width_->value(), height_->value()));
    for (int row = 0; row < choices_->count(); ++row) {
        if (row != textRow && row != pictureRow) {
            choices_->item(row)->setIcon(iconOf(boardAt(row, scale), *this));
        }
    }
}

} // namespace linkleap
