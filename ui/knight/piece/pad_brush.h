#pragma once

#include "knight/piece_editing.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace linkleap {

/// Chooses what a click on the pad adds. It says nothing about the piece as it is.
class PadBrush : public QWidget {
    Q_OBJECT

public:
    PadBrush();

    Move moveBy(Point step) const;
    MoveSymmetry symmetry() const;

private:
    QComboBox* kind_;
    QSpinBox* steps_;
    QComboBox* copies_;
};

} // namespace linkleap
