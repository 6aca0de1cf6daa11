#pragma once

#include "board/tiles/tile_painter.h"
#include "design/stroke.h"

#include <QListWidget>

namespace linkleap {

/// The board's own labels, each with its count on the board, and the stock pictures that it does not use yet.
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

    struct Count {
        int tiles = 0;
        /// Of its whole group: one "apple" and one "苹果" are even.
        bool isOdd = false;

        friend bool operator==(const Count&, const Count&) = default;
    };

    static std::vector<Count> countsOn(const Board& board);
    static Count countOf(Look look, const std::vector<Count>& counts);
    /// In pixels, under a tile, so that its count does not cover its text.
    int roomForCount() const;
    void fill();

    TilePainter tiles_;
    /// The board's labels, and the ink's if that is a new one.
    std::vector<std::string> ownLabels_;
    /// The same, followed by the spare pictures. An item's data is an index into it.
    std::vector<std::string> labels_;
    Show show_ = Show::Pictures;
    OwnPictures pictures_;
    bool hasWideTiles_ = false;
    /// By look.
    std::vector<Count> counts_;
};

} // namespace linkleap
