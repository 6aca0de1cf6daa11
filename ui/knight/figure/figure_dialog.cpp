#include "knight/figure/figure_dialog.h"

#include "knight/canvas/echo_layer.h"
#include "knight/canvas/knight_canvas.h"
#include "knight/figure/figure_composer.h"
#include "knight/figure/move_diagram.h"
#include "knight/scene/scene_files.h"
#include "shell/style/announce.h"
#include "shell/style/user_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The rows of the list of squares.
enum SquaresRow : std::uint8_t { EverythingRow, InViewRow, MovesRow };

/// A bounded board whole, or else the contents with room round them, and not too thin to see.
Rect everythingOn(const KnightCanvas& canvas) {
    if (canvas.scene().board) {
        const Rect echoed = echoedSquares(canvas.scene());
        return FigureComposer::cellSizeFor(echoed) >= smallestEchoedCell ? echoed : canvas.scene().squares();
    }
    const Rect contents = canvas.activity().contents();
    const Coord longer = std::max(contents.width(), contents.height());
    const auto marginFor = [&](Coord side) {
        return std::max({Coord{2}, longer / 25, (longer / 3 - side) / 2});
    };
    const Point margin{marginFor(contents.width()), marginFor(contents.height())};
    return Rect{contents.min - margin, contents.max + margin}.intersected(allSquares);
}

} // namespace

