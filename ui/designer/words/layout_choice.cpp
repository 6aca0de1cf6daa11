#include "designer/words/layout_choice.h"

#include "design/lesson.h"
#include "design/list_draft.h"
#include "design/odd_counts.h"
#include "design/templates.h"
#include "designer/panels/panel_parts.h"
#include "designer/shapes/new_design_dialog.h"
#include "formats/text/input_error.h"
#include "formats/text/wording.h"
#include "linkup/deal/list_shape.h"

#include <QComboBox>
#include <QSpinBox>

#include <utility>

using namespace Qt::StringLiterals;

namespace linkleap {

LayoutChoice::LayoutChoice(Background& background)
    : background_(background), shape_(withName(new QComboBox, "listShape")),
      perBoard_(withName(new QSpinBox, "perBoard", tr("Pairs a board"))),
      width_(makeSideBox("listWidth", tr("Width"), 8)), height_(makeSideBox("listHeight", tr("Height"), 6)),
      size_(widgetOf(rowOf({width_, makeLabel(u"×"_s), height_}))) {
    shape_->addItems({tr("Boards that just fit"), tr("The present design's"), tr("A rectangle"),
                      tr("A name, a heart or another…")});
    perBoard_->setRange(1, ListDraft::mostRows);
    perBoard_->setSuffix(tr(" pairs a board"));
    setLayout(rowOf({shape_, perBoard_, size_, spareRoom}));
    setFocusProxy(shape_);
    connect(shape_, &QComboBox::currentIndexChanged, this, &LayoutChoice::follow);
    connect(shape_, &QComboBox::activated, this, [this] {
        suitsList_ = false;
        if (choice() == Shape::Chosen) {
            askForShape();
        }
    });
    for (QSpinBox* box : {perBoard_, width_, height_}) {
        connect(box, &QSpinBox::valueChanged, this, &LayoutChoice::changed);
    }
}

// A board that fits its list stays one board if a few pairs are added.
void LayoutChoice::startFrom(const Board& design) {
    shapeOfDesign_ = withWordList(design, design, {});
    roomOfDesign_ = (design.tileCount() - findOddCounts(shapeOfDesign_).erasedCount()) / 2;
    const auto pairs = static_cast<int>(wordListOf(design).size());
    const bool fitsList = justFitsItsList(design);
    const bool hasShape = design.tileCount() > 1 && !fitsList;
    suitsList_ = false;
    perBoard_->setValue(fitsList ? std::max(usualPairsPerBoard, pairs + 4) : usualPairsPerBoard);
    shape_->setCurrentIndex(static_cast<int>(hasShape ? Shape::OfDesign : Shape::Fitted));
    // Other boards would have none of its marks, and a longer list that it has already is meant.
    suitsList_ = hasShape && !design.mayHaveMarks() && pairs <= roomOfDesign_;
    follow();
}

void LayoutChoice::suit(int pairs) {
    if (suitsList_) {
        shape_->setCurrentIndex(static_cast<int>(pairs > roomOfDesign_ ? Shape::Fitted : Shape::OfDesign));
    }
}

void LayoutChoice::keepShapeOfDesign() {
    if (std::exchange(suitsList_, false)) {
        shape_->setCurrentIndex(static_cast<int>(Shape::OfDesign));
    }
}

void LayoutChoice::follow() {
    perBoard_->setVisible(choice() == Shape::Fitted);
    size_->setVisible(choice() == Shape::Rectangle);
    emit changed();
}

void LayoutChoice::askForShape() {
    auto* dialog = new NewDesignDialog(std::nullopt, background_, this);
    dialog->askForShapeOnly();
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted) {
            chosenShape_ = dialog->board();
        } else if (chosenShape_.tileCount() == 0) {
            shape_->setCurrentIndex(static_cast<int>(Shape::Fitted));
        }
        emit changed();
        dialog->deleteLater();
    });
    dialog->open();
}

LayoutChoice::Shape LayoutChoice::choice() const {
    return static_cast<Shape>(shape_->currentIndex());
}

std::optional<Board> LayoutChoice::shape() const {
    switch (choice()) {
    case Shape::OfDesign:
        return shapeOfDesign_;
    case Shape::Rectangle:
        return makeTemplate(Template::Rectangle, width_->value(), height_->value());
    case Shape::Chosen:
        return chosenShape_;
    case Shape::Fitted:
        break;
    }
    return std::nullopt;
}

int LayoutChoice::pairsPerBoard(int pairs) const {
    return choice() == Shape::Fitted ? std::max(perBoard_->value(), leastPairsPerBoard(pairs)) : pairs;
}

QString LayoutChoice::describe(const WordList& list) const {
    const auto pairs = static_cast<int>(list.size());
    if (const std::vector<int> sizes = lessonBoardSizes(pairs, pairsPerBoard(pairs)); sizes.size() > 1) {
        const QString each = sizes.front() == sizes.back()
                                 ? QString::number(sizes.front())
                                 : filled(tr("%1 or %2"), sizes.back(), sizes.front());
        return filled(tr("%1 pairs make a lesson of %2 boards, with %3 on each."), pairs, sizes.size(), each);
    }
    const Board board = shape().value_or(shapeForPairs(pairs));
    const int places = choice() == Shape::OfDesign ? roomOfDesign_ : board.tileCount() / 2;
    const std::vector<std::string> keys = keysOffList(board, list);
    const int room = std::max(0, places - static_cast<int>(keys.size()));
    QStringList notes{
        filled(tr("%n pair(s) on a board of %1 × %2.", nullptr, pairs), board.width(), board.height())};
    if (!keys.empty()) {
        QStringList names;
        std::ranges::transform(keys, std::back_inserter(names), QString::fromStdString);
        notes += tr("A key that is not on the list takes the place of a pair: %1.")
                     .arg(excerpt(names.join(u", ")));
    }
    if (room != pairs) {
        notes += (room < pairs ? tr("It has room for %1, picked afresh at each deal. To cover them all, "
                                    "choose boards that just fit.")
                               : tr("It has room for %1, so the list repeats."))
                     .arg(room);
    }
    return notes.join(u' ');
}

} // namespace linkleap
