#include "designer/shapes/shape_tracer.h"

#include "board/tiles/tile_painter.h"
#include "designer/panels/panel_parts.h"
#include "designer/shapes/traced_shapes.h"
#include "designer/words/photo.h"
#include "formats/text/input_error.h"

#include <QLineEdit>

namespace linkleap {

ShapeTracer::ShapeTracer(Background& background)
    : background_(background), text_(withName(new QLineEdit, "shapeText")),
      choose_(withName(new QPushButton(tr("Choose a Picture…")), "shapePicture")),
      note_(makeLabel({}, {.wraps = true, .name = "shapeNote"})), preview_(makeLabel()) {
    text_->setPlaceholderText(tr("A name or a word"));
    text_->setAccessibleName(text_->placeholderText());
    text_->setMaxLength(Board::maxSide);
    choose_->setAutoDefault(false);
    preview_->setFixedSize(380, 110);
    note_->setAlignment(Qt::AlignTop);
    setLayout(rowOf({{columnOf({text_, choose_, {note_, 1}}), 1}, preview_}));
    connect(text_, &QLineEdit::textChanged, this, &ShapeTracer::retrace);
    connect(choose_, &QPushButton::clicked, this, [this] {
        askForFiles(this, tr("Shape from a Picture"), photoFilter(), QFileDialog::ExistingFile,
                    [this](const QStringList& paths) { readPicture(paths.first()); });
    });
}

void ShapeTracer::trace(Source source, QSize size) {
    source_ = source;
    size_ = size;
    text_->setVisible(source == Source::Text);
    choose_->setVisible(source == Source::Picture);
    setFocusProxy(source == Source::Text ? static_cast<QWidget*>(text_) : choose_);
    retrace();
}

void ShapeTracer::readPicture(const QString& path) {
    reading_ = background_.ask(
        [path](const std::stop_token& /*stop*/) -> std::pair<QImage, QString> {
            try {
                return {figureIn(readPhoto(path)), tr("Nothing in the picture stands out from its ground.")};
            } catch (const InputError& error) {
                return {{}, error.describe(QFileInfo(path).fileName())};
            }
        },
        [this](const std::pair<QImage, QString>& outcome) {
            figure_ = outcome.first;
            problem_ = figure_.isNull() ? outcome.second : QString();
            retrace();
        });
}

void ShapeTracer::retrace() {
    const bool isText = source_ == Source::Text;
    shape_ = isText ? shapeOfText(text_->text(), size_.height()) : shapeOfFigure(figure_, size_);
    preview_->setPixmap(shape_ ? boardThumbnail(*shape_, preview_->size(), devicePixelRatioF()) : QPixmap());
    if (shape_) {
        showInTone(*note_,
                   tr("%n tile(s) in %1 × %2", nullptr, shape_->tileCount())
                       .arg(shape_->width())
                       .arg(shape_->height()),
                   Tone::Hint);
    } else if (isText ? !text_->text().trimmed().isEmpty() : !figure_.isNull()) {
        showInTone(
            *note_,
            tr("At this size it has no pair of tiles, or is more than %1 cells across.").arg(Board::maxSide),
            Tone::Failure);
    } else if (!isText && !problem_.isEmpty()) {
        showInTone(*note_, problem_, Tone::Failure);
    } else {
        showInTone(*note_, isText ? QString() : tr("A figure on a plain or clear ground works best."),
                   Tone::Hint);
    }
    emit changed();
}

} // namespace linkleap
