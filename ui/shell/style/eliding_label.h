#pragma once

#include <QLabel>

namespace linkleap {

/// One line of plain text that never widens its window. It ends in "…" where there is no room, since a number
/// that is merely cut off reads as another, and its tool tip then has all of it.
class ElidingLabel : public QLabel {
public:
    /// With room for less than `leastShare` of its text, it shows none.
    explicit ElidingLabel(double leastShare = 0);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double leastShare_;
};

} // namespace linkleap
