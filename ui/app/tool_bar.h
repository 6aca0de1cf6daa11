#pragma once

#include <QToolBar>

namespace linkleap {

/// A tool bar that gives up its buttons' words, one at a time, before it lets a button fall off the end.
class ToolBar : public QToolBar {
public:
    ToolBar(const QString& title, QWidget* parent);

protected:
    bool event(QEvent* event) override;

private:
    void fitWords();
};

} // namespace linkleap
