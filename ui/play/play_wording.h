#pragma once

#include "linkup/ways/contest.h"
#include "linkup/ways/race.h"

#include <QDate>
#include <QStringList>

namespace linkleap {

QString titleOf(Pace pace);
QString nameOf(Rival rival);
QString nameOf(const Player& player);
/// "Take turns" or "Side by side".
QString contestTitle(bool isSideBySide);
QString raceTitle(Rival rival);
/// One for each of those kinds of tile, in the order of `PageWords::marksOf`, which gives their rules.
QStringList titlesOf(Specials kinds);
/// The size, the special tiles, and the rules where they differ from the classic ones.
QString boardSummary(const Board& board, Specials sprinkles = {});
/// Of a date as records and saved games hold it: 2026-12-31.
QDate dateOf(const std::string& isoDate);
/// By the window's clock.
QDate todaysDate();
/// As 4:05, or 1:04:05.
QString clockText(Milliseconds time);
/// The same, rounded up, so that it reads 0:00 only when the time is out.
QString countdownText(Milliseconds left);
/// As "14 × 8".
QString boardSizeText(int width, int height);
/// Those that are not empty, as "14 × 8 · Hard".
QString joinedDetails(QStringList details);

} // namespace linkleap
