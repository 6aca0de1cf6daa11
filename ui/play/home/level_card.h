#pragma once

#include "play/open_pack.h"

#include <QAbstractButton>

namespace linkleap {

/// One level on the map: its thumbnail, number, title and stars. A locked one still takes the focus, so that
/// it can say why it is locked.
class LevelCard : public QAbstractButton {
    Q_OBJECT

public:
    LevelCard(SharedPack pack, int level, const PackProgress& progress);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QPixmap makeThumbnail() const;
    void paintBadge(QPainter& painter, QPointF corner) const;

    SharedPack pack_;
    int level_;
    int stars_;
    bool open_;
    bool next_;
    /// Made when the card first comes into view.
    QPixmap thumbnail_;
};

} // namespace linkleap
