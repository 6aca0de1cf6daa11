#include "knight/piece/pad_brush.h"

#include "knight/scene.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

#include <array>

namespace linkleap {
namespace {

/// In the order of the list. A range of 2 stands for the one that is chosen.
constexpr std::array<Move, 6> brushMoves{{{},
                                          {.step = {}, .lame = true},
                                          {.step = {}, .slides = true},
                                          {.step = {}, .slides = true, .range = 2},
                                          {.step = {}, .slides = true, .hop = Hop::Cannon},
                                          {.step = {}, .slides = true, .hop = Hop::Grasshopper}}};

} // namespace

PadBrush::PadBrush()
    : kind_(withName(new QComboBox, "brushKind")),
      steps_(withName(new QSpinBox, "brushSteps", tr("Most steps of a ride"))),
      copies_(withName(new QComboBox, "brushCopies", tr("Copies that a click adds"))) {
    for (const auto& [title, tip] :
         {std::pair(tr("a leap"), tr("It passes over anything, as a knight does")),
          {tr("a lame leap"), tr("The squares on its way must be open, as for a xiangqi horse")},
          {tr("a ride"), tr("It repeats its step until something is in the way, as a rook does")},
          {tr("a ride up to"), tr("It repeats its step at most so many times")},
          {tr("a cannon's hop"), tr("It passes one blocked square, and lands anywhere before the next")},
          {tr("a grasshopper's hop"), tr("It passes one blocked square, and lands just behind it")}}) {
        kind_->addItem(title);
        kind_->setItemData(kind_->count() - 1, tip, Qt::ToolTipRole);
    }
    steps_->setRange(2, longestMove);
    steps_->hide();
    connect(kind_, &QComboBox::currentIndexChanged, this,
            [this] { steps_->setVisible(moveBy({}).range > 0); });
    copies_->addItems({tr("on that square only"), tr("and its mirror image"), tr("and its quarter turns"),
                       tr("in all eight directions")});
    for (QComboBox* list : {kind_, copies_}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(tr("A click adds"), {.buddy = kind_}), 0, 0);
    grid->addLayout(rowOf({{kind_, 1}, steps_}), 0, 1);
    grid->addWidget(copies_, 1, 1);
}

Move PadBrush::moveBy(Point step) const {
    Move move = brushMoves.at(static_cast<std::size_t>(kind_->currentIndex()));
    move.step = step;
    move.range = static_cast<std::uint8_t>(move.range > 0 ? steps_->value() : 0);
    return move;
}

MoveSymmetry PadBrush::symmetry() const {
    return {.mirror = copies_->currentIndex() % 2 == 1, .rotate = copies_->currentIndex() >= 2};
}

} // namespace linkleap
