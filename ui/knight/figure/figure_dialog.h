#pragma once

#include "knight/activity.h"
#include "knight/figure/figure.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace linkleap {

class SceneFiles;

/// Previews a figure of what the canvas's activity shows, and saves or copies it. It keeps its choices from
/// one opening to the next.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    FigureDialog(const ActivityContext& context, SceneFiles& files, QWidget* parent);

    /// Nothing until all that it shows has been worked out.
    const std::optional<SceneFigure>& figure() const { return figure_; }

    /// It opens on the diagram of the moves alone, or else on the board.
    void openOn(bool movesAlone);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeChoices();
    QLayout* makeButtons();
    void report(const QString& status);
    /// Drops the figure, and makes another soon.
    void renew();
    void compose();
    /// Nothing while the heat map is being worked out.
    std::optional<SceneFigure> composeBoard();
    void showHeight();
    void copy();

    KnightCanvas& canvas_;
    Background& solver_;
    SceneFiles& files_;
    /// The canvas's own has only the squares in view, and at another level.
    HeatMap heat_;
    std::optional<SceneFigure> figure_;
    QLabel* preview_;
    QComboBox* squares_;
    QCheckBox* side_;
    QCheckBox* answer_;
    QCheckBox* headline_;
    QCheckBox* detail_;
    QCheckBox* blackAndWhite_;
    QSpinBox* width_;
    QLabel* height_;
    QLabel* status_;
    QWidget* outlets_ = nullptr;
    QMetaObject::Connection activityChanges_;
    QTimer composing_{this};
    Question previewing_;
    Question copying_;
};

} // namespace linkleap
