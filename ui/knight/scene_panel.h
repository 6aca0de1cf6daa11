#pragma once

#include "knight/scene_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace linkleap {

class MovePad;
class SceneField;

/// Where the piece is made, and the ends and the board are typed.
class ScenePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScenePanel(SceneDocument& document, QWidget* parent = nullptr);

    /// What the canvas does now, shown at the foot.
    void setHint(const QString& hint);

signals:
    /// An end was typed, and may be out of sight.
    void endTyped();

private:
    QLayout* makePieceRow();
    QLayout* makePadOptions();
    QLayout* makeBoardForm();
    SceneField* makeEndField(Point Scene::*end, const QString& what);
    void toggleStep(Point step);
    void showPiece();
    void showBoard();

    SceneDocument& document_;
    QComboBox* names_;
    MovePad* pad_;
    QSpinBox* range_;
    QCheckBox* mirror_;
    QCheckBox* rotate_;
    QCheckBox* rides_;
    QLabel* coverage_;
    QCheckBox* bounded_;
    QLabel* hint_;
    SceneField* size_ = nullptr;
    Point lastSize_{8, 8};
    bool editingOnPad_ = false;
};

} // namespace linkleap
