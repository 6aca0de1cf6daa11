#pragma once

#include "designer/judge/judge_view.h"
#include "shell/background.h"

#include <QTimeLine>

#include <array>

class QLabel;
class QSlider;

namespace linkleap {

/// Shows a pair of a POJ 1101 input with its link, or else plays the search by segments beside the one by
/// steps.
class SearchComparison : public QWidget {
    Q_OBJECT

public:
    /// A larger board is not compared.
    static constexpr std::size_t mostCells = 256 * 256;

    explicit SearchComparison(Background& solver);

    /// The view that is always on show.
    JudgeView& view() const { return *views_[0]; }
    void showBoard(std::shared_ptr<const JudgeBoard> board);
    void showPair(Pair pair);
    void setComparing(bool compares);
    void stop();

private:
    struct Searches {
        std::array<LinkSearch, 2> both;
        /// The fewest segments to every cell.
        DistanceField least;
    };

    void ask();
    void play();
    void showRound(int round);

    Background& solver_;
    Question question_;
    std::shared_ptr<const JudgeBoard> board_;
    std::optional<Pair> pair_;
    bool compares_ = false;
    std::shared_ptr<const Searches> searches_;
    std::array<JudgeView*, 2> views_{new JudgeView, new JudgeView};
    /// Shown only while comparing.
    QList<QWidget*> extras_;
    QLabel* moral_;
    QSlider* rounds_;
    QTimeLine playing_{1, this};
};

} // namespace linkleap
