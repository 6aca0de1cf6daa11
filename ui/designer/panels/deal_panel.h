#pragma once

#include "design/redealing.h"
#include "designer/design_document.h"
#include "designer/live_analysis.h"
#include "linkup/deal/luck_change.h"
#include "shell/background.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace linkleap {

/// Fills the `?` tiles at a chosen difficulty, and makes a deal easier or harder.
class DealPanel : public QWidget {
    Q_OBJECT

public:
    DealPanel(DesignDocument& document, const LiveAnalysis& analysis, Background& solver);

    /// A request for a fresh deal of the board at the chosen difficulty.
    DealRequest requestFor(Board shape) const;

    /// A board with no `?` is dealt again, with the same words and pictures. During a deal, it stops it.
    void deal();
    void change(Toward toward);
    /// Rearranges the tiles until there is exactly one solution.
    void makeUnique();
    void stop();

    /// Why there is no deal, as a sentence.
    static QString failureOf(const Deal& deal, const Rules& rules);

signals:
    void noticed(const QString& text);
    /// The deal that was asked for was not found.
    void failed(const QString& text);

private:
    bool canDeal() const { return document_.board().tileCount() > 0; }
    /// The tiles that were dealt, and so may move, as `?`.
    Board dealtShape() const;
    void choose();
    void accept(std::optional<Difficulty> wanted, const Deal& deal);
    void acceptChange(Toward toward, const LuckChange& change);
    void putDeal(const Board& dealt, const QString& description);
    void refresh();

    DesignDocument& document_;
    Background& solver_;
    Question question_;
    QComboBox* difficulty_;
    QSpinBox* faces_;
    QPushButton* button_;
    QPushButton* easier_;
    QPushButton* harder_;
    QPushButton* unique_;
    QWidget* heading_;
    /// They outlast a deal, so that Deal Again uses them.
    DealChoices choices_;
    Redealing redealing_;
};

} // namespace linkleap
