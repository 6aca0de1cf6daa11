#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QGridLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;

namespace linkleap {

class ScrollingText;

/// A message with buttons that floats over its parent, and takes the keyboard while it shows.
class MessageCard : public QWidget {
    Q_OBJECT

public:
    struct Button {
        QString text;
        /// May be empty. The card hides first.
        std::function<void()> pressed{};
    };

    /// A number in large type over what it counts, as "1:23" over "Time".
    struct Figure {
        QString value;
        QString caption;
    };

    struct Content {
        /// Both are plain text.
        QString title;
        QString text{};
        /// The first is the default.
        QList<Button> buttons{};
        /// Shown above the title.
        QPixmap picture{};
        /// At the bottom it is a low band, and takes its room out of the parent's contents rectangle.
        Qt::AlignmentFlag place = Qt::AlignVCenter;
        /// In a row under the title.
        QList<Figure> figures{};
        /// A lesser choice, as a link under the buttons. There is none if it has no text.
        Button aside{};
    };

    explicit MessageCard(QWidget* parent);

    /// Takes it down, and gives it another parent.
    void floatOver(QWidget* parent);
    void present(const Content& content);
    void dismiss();
    QString title() const;
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPushButton* addButton(const Button& choice, QBoxLayout& row);
    void stepFocus(int step);
    void showFigures(const QList<Figure>& figures);
    void position();

    QLabel* picture_;
    QLabel* title_;
    ScrollingText* text_;
    QGridLayout* figures_;
    QHBoxLayout* buttons_;
    QHBoxLayout* aside_;
    QBoxLayout* parts_;
    Qt::AlignmentFlag place_ = Qt::AlignVCenter;
};

} // namespace linkleap
