#pragma once

#include "linkup/rules/board.h"
#include "linkup/ways/race.h"
#include "play/home/way_card.h"

// The pictures on the cards of the home page and of the race dialog, and on a result's card.
namespace linkleap::art {

WayCard::Art linkedPair();
/// Three levels on a path, over a bar for the share of the levels that are won.
WayCard::Art campaign(double shareWon);
/// The last seven days, today last, each with its initial and whether its board was won.
WayCard::Art week(const std::vector<std::pair<QString, bool>>& days);
WayCard::Art arcade();
WayCard::Art race();
WayCard::Art twoPlayers();
WayCard::Art ownBoards();
WayCard::Art friendsCode();
WayCard::Art portrait(Rival rival);
/// Without its faces, which a stopped clock must not give away.
WayCard::Art shapeOf(const Board& board);

/// A gold cup before a burst of rays.
QPixmap trophy(int side, double devicePixelRatio);

} // namespace linkleap::art
