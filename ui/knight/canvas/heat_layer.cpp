#include "knight/canvas/heat_layer.h"

#include "knight/canvas/colour_ramp.h"
#include "knight/canvas/marks.h"
#include "knight/wording.h"
#include "shell/style/theme.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <limits>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr double smallestSample = 3;
constexpr double smallestNumberedCell = 22;

/// From near to far. Lightness falls all the way, so it reads the same with any kind of colour blindness.
/// Under numbers it keeps to light colours, or to dark ones, so that one ink reads well on all of them.
const ColourRamp& rampFor(const Stage& stage) {
    static const ColourRamp light = rampThrough({0xFBE98A, 0xB5DE9B, 0x72C2B5, 0x5C96C4, 0x6562A8});
    static const ColourRamp dark = rampThrough({0xD9CB6A, 0x83B577, 0x42928F, 0x38699B, 0x4A4185});
    static const ColourRamp pale = rampThrough({0xFDF3B0, 0xCDEBB0, 0xA0DDD0, 0xA3C8F0, 0xBDAEEB});
    static const ColourRamp deep = rampThrough({0x75661F, 0x3F6A35, 0x1B605E, 0x214A7A, 0x38306E});
    if (stage.cellSize() >= smallestNumberedCell) {
        return stage.theme.dark ? deep : pale;
    }
    return stage.theme.dark ? dark : light;
}

/// The first two, blue and orange, differ with any kind of colour blindness.
QRgb classColour(std::int64_t number, const Theme& theme) {
    constexpr std::array<QRgb, 12> pale{0x9CC8F5, 0xFFC48A, 0xB4E0A0, 0xD9B8F0, 0xF7E986, 0x8FDDD5,
                                        0xF7AFC4, 0xCFBFA5, 0xB3B8F7, 0xD6E884, 0xF5A596, 0xB5D0D1};
    constexpr std::array<QRgb, 12> deep{0x23578F, 0x99541A, 0x3A6B2E, 0x65408A, 0x756A14, 0x176B66,
                                        0x8A3556, 0x63533C, 0x414799, 0x566614, 0x913B2C, 0x3D6066};
    constexpr QRgb opaque = 0xFF000000;
    if (number == 0) {
        return opaque | (theme.dark ? 0x4A5256 : 0xDADDDE);
    }
    // Colours repeat when there are many classes. Only class 1, the largest, keeps its colour to itself.
    const std::size_t index = number == 1 ? 0 : 1 + static_cast<std::size_t>(number - 2) % (pale.size() - 1);
    return opaque | (theme.dark ? deep : pale)[index];
}

QBrush hatching(const Theme& theme) {
    return {withAlpha(theme.mutedText, 0.7), Qt::BDiagPattern};
}

/// Calls `visit(stretch, distance)` for each stretch of equal samples in a row.
template <class Visit>
void forEachStretch(const Samples& samples, Visit visit) {
    const Rect window = samples.distances.window();
    for (Coord y = window.min.y; y <= window.max.y; ++y) {
        for (Coord x = window.min.x, last = x; x <= window.max.x; x = ++last) {
            const std::int64_t distance = samples.distances.at({x, y});
            while (last < window.max.x && samples.distances.at({last + 1, y}) == distance) {
                ++last;
            }
            visit(Rect{{x, y}, {last, y}}, distance);
        }
    }
}

/// A number too long for its square shows its last digits, which are what differs between neighbours.
/// A negative result stands for those: 12,345 gives -46, which `numberText` writes as "…45".
int shortened(std::int64_t distance, double cellSize) {
    const std::int64_t fits = cellSize >= 34 ? 10'000 : 1000;
    return static_cast<int>(distance < fits ? distance : -1 - distance % 100);
}

QString numberText(int shown) {
    return shown >= 0 ? QString::number(shown) : u"…%1"_s.arg(-1 - shown, 2, 10, QChar(u'0'));
}

QColor inkOf(bool light) {
    return light ? QColor(Qt::white) : QColor(0x1C, 0x2B, 0x2D);
}

/// Writes the number in the lower corner that is clear of a line along `step`, and of a hop's arch.
void paintInCorner(const Stage& stage, Point square, Point step, const QString& number) {
    QPainter& painter = stage.painter;
    const double inset = stage.cellSize() * 0.07;
    const bool onTheRight = step.x == 0 ? step.y > 0 : step.x * step.y > 0;
    painter.save();
    setTextSize(painter, std::max(8, painter.font().pixelSize() * 3 / 4));
    painter.setPen(inkOf(stage.theme.dark));
    painter.drawText(stage.camera.rectOf(square).adjusted(inset, 0, -inset, -inset / 3),
                     Qt::AlignBottom | (onTheRight ? Qt::AlignRight : Qt::AlignLeft), number);
    painter.restore();
}

