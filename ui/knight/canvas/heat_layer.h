#pragma once

#include "knight/canvas/heat_map.h"
#include "knight/canvas/stage.h"

#include <QCoreApplication>
#include <QHash>
#include <QPixmap>

namespace linkleap {

/// The distances at the two ends of the colour scale, and what else is in view.
struct HeatScale {
    std::int64_t low = 0;
    std::int64_t high = -1;
    bool anyUnreachable = false;
    bool anyUnknown = false;
    /// The numbers only name classes, and each has a colour that is unlike the next. Class 0 is grey.
    bool isOfClasses = false;
    /// The least number that is written on its square, if any is. A distance of 0 is under the piece.
    std::optional<std::int64_t> writtenFrom = 1;

    static HeatScale of(const Samples& samples);
};

/// Numbers to colour the squares by, and the words of their legend.
struct Shading {
    /// The scale spans the samples.
    Shading(Samples numbers, QString legendTitle, QString blankMeaning)
        : samples(std::move(numbers)), scale(HeatScale::of(samples)), title(std::move(legendTitle)),
          blank(std::move(blankMeaning)) {}

    Samples samples;
    HeatScale scale;
    QString title;
    /// What a square with no colour means.
    QString blank;
    /// The classes that the legend explains.
    QList<std::pair<std::int64_t, QString>> classes;
};

/// Draws distances as colours, and as numbers where there is room.
class HeatLayer {
    Q_DECLARE_TR_FUNCTIONS(HeatLayer)

public:
    /// The level whose samples are a few pixels wide.
    static int levelFor(double cellSize);

    /// A crossed square has its number in a corner.
    void paint(const Stage& stage, const Samples& samples, const HeatScale& scale,
               const Crossings& crossings);
    /// In a corner of the canvas where it hides neither end of the route, unless a place is given. Returns
    /// its card.
    static QRectF paintLegend(const Stage& stage, const Shading& shading,
                              std::optional<QPointF> topLeft = {});

private:
    void paintNumbers(const Stage& stage, const Samples& samples, const HeatScale& scale,
                      const Crossings& crossings);
    const QPixmap& numberPicture(const Stage& stage, int shown);

    /// A picture of each number. Thousands can be in view, and copying a picture is far quicker than drawing
    /// text.
    QHash<int, QPixmap> numbers_;
    int numberSize_ = 0;
    double numberRatio_ = 0;
};

} // namespace linkleap
