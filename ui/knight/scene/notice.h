#pragma once

#include <QLabel>
#include <QTimer>

namespace linkleap {

/// Says why an edit was refused, at the top of its parent. It leaves the keyboard where it is, so that
/// the mistake can be mended, and goes by itself.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    void present(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override { hide(); }

private:
    void position();

    QTimer timer_{this};
};

} // namespace linkleap
