#pragma once

#include "play/home/card_button.h"
#include "store/open_pack.h"

namespace linkleap {

/// One level on the map: its thumbnail, number, title and stars. A locked one still takes the focus, so that
/// it can say why it is locked.
class LevelCard : public CardButton {
    Q_OBJECT

public:
    LevelCard(SharedPack pack, int level, const PackProgress& progress);

    QSize sizeHint() const override;

protected:
    void paintFace(QPainter& painter) override;

private:
    QPixmap makePicture(QSize size) const override;
    void paintBadge(QPainter& painter, QPointF corner) const;

    SharedPack pack_;
    int level_;
    int stars_;
    bool next_;
};

} // namespace linkleap
