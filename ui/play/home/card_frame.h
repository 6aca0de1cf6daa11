#pragma once

#include <QPainterPath>

class QPainter;
class QAbstractButton;

namespace linkleap {

/// The rounded plate that the cards of the home page and of the level map share.
class CardFrame {
public:
    /// Room round the plate for its shadow and its ring.
    static constexpr int rim = 4;

    explicit CardFrame(const QAbstractButton& card);

    QRect plate() const;
    const QPainterPath& outline() const { return outline_; }

    /// Raised, and more so under the pointer.
    void paintPlate(QPainter& painter) const;
    /// Level with the table, for a card that cannot be chosen.
    void paintFlatPlate(QPainter& painter) const;
    /// For the focus or the pointer. It goes over whatever reaches the plate's edge.
    void paintRing(QPainter& painter) const;

private:
    const QAbstractButton& card_;
    QPainterPath outline_;
    bool isLifted_;
};

} // namespace linkleap
