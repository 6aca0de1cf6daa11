#pragma once

#include <QAbstractButton>
#include <QPainterPath>

namespace linkleap {

/// A button on a rounded plate, as the cards of the home page and of the level map are.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    /// Room round the plate for its shadow and its ring.
    static constexpr int rim = 4;

protected:
    /// A card that is not open lies level with the table.
    CardButton(const QString& title, bool isOpen);

    QRect plate() const { return rect().marginsRemoved(QMargins() + rim); }
    QPainterPath outline() const;
    /// Between the plate and the ring that shows the focus or the pointer.
    virtual void paintFace(QPainter& painter) = 0;
    /// A page of new pictures takes several frames' time to draw. Where there is none left, this gives the
    /// last picture, which may be null, and the card is painted again.
    const QPixmap& pictureOf(QSize size);
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

    QString title_;
    bool isOpen_;

private:
    virtual QPixmap makePicture(QSize size) const = 0;

    QPixmap picture_;
};

} // namespace linkleap
