#pragma once

#include "linkup/rules/board.h"

#include <QDialog>

#include <optional>

class QListWidget;
class QSpinBox;

namespace linkleap {

/// Offers a blank board, the template shapes at any size, and the game in play.
class NewDesignDialog : public QDialog {
    Q_OBJECT

public:
    NewDesignDialog(std::optional<Board> gameInPlay, QWidget* parent);

    Board board() const;

private:
    Board boardAt(int row, double scale) const;
    void drawThumbnails();

    std::optional<Board> gameInPlay_;
    QListWidget* choices_;
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace linkleap
