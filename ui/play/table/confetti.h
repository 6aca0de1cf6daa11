#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace linkleap {

/// Paper that is thrown up over its parent, and falls out of sight. It takes no clicks, and then hides.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* parent);

    /// Does nothing when animation is turned off.
    void toss(int times = 1);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QVariantAnimation flight_;
};

} // namespace linkleap
