#pragma once

#include "linkup/session/game_setup.h"
#include "linkup/session/peeking.h"
#include "shell/background.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace linkleap {

class RulesEditor;
class ShapePicker;

/// Every choice for a new game, with a preview of the very deal that they give. Its pictures stay hidden
/// unless the game has no clock.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const GameSetup& initial, Background& solver, QWidget* parent);

    GameSetup setup() const;
    std::uint64_t seed() const;
    /// Nothing while the preview is still being dealt.
    const std::optional<Deal>& deal() const { return deal_; }

    void done(int result) override;

private:
    QLayout* makePaces(Pace initial);
    QWidget* makeChoices(const GameSetup& initial);
    QWidget* makeFold(const GameSetup& initial, QFormLayout* above);
    QWidget* makeTileSets();
    QLayout* makeSprinkles(Specials initial);
    Pace pace() const;
    void redeal();
    void showDeal(Deal deal);
    void showPreview(const Board& board, bool hideFaces);
    void showPace();

    Background& solver_;
    Question dealing_;
    std::optional<Deal> deal_;
    ShapePicker* picker_;
    RulesEditor* rules_ = nullptr;
    QButtonGroup* paces_;
    QComboBox* difficulty_;
    QComboBox* tileSets_;
    QSpinBox* faces_;
    QSpinBox* seed_;
    QCheckBox* flowers_;
    /// Ice, locks and face down.
    QList<QCheckBox*> sprinkles_;
    QLabel* folded_;
    QLabel* preview_;
    QLabel* verdict_;
    QPushButton* play_ = nullptr;
    DealPreview seen_;
    /// The choice of tiles holds at once, so that the preview wears them. Cancel puts these back.
    QString tileSetBefore_;
};

/// A deal number that is short enough to read out or type.
std::uint64_t randomSeed();
/// Why a deal failed, for the player.
QString whyNotDealt(const Board& shape, const Deal& deal);

} // namespace linkleap
