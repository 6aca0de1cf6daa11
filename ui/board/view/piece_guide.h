#pragma once

#include "linkup/rules/rules.h"
#include "shell/settings.h"

#include <QEvent>
#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;

namespace linkleap {

namespace settings {
/// Whether a selected tile shows where its piece gets.
inline constexpr Setting<bool> showReach{"showReach", true, true};
} // namespace settings

/// Asks the window to open a piece in Knight mode. It is an event because boards lie deep in modes, which do
/// not know one another.
struct PieceRequest : QEvent {
    static constexpr Type kind = static_cast<Type>(User + 1);

    static void send(const QWidget& from, const LinkPiece& link);
    explicit PieceRequest(Piece wanted) : QEvent(kind), piece(std::move(wanted)) {}

    Piece piece;
};

/// A card beside a board that is linked by a piece other than the rook: how it moves, and the limit.
class PieceGuide : public QWidget {
    Q_OBJECT

public:
    explicit PieceGuide(QWidget* board);

    /// It hides for the rook.
    void setRules(const Rules& rules);
    /// Goes to the left of the board's view or to its top, whichever leaves `content` the larger. Returns the
    /// margin that it takes.
    QMarginsF placeBeside(QSizeF content);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override {} // or the board behind would take the click

private:
    QSize sizeWhen(bool upright);

    LinkPiece link_;
    QBoxLayout* parts_;
    QWidget* diagram_;
    QLabel* title_;
    QLabel* limit_;
    QCheckBox* reach_;
};

} // namespace linkleap
