#pragma once

#include "linkup/rules/board.h"
#include "play/dialogs/my_boards_reader.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QSpinBox;
class QTabBar;

namespace linkleap {

/// Chooses what New Game deals: a size, one of the campaign's shapes, or one of the user's boards.
class ShapePicker : public QWidget {
    Q_OBJECT

public:
    /// `initial` starts selected. If it is no size or shape, it is listed before the sizes.
    ShapePicker(const Board& initial, Background& background);

    const Board& shape() const { return shape_; }

signals:
    /// `bringsRules` is true for the user's own boards, whose rules are part of their design.
    void picked(bool bringsRules);
    void activated();

private:
    enum Tab : std::uint8_t { Sizes, Shapes, MyBoards };

    struct Entry {
        Board board;
        bool bringsRules = false;
    };

    void fill();
    void addEntry(Entry entry, const QString& title, QSize pictureSize);
    void addMyBoard(MyBoardsReader::Reading reading);
    bool isChosen(Board board) const;
    void pickEntry(int row);
    void pickCustomSize();
    void showSize();

    Board shape_;
    /// The board that was last opened or chosen, if no tab is sure to list it.
    std::optional<Board> unlisted_;
    std::vector<Entry> entries_;
    QTabBar* tabs_;
    QListWidget* list_;
    QLabel* note_;
    QWidget* customSize_;
    QSpinBox* width_;
    QSpinBox* height_;
    MyBoardsReader reader_;
};

} // namespace linkleap
