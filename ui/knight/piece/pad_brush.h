#pragma once

#include "knight/piece_editing.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace linkleap {

/// Chooses what a click on the pad adds. It says nothing about the piece as it is.
class PadBrush : public QWidget {
    Q_OBJECT

public:
    PadBrush();

    /// What a click on that square adds, before any copies.
    std::vector<Move> movesAt(Point square) const;
    MoveSymmetry symmetry() const;

private:
    bool bends() const;

    QComboBox* kind_;
    QComboBox* onward_;
    QCheckBox* mayStop_;
    QSpinBox* steps_;
    QComboBox* copies_;
};

} // namespace linkleap
