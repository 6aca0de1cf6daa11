#pragma once

#include "board/tiles/mahjong_tiles.h"
#include "shell/background.h"

#include <QImage>

#include <map>

namespace linkleap {

/// A tile set of KMahjongg and KShisen, read from where it is installed. Its SVG may take a second to draw,
/// so that is done once, off the GUI thread. Until then, and for whatever it lacks, our mahjong tiles stand
/// in.
class KdeTiles : public MahjongTiles {
public:
    static constexpr QLatin1StringView idPrefix{"kde:"};

    /// What a set's `.desktop` file says. Sizes are in the set's own units.
    struct Description {
        QString title;
        QString drawingPath;
        /// With the sides and the shadow.
        QSizeF tile;
        QSizeF face;
        /// The face and the sides.
        QSizeF solid;
    };

    /// By id. Files that describe no usable set are left out.
    static std::map<QString, Description> installed();

    explicit KdeTiles(Description description);

    double aspect() const override;
    QRectF faceOf(double width) const override;
    void paintBody(QPainter& painter, double width, TileState state) override;
    void paintPicture(QPainter& painter, int picture, double width) override;
    bool isLoading() const override { return loading_.isPending(); }

private:
    /// By the SVG's ids.
    using Images = std::map<QString, QImage>;

    bool hasArt() const { return !images_.empty(); }
    /// Some sets draw all four flowers alike, and the seasons, which only some games let match.
    int markOf(const QString& element) const;

    Description description_;
    Images images_;
    Question loading_;
};

} // namespace linkleap
