#pragma once

#include <QIconEngine>
#include <QPainter>

#include <functional>

namespace linkleap {

/// An icon that is drawn whenever it is shown, so that it has any size and follows the theme.
class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<QPixmap(QSize, QIcon::Mode)>;

    explicit DrawnIcon(Draw draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(draw_); }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        return draw_(size, mode);
    }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->drawPixmap(rect, draw_(rect.size() * painter->device()->devicePixelRatioF(), mode));
    }

private:
    Draw draw_;
};

} // namespace linkleap
