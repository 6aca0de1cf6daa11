#include "knight/piece/pad_brush.h"

#include "knight/scene.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

#include <array>

namespace linkleap {
namespace {

/// In the order of the list, which ends with the bent move. A range of 2 stands for the one that is chosen.
constexpr std::array<Move, 6> brushMoves{{{},
                                          {.step = {}, .lame = true},
                                          {.step = {}, .slides = true},
                                          {.step = {}, .slides = true, .range = 2},
                                          {.step = {}, .slides = true, .hop = Hop::Cannon},
                                          {.step = {}, .slides = true, .hop = Hop::Grasshopper}}};
constexpr std::array<Move, 4> onwardMoves{{{{1, 0}, true}, {{1, 1}, true}, {{1, 0}}, {{1, 1}}}};

} // namespace

PadBrush::PadBrush()
    : kind_(withName(new QComboBox, "brushKind")),
      onward_(withName(new QComboBox, "brushOnward", tr("How a bent move goes on from its corner"))),
      mayStop_(withName(new QCheckBox(tr("may stop")), "brushMayStop", {},
                        tr("It may also end its move at the corner"))),
      steps_(withName(new QSpinBox, "brushSteps", tr("Most steps of a ride"))),
      copies_(withName(new QComboBox, "brushCopies", tr("Copies that a click adds"))) {
    for (const auto& [title, tip] :
         {std::pair(tr("a leap"), tr("It passes over anything, as a knight does")),
          {tr("a lame leap"), tr("The squares on its way must be open, as for a xiangqi horse")},
          {tr("a ride"), tr("It repeats its step until something is in the way, as a rook does")},
          {tr("a ride up to"), tr("It repeats its step at most so many times")},
          {tr("a cannon's hop"), tr("It passes one blocked square, and lands anywhere before the next")},
          {tr("a grasshopper's hop"), tr("It passes one blocked square, and lands just behind it")},
          {tr("a bent move"),
           tr("Click its corner. If that is open, it goes on outward, as a gryphon does")}}) {
        kind_->addItem(title);
        kind_->setItemData(kind_->count() - 1, tip, Qt::ToolTipRole);
    }
    steps_->setRange(2, longestMove);
    onward_->addItems({tr("then as a rook"), tr("then as a bishop"), tr("then one step straight"),
                       tr("then one step diagonally")});
    mayStop_->setChecked(true);
    const auto showChoices = [this] {
        steps_->setVisible(movesAt({1, 0}).front().range > 0);
        onward_->setVisible(bends());
        mayStop_->setVisible(bends());
    };
    connect(kind_, &QComboBox::currentIndexChanged, this, showChoices);
    copies_->addItems({tr("on that square only"), tr("and its mirror image"), tr("and its quarter turns"),
                       tr("in all eight directions")});
    for (QComboBox* list : {kind_, onward_, copies_}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(tr("A click adds"), {.buddy = kind_}), 0, 0);
    grid->addLayout(rowOf({{kind_, 1}, steps_}), 0, 1);
    grid->addWidget(mayStop_, 1, 0);
    grid->addWidget(onward_, 1, 1);
    grid->addWidget(copies_, 2, 1);
    showChoices();
}

bool PadBrush::bends() const {
    return kind_->currentIndex() == std::ssize(brushMoves);
}

std::vector<Move> PadBrush::movesAt(Point square) const {
    if (bends()) {
        std::vector<Move> moves =
            bentMoves(square, onwardMoves.at(static_cast<std::size_t>(onward_->currentIndex())));
        if (mayStop_->isChecked()) {
            moves.push_back({square});
        }
        return moves;
    }
    Move move = brushMoves.at(static_cast<std::size_t>(kind_->currentIndex()));
    move.step = square;
    move.range = static_cast<std::uint8_t>(move.range > 0 ? steps_->value() : 0);
    return {move};
}

MoveSymmetry PadBrush::symmetry() const {
    return {.mirror = copies_->currentIndex() % 2 == 1, .rotate = copies_->currentIndex() >= 2};
}

} // namespace linkleap
