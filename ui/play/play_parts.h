#pragma once

#include "board/coach.h"
#include "linkup/ways/game_shelf.h"
#include "shell/mode.h"
#include "shell/style/message_card.h"
#include "store/pack_shelf.h"
#include "store/record_book.h"

namespace linkleap {

class GameCards;
class GameStarter;
struct Presenters;

/// The parts of Play, as each reaches the others. PlayMode owns them all.
struct PlayParts {
    Mode& mode;
    Background& solver;
    LiveSession& session;
    PlayBoard& board;
    MessageCard& card;
    Coach& coach;
    const GameShelf& shelf;
    RecordBook& records;
    PackShelf& packs;
    // These three are made last, so no constructor may use them.
    GameStarter& starter;
    GameCards& cards;
    Presenters& ways;
    std::function<void()> showHome;
    std::function<void()> showRecords;
    std::function<void()> makeLesson;
    std::function<void()> playCode;
};

} // namespace linkleap
