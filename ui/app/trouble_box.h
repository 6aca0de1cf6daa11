#pragma once

#include <QMessageBox>
#include <QPointer>

namespace linkleap {

/// Shows the store's troubles over a window. It waits until the window is on screen, and opens one box at a
/// time, because a box that came up behind a window that it blocks would make the program seem hung.
class TroubleBox : public QObject {
    Q_OBJECT

public:
    explicit TroubleBox(QWidget* window);

    /// Tries once more to store everything. If that fails, asks whether to quit without it.
    bool mayQuit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSoon();
    void show();

    QWidget* window_;
    QPointer<QMessageBox> box_;
};

} // namespace linkleap
