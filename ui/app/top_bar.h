#pragma once

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QMainWindow;
class QToolButton;

namespace linkleap {

class ToolBar;

/// The row above every mode: its tools, its status if it has one, and a button for the menus. The menu bar
/// shows only while the keyboard is in it.
class TopBar : public QWidget {
    Q_OBJECT

public:
    /// It goes at the top of `column`, the layout of the window's central widget.
    TopBar(QMainWindow& window, QBoxLayout& column);

    ToolBar& tools() const { return *tools_; }
    /// While it is visible, it shows beside the tools, or under them if the window is narrow.
    void setStatus(QWidget* status);
    void setShowsStatus(bool shows);
    /// Whether, in full screen, the row waits behind a small tab.
    void setMayHide(bool mayHide);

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
    bool showsStatus_ = false;
    bool mayHide_ = false;
    bool isFloating_ = false;
};

} // namespace linkleap