/// The lower right corner is the first choice. The lower left one is for the square's label.
QPointF placeForLegend(const Stage& stage, QSizeF size) {
    const QRectF room = stage.painter.transform()
                            .inverted()
                            .mapRect(stage.clear)
                            .adjusted(10, 10, -10 - size.width(), -10 - size.height());
    const double reach = markerRadius(stage.cellSize()) + 12;
    for (const QPointF place : {room.bottomRight(), room.topRight(), room.topLeft()}) {
        const QRectF covered =
            stage.painter.transform().mapRect(QRectF(place, size)).adjusted(-reach, -reach, reach, reach);
        if (!covered.contains(stage.camera.centreOf(stage.scene.start)) &&
            !covered.contains(stage.camera.centreOf(stage.scene.target))) {
            return place;
        }
    }
    return room.bottomRight();
}

} // namespace

HeatScale HeatScale::of(const Samples& samples) {
    HeatScale scale{std::numeric_limits<std::int64_t>::max()};
    for (const Point sample : samples.distances.window()) {
        if (const std::int64_t distance = samples.distances.at(sample); distance >= 0) {
            scale.low = std::min(scale.low, distance);
            scale.high = std::max(scale.high, distance);
        } else {
            (distance == DistanceField::unknown ? scale.anyUnknown : scale.anyUnreachable) = true;
        }
    }
    scale.low = std::min(scale.low, scale.high + 1);
    return scale;
}

int HeatLayer::levelFor(double cellSize) {
    return std::max(0, static_cast<int>(std::ceil(std::log2(smallestSample / cellSize))));
}

void HeatLayer::paint(const Stage& stage, const Samples& samples, const HeatScale& scale,
                      const Crossings& crossings) {
    QPainter& painter = stage.painter;
    const Rect window = samples.distances.window();
    if (window.isEmpty()) {
        return;
    }
    const double shadesPerMove =
        (rampShades - 1) / std::max(1.0, static_cast<double>(scale.high - scale.low));
    const auto shade = [&, &ramp = rampFor(stage)](std::int64_t number) {
        return scale.isOfClasses
                   ? classColour(number, stage.theme)
                   : ramp[static_cast<int>(static_cast<double>(number - scale.low) * shadesPerMove)];
    };
    const auto pixelsOf = [&](Rect part) { return stage.camera.rectOf(squaresOf(part, samples.level)); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(stage.camera.rectOf(stage.squaresInView()));
    // SVG viewers blur a stretched picture, so a drawing gets rectangles unless there would be too many.
    const bool asShapes = drawsVectors(painter) && stage.cellSize() >= 8;
    if (!asShapes) {
        const QRgb blank = groundColour(stage.theme).rgb();
        QImage image(static_cast<int>(window.width()), static_cast<int>(window.height()),
                     QImage::Format_RGB32);
        for (int row = 0; row < image.height(); ++row) {
            auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(row));
            for (Point sample{window.min.x, window.max.y - row}; sample.x <= window.max.x; ++sample.x) {
                const std::int64_t distance = samples.distances.at(sample);
                *pixel++ = distance >= 0 ? shade(distance) : blank;
            }
        }
        painter.drawImage(pixelsOf(window), image);
    }
    if (asShapes || scale.anyUnknown) {
        const QBrush hatch = hatching(stage.theme);
        forEachStretch(samples, [&](Rect stretch, std::int64_t distance) {
            if (distance == DistanceField::unknown) {
                painter.fillRect(pixelsOf(stretch), hatch);
            } else if (asShapes && distance >= 0) {
                painter.fillRect(pixelsOf(stretch).toAlignedRect(), QColor(shade(distance)));
            }
        });
    }
    painter.restore();
    if (samples.level == 0 && stage.cellSize() >= smallestNumberedCell && scale.writtenFrom) {
        paintNumbers(stage, samples, scale, crossings);
    }
}

