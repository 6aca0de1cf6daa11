#pragma once

#include "board/view/board_view.h"

namespace linkleap {

class PieceGuide;

/// A board that is as large as its window allows. It leaves only a lane for links, and room for the piece's
/// guide, a remark and a card.
class FittedBoard : public BoardView {
public:
    void fitBoard() override;

protected:
    FittedBoard();

    /// For a board of another game.
    void fitAfresh();
    bool event(QEvent* event) override;

private:
    bool hasThinLane() const;
    void makeRoomForMessages();

    PieceGuide* guide_;
};

} // namespace linkleap
