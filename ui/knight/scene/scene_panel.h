#pragma once

#include "knight/scene/scene_document.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QToolButton;

namespace linkleap {

class Activity;
class PieceCard;
class PiecePanel;
class SceneField;

/// Beside the canvas: the piece, and under it the ends and the board.
class ScenePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScenePanel(SceneDocument& document);

    PiecePanel& piecePanel() const { return *piece_; }
    /// Makes room for its controls, if it has any.
    void addActivity(const Activity& activity);
    /// Shows its hint and its controls, and as much of the editor as it wants.
    void follow(const Activity& activity, bool isBlocking);
    /// For a low window: the ends share a row, and the hint goes.
    void setCompact(bool compact);

signals:
    /// An end was typed, and may be out of sight.
    void endTyped();

private:
    QWidget* makeBoardForm();
    QWidget* makeSizeField();
    SceneField* makeEndField(Point Scene::*end, const char* name, const QString& what);
    void chooseEdges(int row);
    void showBoard();
    void showEditor();

    SceneDocument& document_;
    PiecePanel* piece_;
    PieceCard* card_;
    QWidget* board_ = nullptr;
    QBoxLayout* ends_ = nullptr;
    QWidget* targetRow_ = nullptr;
    QComboBox* edges_;
    QToolButton* chessAxes_;
    QLabel* hint_;
    QList<QWidget*> controls_;
    Point lastSize_ = chessboardSize;
    bool foldWanted_ = false;
    /// By the user, until another scene is opened.
    bool isUnfolded_ = false;
};

} // namespace linkleap
