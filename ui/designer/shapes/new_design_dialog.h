#pragma once

#include "linkup/rules/board.h"

#include <QDialog>

#include <optional>

class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace linkleap {

class Background;
class ShapeTracer;

/// Offers a blank board, the template shapes at any size, a shape traced from a text or a picture, and the
/// game in play.
class NewDesignDialog : public QDialog {
    Q_OBJECT

public:
    NewDesignDialog(std::optional<Board> gameInPlay, Background& background, QWidget* parent);

    /// For choosing the shape of a word list, so it offers no blank board and no way on to a list.
    void askForShapeOnly();

    Board board() const;
    /// Whether the user asked to go on to filling the board with their own words and pictures.
    bool wantsWords() const { return wantsWords_; }

private:
    Board boardAt(int row, double scale) const;
    bool isTracing() const;
    void drawThumbnails();
    void followChoice();

    std::optional<Board> gameInPlay_;
    QListWidget* choices_;
    QSpinBox* width_;
    QSpinBox* height_;
    /// In place of the two above, for a text.
    QSpinBox* letters_;
    QWidget* size_;
    ShapeTracer* tracer_;
    QPushButton* withWords_;
    QLabel* helpNote_;
    bool wantsWords_ = false;
};

} // namespace linkleap
