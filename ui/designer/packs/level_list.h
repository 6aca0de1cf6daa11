#pragma once

#include "designer/packs/level_model.h"

#include <QListView>

namespace linkleap {

/// The row of a pack's levels. The chosen one is on the canvas, and dragging one moves it.
class LevelList : public QListView {
    Q_OBJECT

public:
    LevelList(DesignDocument& document, LevelModel& levels);

signals:
    void moveWanted(int place);
    void removalWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// While a level is dragged: the place that it would take.
    std::optional<int> target_;
};

} // namespace linkleap
