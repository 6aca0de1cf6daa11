#pragma once

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QMainWindow;
class QToolButton;

namespace linkleap {

class ToolBar;

/// The row above a mode: its tools and, in Play, the game's status and a button for the menus. In Play the
/// menu bar shows only while the keyboard is in it, and in full screen this row waits behind a small tab.
class TopBar : public QWidget {
    Q_OBJECT

public:
    /// It goes at the top of `column`, the layout of the window's central widget.
    TopBar(QMainWindow& window, QBoxLayout& column);

    ToolBar& tools() const { return *tools_; }
    /// It shows beside the tools while the bar is compact, or under them if the window is narrow.
    void setStatus(QWidget* status);
    void setCompact(bool isCompact);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void foldMenuBar(bool isFolded);
    void followFullScreen();
    void placeOverBoard();

    QMainWindow& window_;
    QBoxLayout& column_;
    ToolBar* tools_;
    QWidget* statusSlot_;
    QPointer<QWidget> status_;
    QToolButton* leave_;
    QToolButton* menus_;
    QToolButton* tab_;
    QBoxLayout* parts_;
    bool isCompact_ = false;
    bool isFloating_ = false;
};

} // namespace linkleap
