#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace linkleap {

/// A message with buttons that floats over its parent, and takes the keyboard while it shows.
class MessageCard : public QWidget {
    Q_OBJECT

public:
    struct Button {
        QString text;
        /// May be empty. The card hides first.
        std::function<void()> pressed{};
    };

    struct Content {
        /// Both are plain text.
        QString title;
        QString text{};
        /// The first is the default.
        QList<Button> buttons{};
        /// Shown above the title.
        QPixmap picture{};
        /// At the bottom or top, it leaves the board in sight.
        Qt::AlignmentFlag place = Qt::AlignVCenter;
    };

    explicit MessageCard(QWidget* parent);

    void present(const Content& content);
    void dismiss();
    QString title() const;
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void position();

    QLabel* picture_;
    QLabel* title_;
    QLabel* text_;
    QHBoxLayout* buttons_;
    Qt::AlignmentFlag place_ = Qt::AlignVCenter;
};

} // namespace linkleap
