#pragma once

#include "linkup/session/game_setup.h"
#include "shell/solver_model.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace linkleap {

class RulesEditor;
class ShapePicker;

/// Every choice for a new game, with a preview of the very deal that they give.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const GameSetup& initial, SolverModel& solver, QWidget* parent);

    GameSetup setup() const;
    std::uint64_t seed() const;
    /// Nothing while the preview is still being dealt.
    const std::optional<Deal>& deal() const { return deal_; }

    void done(int result) override;

private:
    QLayout* makeForm(const GameSetup& initial);
    void redeal();
    void showDeal(Deal deal);
    void showPreview(const Board& board, bool hideFaces);
    void showPace();

    SolverModel& solver_;
    Question dealing_;
    std::optional<Deal> deal_;
    ShapePicker* picker_;
    RulesEditor* rules_ = nullptr;
    QComboBox* pace_;
    QComboBox* difficulty_;
    QSpinBox* faces_;
    QSpinBox* seed_;
    QLabel* preview_;
    QLabel* verdict_;
    QPushButton* play_ = nullptr;
};

/// Why a deal failed, for the player.
QString whyNotDealt(const Board& shape, Verdict verdict);

} // namespace linkleap