void HeatLayer::paintNumbers(const Stage& stage, const Samples& samples, const HeatScale& scale,
                             const Crossings& crossings) {
    QPainter& painter = stage.painter;
    const bool asText = drawsVectors(painter);
    painter.save();
    setTextSize(painter, std::clamp(qRound(stage.cellSize() * (scale.high < 100 ? 0.34 : 0.29)), 9, 20));
    painter.setPen(inkOf(stage.theme.dark));
    for (const Point square : samples.distances.window()) {
        const std::int64_t distance = samples.distances.at(square);
        if (distance < scale.writtenFrom) {
            continue;
        }
        const int shown = shortened(distance, stage.cellSize());
        if (const auto crossing = crossings.find(square); crossing != crossings.end()) {
            paintInCorner(stage, square, crossing->second, numberText(shown));
        } else if (asText) {
            painter.drawText(stage.camera.rectOf(square), Qt::AlignCenter, numberText(shown));
        } else {
            const QPixmap& picture = numberPicture(stage, shown);
            const QSizeF size = picture.deviceIndependentSize();
            painter.drawPixmap(
                (stage.camera.centreOf(square) - QPointF(size.width(), size.height()) / 2).toPoint(),
                picture);
        }
    }
    painter.restore();
}

const QPixmap& HeatLayer::numberPicture(const Stage& stage, int shown) {
    const QFont& font = stage.painter.font();
    constexpr qsizetype mostPictures = 3000;
    const double ratio = stage.painter.device()->devicePixelRatioF();
    if (font.pixelSize() != numberSize_ || ratio != numberRatio_ || numbers_.size() > mostPictures) {
        numbers_.clear();
        numberSize_ = font.pixelSize();
        numberRatio_ = ratio;
    }
    QPixmap& picture = numbers_[shown * 2 + (stage.theme.dark ? 1 : 0)];
    if (picture.isNull()) {
        const QString text = numberText(shown);
        const QSize size(QFontMetrics(font).horizontalAdvance(text) + 2, font.pixelSize() + 2);
        picture = clearPixmap(size, ratio);
        QPainter painter(&picture);
        painter.setFont(font);
        painter.setPen(inkOf(stage.theme.dark));
        painter.drawText(QRect({}, size), Qt::AlignCenter | Qt::TextDontClip, text);
    }
    return picture;
}

QRectF HeatLayer::paintLegend(const Stage& stage, const Shading& shading, std::optional<QPointF> topLeft) {
    const HeatScale& scale = shading.scale;
    QPainter& painter = stage.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.88));
    const QFontMetricsF metrics(painter.font());
    const bool anyColour = !scale.isOfClasses && scale.low <= scale.high;
    const QString low = anyColour ? Wording::number(scale.low) : QString();
    const QString high = anyColour ? Wording::number(scale.high) : QString();
    QList<std::pair<QBrush, QString>> keys;
    for (const auto& [number, meaning] : shading.classes) {
        keys.append({QColor(classColour(number, stage.theme)), meaning});
    }
    if (scale.anyUnreachable) {
        keys.append({groundColour(stage.theme), shading.blank});
    }
    if (scale.anyUnknown) {
        keys.append({hatching(stage.theme), tr("Not known yet")});
    }
    constexpr double padding = 9;
    const double line = metrics.height() + 3;
    const double width = std::max(
        {130.0, metrics.horizontalAdvance(shading.title), metrics.horizontalAdvance(low + high) + 20});
    QRectF card(0, 0, width + 2 * padding,
                line * static_cast<double>(keys.size() + (anyColour ? 3 : 1)) + padding * 1.5);
    card.moveTopLeft(topLeft ? *topLeft : placeForLegend(stage, card.size()));
    useInk(painter, stage.theme.gridLine, stage.theme.card);
    painter.drawRoundedRect(card, 7, 7);

    QRectF row(card.left() + padding, card.top() + padding * 0.75, width, line);
    painter.setPen(stage.theme.text);
    painter.drawText(row, Qt::AlignVCenter, shading.title);
    if (anyColour) {
        row.translate(0, line);
        QLinearGradient gradient(row.topLeft(), row.topRight());
        for (const int shade : {0, 64, 128, 192, rampShades - 1}) {
            gradient.setColorAt(shade / (rampShades - 1.0), rampFor(stage)[shade]);
        }
        painter.fillRect(row.adjusted(0, 3, 0, -2), gradient);
        row.translate(0, line);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignLeft, low);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, high);
    }
    for (const auto& [brush, meaning] : keys) {
        row.translate(0, line);
        painter.setPen(stage.theme.mutedText);
        painter.setBrush(brush);
        painter.drawRect(QRectF(row.left(), row.center().y() - 6, 12, 12));
        painter.drawText(row.adjusted(18, 0, 0, 0), Qt::AlignVCenter,
                         metrics.elidedText(meaning, Qt::ElideMiddle, width - 18));
    }
    painter.restore();
    return card;
}

} // namespace linkleap
