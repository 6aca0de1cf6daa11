#pragma once

#include <QPixmap>

#include <tuple>

class QWidget;

// The landscapes of resources/scenery. Any number names one: they start again after the last.
namespace linkleap {

inline constexpr int sceneryCount = 9;
/// Values of `settings::background`. Scenery n is `firstSceneryBackground + n`.
inline constexpr int backgroundFollowsGame = 0;
inline constexpr int plainBackground = 1;
inline constexpr int firstSceneryBackground = 2;

QString sceneryTitle(int number);
/// By night if `dark`, and cropped to fill `pixels`. Small ones are cached.
QPixmap sceneryPicture(int number, bool dark, QSize pixels);

/// Fills a widget with the background that the player has chosen, and keeps the picture between frames.
class Backdrop {
public:
    /// `ofGame` is the scenery for a player who lets the game choose. False, with nothing painted, for one
    /// who wants a plain table.
    bool paint(QPainter& painter, const QWidget& widget, int ofGame);

private:
    std::tuple<int, bool, QSize, double> drawnFor_;
    QPixmap picture_;
};

} // namespace linkleap
