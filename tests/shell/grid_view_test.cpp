#include "shell/grid/grid_view.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QPointingDevice>

#include <cmath>

using namespace linkleap;

class GridViewTest : public GuiTest {
    Q_OBJECT

    static constexpr QPointF pointer{130, 90};

    /// One notch of a wheel is 120. A touchpad sends as little as 1.
    void scroll(int angle, int times = 1) {
        for (int i = 0; i < times; ++i) {
            QWheelEvent wheel(pointer, view_->mapToGlobal(pointer), {}, {0, angle}, Qt::NoButton, {},
                              Qt::ScrollUpdate, false);
            QApplication::sendEvent(&*view_, &wheel);
        }
    }

    void pinch(double growth, int times) {
        for (int i = 0; i < times; ++i) {
            QNativeGestureEvent gesture(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2,
                                        pointer, pointer, view_->mapToGlobal(pointer), growth, {});
            QApplication::sendEvent(&*view_, &gesture);
        }
    }

    Camera fitSquare(Coord side) {
        view_->fit({{1, 1}, {side, side}});
        return view_->camera();
    }

    std::optional<GridView> view_;

private slots:
    void init() {
        startAfresh();
        view_.emplace(Camera::YAxis::Down, nullptr);
        view_->setZoomOutStopsAtFit(true);
        QVERIFY(showAndActivate(*view_, {416, 416}));
    }

    void cleanup() { view_.reset(); }

    void slowScrollingAddsUp() {
        const Camera fitted = fitSquare(10);
        scroll(1, 120);
        QCOMPARE(view_->camera().cellSize(), 40 * 1.2);
        scroll(-1, 120);
        QVERIFY(view_->camera() == fitted);
    }

    void slowPinchingAddsUp() {
        const Camera fitted = fitSquare(10);
        pinch(0.002, 100);
        QCOMPARE(view_->camera().cellSize(), 40 * std::pow(1.002, 100));
        pinch(-0.002, 110);
        QVERIFY(view_->camera() == fitted);
    }

    void theFitCannotBeLeftByZoomingOutOrDragging() {
        const Camera fitted = fitSquare(10);
        scroll(-120);
        dragCells(*view_, {2, 2}, {6, 6});
        QVERIFY(view_->camera() == fitted);
    }

    void returnsToAFitBelowTheSmallestZoom() {
        const Camera fitted = fitSquare(400);
        scroll(120, 8);
        scroll(-120, 8);
        QVERIFY(view_->camera() == fitted);
    }

    void theStopFollowsTheViewsSize() {
        fitSquare(10);
        scroll(120);
        view_->resize(216, 216);
        scroll(-120, 2);
        QCOMPARE(view_->camera().cellSize(), 40 / 1.2);
        scroll(-120, 9);
        QCOMPARE(view_->camera().cellSize(), 20.0);
    }

    void withoutTheStopZoomingOutGoesOn() {
        view_->setZoomOutStopsAtFit(false);
        fitSquare(10);
        scroll(-120);
        QCOMPARE(view_->camera().cellSize(), 40 / 1.2);
    }
};

LINKLEAP_SUITE(GridViewTest)
#include "grid_view_test.moc"
