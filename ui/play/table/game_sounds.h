#pragma once

namespace linkleap {

class Coach;
class LiveSession;
class PlayBoard;

/// Gives a game its sounds, for as long as the board lasts. Those of a result are `GameCards`' to choose.
void addSounds(LiveSession& session, PlayBoard& board);
void addSounds(Coach& coach);

} // namespace linkleap
