#pragma once

#include "formats/art/stock_art.h"
#include "shell/background.h"

#include <QPixmap>

#include <tuple>

class QWidget;

// The landscapes of resources/scenery. Any number names one: they start again after the last.
namespace linkleap {

inline constexpr int sceneryCount = static_cast<int>(sceneryNames.size());
/// Values of `settings::background`. Scenery n is `firstSceneryBackground + n`.
inline constexpr int backgroundFollowsGame = 0;
inline constexpr int plainBackground = 1;
inline constexpr int firstSceneryBackground = 2;

QString sceneryTitle(int number);
/// By night if `dark`, and cropped to fill `pixels`. Small ones are cached.
QPixmap sceneryPicture(int number, bool dark, QSize pixels);

/// The background that the player has chosen, drawn for one widget.
class Backdrop {
public:
    /// `ofGame` is the scenery for a player who lets the game choose. Null for one who wants a plain table.
    /// A change is drawn off this thread: until then the last picture stands in, and then the widget is
    /// updated.
    const QPixmap* pictureFor(QWidget& widget, int ofGame);

private:
    std::tuple<int, bool, QSize> drawnFor_;
    QPixmap picture_;
    std::optional<Background> painter_;
    Question drawing_;
};

} // namespace linkleap
