#pragma once

#include "knight/route/route_browser.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace linkleap {

/// The buttons that go through the shortest routes, or show them all. Its actions work only while it shows.
class RoutePicker : public QWidget {
    Q_OBJECT

public:
    RoutePicker(RouteBrowser& browser, const RouteFinder& finder);

    QList<QAction*> commands() const { return {previous_, next_, all_}; }
    /// Leaves only the icons.
    void setCompact(bool compact);

protected:
    void showEvent(QShowEvent* /*event*/) override { enableCommands(true); }
    void hideEvent(QHideEvent* /*event*/) override { enableCommands(false); }

private:
    void refresh();
    void enableCommands(bool shown);

    RouteBrowser& browser_;
    const RouteFinder& finder_;
    QAction* previous_;
    QAction* next_;
    QAction* all_;
    QLabel* place_;
    QToolButton* allButton_ = nullptr;
};

} // namespace linkleap
