#pragma once

#include "linkup/rules/board.h"
#include "linkup/session/campaign_progress.h"
#include "linkup/session/saved_game.h"

#include <QString>

#include <optional>

// The levels of resources/levels, in order of play. They are numbered from zero.
namespace linkleap {

class Records;

struct Level {
    /// The file's base name. Records and saved games name the level by it, so it never changes.
    std::string id;
    /// Translated, as the tip is.
    QString title;
    /// One sentence on what is new here. It may be empty.
    QString tip;
    Board board;
};

inline constexpr int levelsInChapter = 6;

int levelCount();
/// Reads the level's file.
Level levelAt(int index);
/// Nothing for a game from outside the campaign.
std::optional<int> levelOf(const Origin& origin);

/// These three are translated, and read no file.
QString levelTitle(int index);
/// "Level 3: Parcel".
QString numberedLevelTitle(int index);
QString chapterTitle(int chapter);

CampaignProgress campaignProgress(const Records& records);

} // namespace linkleap
