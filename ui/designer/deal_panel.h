#pragma once

#include "designer/design_document.h"
#include "linkup/deal/dealer.h"
#include "shell/solver_model.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace linkleap {

/// Fills the `?` tiles at a chosen difficulty.
class DealPanel : public QWidget {
    Q_OBJECT

public:
    DealPanel(DesignDocument& document, SolverModel& solver);

    /// A request for a fresh deal of the board at the chosen difficulty.
    DealRequest requestFor(Board shape) const;

    bool canDeal() const { return shapeToDeal().has_value(); }
    /// Straight after a deal, it deals the same tiles again. During one, it stops it.
    void deal();
    void stop();

    /// Why there is no deal, as a sentence.
    static QString failureOf(const Deal& deal);

signals:
    void noticed(const QString& text);

private:
    std::optional<Board> shapeToDeal() const;
    void accept(const DealRequest& request, Deal deal);
    void refresh();

    DesignDocument& document_;
    SolverModel& solver_;
    Question question_;
    QComboBox* difficulty_;
    QPushButton* button_;
    Board lastShape_;
    Board lastDeal_;
};

} // namespace linkleap
