#pragma once

#include "play/home/card_button.h"

#include <functional>

namespace linkleap {

/// A large button for a way to play: a picture, a title, and a line on how things stand.
class WayCard : public CardButton {
    Q_OBJECT

public:
    /// Draws over the scenery, within the rectangle.
    using Art = std::function<void(QPainter&, const QRectF&)>;
    /// Where the picture goes.
    enum class Form : std::uint8_t { Above, Beside };

    WayCard(const QString& title, const QString& status, int scenery, Art art,
            const std::function<void()>& chosen, Form form = Form::Above);

    /// A second choice, in the picture's corner.
    void addCornerButton(const QString& text, const std::function<void()>& pressed);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintFace(QPainter& painter) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int wordsHeight() const;
    QPixmap makePicture(QSize size) const override;

    int scenery_;
    Art art_;
    Form form_;
};

} // namespace linkleap