FigureDialog::FigureDialog(const ActivityContext& context, SceneFiles& files, QWidget* parent)
    : QDialog(parent), canvas_(context.canvas), solver_(context.solver), files_(files),
      heat_(context.document, context.solver),
      preview_(withName(makeLabel(), "preview", tr("Preview of the figure"))),
      squares_(withName(new QComboBox, "squares")),
      side_(withName(new QCheckBox(tr("&Piece and key")), "side")),
      answer_(withName(new QCheckBox(tr("&Answer")), "answer")),
      headline_(withName(new QCheckBox(tr("&Headline")), "headline")),
      detail_(withName(new QCheckBox(tr("&Details")), "detail")),
      blackAndWhite_(withName(new QCheckBox(tr("&Black and white")), "blackAndWhite")),
      width_(withName(new QSpinBox, "width")), height_(makeLabel({}, {.quiet = true})),
      status_(makeLabel({}, {.name = "status"})) {
    setWindowTitle(tr("Export Figure"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAutoFillBackground(true);
    preview_->setBackgroundRole(QPalette::Mid);
    setLayout(withMargins(columnOf({rowOf({preview_, makeChoices()}), makeButtons()}, 12), {11, 11, 11, 11}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    composing_.setSingleShot(true);
    connect(&composing_, &QTimer::timeout, this, &FigureDialog::compose);
    connect(&heat_, &HeatMap::changed, this, [this] {
        if (!figure_) {
            renew();
        }
    });
    connect(&context.finder, &RouteFinder::answerChanged, this, &FigureDialog::renew);
    connect(&context.finder, &RouteFinder::detailsChanged, this, &FigureDialog::renew);
    connect(&files, &SceneFiles::exported, this, [this](const QString& path) {
        report(tr("Saved %1").arg(isolated(QFileInfo(path).fileName())));
    });
}

QLayout* FigureDialog::makeChoices() {
    squares_->addItems({tr("The whole board"), tr("The squares in view"), tr("The moves alone")});
    squares_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(squares_, &QComboBox::currentIndexChanged, this, &FigureDialog::renew);
    for (QCheckBox* part : {side_, answer_, headline_, detail_, blackAndWhite_}) {
        part->setChecked(part != blackAndWhite_);
        connect(part, &QCheckBox::toggled, this, &FigureDialog::renew);
    }
    width_->setRange(200, 8000);
    width_->setSingleStep(100);
    width_->setValue(2000);
    connect(width_, &QSpinBox::valueChanged, this, &FigureDialog::showHeight);
    return columnOf(
        {columnOf({makeLabel(tr("Sh&ow"), {.buddy = squares_}), squares_}, 12),
         columnOf({side_, answer_, headline_, detail_, blackAndWhite_}, 12),
         columnOf({makeLabel(tr("&Width of a PNG"), {.buddy = width_}), width_, height_, spareRoom}, 12)},
        22);
}

QLayout* FigureDialog::makeButtons() {
    const auto button = [this](const QString& text, const char* name, const std::function<void()>& clicked) {
        QPushButton* made = onClick(new QPushButton(text), name, this, clicked);
        made->setAutoDefault(false); // Enter in the width field must not press a button
        return made;
    };
    const auto saveAs = [this](SceneFigure::Format format) {
        return [this, format] { files_.exportFigure(*figure_, format, width_->value()); };
    };
    QPushButton* copyButton = button(tr("&Copy"), "copy", [this] { copy(); });
    new QShortcut(QKeySequence::Copy, this, copyButton, &QPushButton::click);
    outlets_ = widgetOf(rowOf({copyButton, button(tr("Save P&NG…"), "png", saveAs(SceneFigure::Format::Png)),
                               button(tr("Save S&VG…"), "svg", saveAs(SceneFigure::Format::Svg)),
                               button(tr("Save PD&F…"), "pdf", saveAs(SceneFigure::Format::Pdf))}));
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return rowOf({{status_, 1}, outlets_, button(tr("Close"), "close", [this] { reject(); })});
}

void FigureDialog::report(const QString& status) {
    status_->setText(status);
    announce(*this, status);
}

void FigureDialog::openOn(bool movesAlone) {
    if (movesAlone || squares_->currentIndex() == MovesRow) {
        squares_->setCurrentIndex(movesAlone ? MovesRow : EverythingRow);
    }
    // No larger than the window, which is known to fit the screen.
    const QSize room = parentWidget()->window()->size() - QSize(210, 110);
    preview_->setFixedSize(room.boundedTo({720, 540}).expandedTo({320, 240}));
    open();
}

void FigureDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (event->spontaneous()) {
        return;
    }
    const Activity& activity = canvas_.activity();
    activityChanges_ = connect(&activity, &Activity::changed, this, &FigureDialog::renew);
    squares_->setItemText(EverythingRow,
                          canvas_.scene().board ? tr("The whole board") : tr("The whole route"));
    preview_->setText(tr("Working it out…"));
    status_->clear();
    renew();
}

void FigureDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        disconnect(activityChanges_);
        composing_.stop();
        heat_.setView(std::nullopt, 0);
    }
}

void FigureDialog::renew() {
    figure_.reset();
    previewing_.cancel();
    outlets_->setEnabled(false);
    if (isVisible()) {
        composing_.start();
    }
}

std::optional<SceneFigure> FigureDialog::composeBoard() {
    const Rect inView = canvas_.wholeSquaresInView();
    const bool showsBoard = !inView.intersected(canvas_.scene().squares()).isEmpty();
    const Rect squares = squares_->currentIndex() == InViewRow && showsBoard ? inView : everythingOn(canvas_);
    const int level = HeatLayer::levelFor(FigureComposer::cellSizeFor(squares));
    const Rect shaded = squares.intersected(canvas_.scene().squares());
    const bool answers = answer_->isChecked();
    const bool isShaded = answers || !canvas_.showsHeat(); // the heat map gives the answer away
    heat_.setView(answers && canvas_.showsHeat() ? std::optional(shaded) : std::nullopt, level);
    if (!heat_.isComplete()) {
        return std::nullopt;
    }
    return FigureComposer::compose(canvas_, squares,
                                   isShaded ? canvas_.shading(heat_, shaded, level) : std::nullopt,
                                   {side_->isChecked(), answers, answers && headline_->isChecked(),
                                    answers && !detail_->isHidden() && detail_->isChecked()});
}

void FigureDialog::compose() {
    const bool movesAlone = squares_->currentIndex() == MovesRow;
    answer_->setVisible(!movesAlone);
    headline_->setVisible(!movesAlone);
    detail_->setVisible(!movesAlone && canvas_.activity().strip().caption().kind == Caption::Description);
    blackAndWhite_->setVisible(movesAlone);
    headline_->setEnabled(answer_->isChecked());
    detail_->setEnabled(answer_->isChecked());
    figure_ = movesAlone ? MoveDiagram::compose(canvas_.scene(), font(),
                                                {side_->isChecked(), blackAndWhite_->isChecked()})
                         : composeBoard();
    if (!figure_) {
        return;
    }
    width_->setMaximum(figure_->widestImage());
    showHeight();
    outlets_->setEnabled(true);
    const double ratio = devicePixelRatioF();
    const QSize room = (preview_->size() - QSize(16, 16)) * ratio;
    previewing_ = solver_.ask(
        [figure = *figure_,
         size = figure_->size().scaled(room, Qt::KeepAspectRatio)](const std::stop_token&) {
            return figure.toImage(2 * size.width())
                .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        },
        [this, ratio](QImage image) {
            image.setDevicePixelRatio(ratio);
            preview_->setPixmap(QPixmap::fromImage(std::move(image)));
        });
}

void FigureDialog::showHeight() {
    if (figure_) {
        height_->setText(
            tr("%1 × %2 pixels").arg(width_->value()).arg(figure_->sizeAtWidth(width_->value()).height()));
    }
}

// The clipboard is given files. Given a QImage, it would encode it on this thread at each paste.
void FigureDialog::copy() {
    using Files = std::pair<QByteArray, QByteArray>;
    status_->setText(tr("Copying…"));
    copying_ = solver_.ask(
        [figure = *figure_, width = width_->value()](const std::stop_token&) {
            return Files(figure.toFile(SceneFigure::Format::Png, width),
                         figure.toFile(SceneFigure::Format::Svg, width));
        },
        [this](const Files& files) {
            auto* content = new QMimeData;
            content->setData(u"image/png"_s, files.first);
            content->setData(u"image/svg+xml"_s, files.second);
            QGuiApplication::clipboard()->setMimeData(content);
            report(tr("The figure is on the clipboard"));
        });
}

} // namespace linkleap
