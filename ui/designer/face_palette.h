#pragma once

#include "board/tile_painter.h"
#include "design/stroke.h"

#include <QListWidget>

namespace linkleap {

/// The board's own faces and the pictures that it does not use yet, each with its count on the board.
class FacePalette : public QListWidget {
    Q_OBJECT

public:
    FacePalette();

    /// Highlights the ink, if it is a face, and offers it even if the board does not have it.
    void present(const Board& board, const Ink& ink);

signals:
    void faceChosen(const std::string& label);

private:
    class Delegate;

    void fill();

    TilePainter tiles_;
    /// The board's labels, and the ink's if that is a new one.
    std::vector<std::string> ownLabels_;
    /// The same, followed by the spare pictures. An item's data is an index into it.
    std::vector<std::string> labels_;
    std::vector<int> counts_;
};

} // namespace linkleap
