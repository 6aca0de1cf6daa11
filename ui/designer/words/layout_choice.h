#pragma once

#include "design/word_list.h"
#include "shell/background.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace linkleap {

/// Chooses what a list is dealt on: boards that just fit it, or one board of some shape.
class LayoutChoice : public QWidget {
    Q_OBJECT

public:
    explicit LayoutChoice(Background& background);

    /// Offers the design's shape too, and chooses it unless it just fits the design's own list.
    void startFrom(const Board& design);
    /// While the user has made no choice, a list that outgrows the design goes on boards that just fit.
    void suit(int pairs);
    /// Goes back to what `startFrom` chose, however long the list is or gets.
    void keepShapeOfDesign();

    /// Nothing for boards that just fit.
    std::optional<Board> shape() const;
    int pairsPerBoard(int pairs) const;
    /// What the list would give, in a few sentences.
    QString describe(const WordList& list) const;

signals:
    void changed();

private:
    /// In the order of the box.
    enum class Shape : std::uint8_t { Fitted, OfDesign, Rectangle, Chosen };

    Shape choice() const;
    void askForShape();
    void follow();

    Background& background_;
    /// Its counts may be odd. They are evened in the background, along with the deal.
    Board shapeOfDesign_;
    /// In pairs.
    int roomOfDesign_ = 0;
    bool suitsList_ = false;
    Board chosenShape_;
    QComboBox* shape_;
    QSpinBox* perBoard_;
    QSpinBox* width_;
    QSpinBox* height_;
    QWidget* size_;
};

} // namespace linkleap
