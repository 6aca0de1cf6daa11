#pragma once

#include <QToolBar>

namespace linkleap {

/// A tool bar that gives up its buttons' words, one at a time, before it lets a button fall off the end.
class ToolBar : public QToolBar {
public:
    ToolBar(const QString& title, QWidget* parent);

    /// The width that it needs for all of its words, and for only those of high priority.
    int fullWidth() const { return fullWidth_; }
    int leastWidth() const { return leastWidth_; }

protected:
    bool event(QEvent* event) override;

private:
    void fitWords();

    int fullWidth_ = 0;
    int leastWidth_ = 0;
};

} // namespace linkleap
