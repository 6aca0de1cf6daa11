#include "designer/words/crop_dialog.h"

#include "designer/panels/panel_parts.h"
#include "designer/words/photo.h"

#include <QFormLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

namespace linkleap {

class CropDialog::View : public QWidget {
public:
    explicit View(const QImage& photo) : photo_(photo), crop_(defaultCrop(photo.size())) {
        setFixedSize(photo.size().scaled(440, 360, Qt::KeepAspectRatio).expandedTo({1, 1}));
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::SizeAllCursor);
    }

    QRect crop() const { return crop_; }

    void setSide(int side) {
        const QSize size = photo_.size().boundedTo({side, side});
        const QPoint corner =
            crop_.topLeft() + QPoint(crop_.width() - size.width(), crop_.height() - size.height()) / 2;
        crop_.setSize(size);
        moveCrop(corner);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(rect(), photo_);
        const QRect frame = QTransform::fromScale(scale(), scale()).mapRect(crop_);
        for (const QRect& outside : QRegion(rect()).subtracted(frame)) {
            painter.fillRect(outside, QColor(0, 0, 0, 150));
        }
        painter.setPen(QPen(hasFocus() ? palette().highlight() : QBrush(Qt::white), 2));
        painter.drawRect(frame.adjusted(1, 1, -1, -1));
    }

    void mousePressEvent(QMouseEvent* event) override { grip_ = crop_.topLeft() - event->pos() / scale(); }
    void mouseMoveEvent(QMouseEvent* event) override { moveCrop(grip_ + event->pos() / scale()); }

    void keyPressEvent(QKeyEvent* event) override {
        const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
        const QPoint step(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
        event->setAccepted(!step.isNull());
        moveCrop(crop_.topLeft() + step * std::max(1, crop_.width() / 20));
    }

private:
    double scale() const {
        return static_cast<double>(std::max(width(), height())) / std::max(photo_.width(), photo_.height());
    }

    void moveCrop(QPoint corner) {
        crop_.moveTo(std::clamp(corner.x(), 0, photo_.width() - crop_.width()),
                     std::clamp(corner.y(), 0, photo_.height() - crop_.height()));
        update();
    }

    QImage photo_;
    QRect crop_;
    QPoint grip_;
};

CropDialog::CropDialog(const QImage& photo, QWidget* parent)
    : QDialog(parent), view_(withName(new View(photo), "cropView")) {
    setWindowTitle(tr("Crop Picture"));
    view_->setAccessibleName(tr("Drag the frame, or move it with the arrow keys."));
    const int longest = std::max(photo.width(), photo.height());
    auto* side = new QSlider(Qt::Horizontal);
    side->setRange(std::max(1, crop().width() / 8), longest);
    side->setSingleStep(std::max(1, longest / 50));
    side->setPageStep(std::max(1, longest / 10));
    side->setValue(crop().width());
    connect(side, &QSlider::valueChanged, this, [this](int value) { view_->setSide(value); });

    auto* form = new QFormLayout;
    form->addRow(tr("Size"), side);
    setLayout(paddedColumnOf(
        {{view_, 1}, makeLabel(view_->accessibleName(), {.wraps = true}), form, makeOkAndCancel(this)}));
    layout()->setAlignment(view_, Qt::AlignCenter);
    view_->setFocus();
}

QRect CropDialog::crop() const {
    return view_->crop();
}

} // namespace linkleap
