#pragma once

#include <QWidget>

class QGridLayout;
class QScrollArea;
class QTabBar;

namespace linkleap {

/// Sets the canvas between its panels. A small window has room for one panel at a time, chosen by tabs.
class EditorFrame : public QWidget {
    Q_OBJECT

public:
    struct Panels {
        QWidget* tools;
        QWidget* board;
        QWidget* check;
    };

    EditorFrame(QLayout* canvas, const Panels& panels);

    /// It names the last tab, so that it shows while the user draws.
    void showVerdict(const QString& title, QColor colour);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab : std::uint8_t { ToolsTab, BoardTab, CheckTab };

    void arrange();

    Panels panels_;
    QGridLayout* grid_;
    QTabBar* tabs_;
    QScrollArea* side_;
    bool isCompact_ = false;
};

} // namespace linkleap
