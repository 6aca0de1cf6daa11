#include "designer/judge/search_comparison.h"

#include "designer/canvas/link_drawing.h"
#include "shell/settings.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "solver/flood.h"

#include <QSlider>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

SearchComparison::SearchComparison(Background& solver)
    : solver_(solver), moral_(makeLabel({}, {.wraps = true, .name = "moral"})),
      rounds_(withName(new QSlider(Qt::Horizontal), "rounds", tr("Rounds of the searches"))) {
    const auto headed = [this](JudgeView* view, const QString& title, const QString& text) {
        QLabel* words = makeLabel(text, {.quiet = true, .wraps = true});
        words->setAlignment(Qt::AlignTop);
        words->setFixedHeight(fontMetrics().lineSpacing() * 3);
        extras_ += widgetOf(withMargins(columnOf({makeLabel(title, {.scale = 1.15, .bold = true}), words}, 2),
                                        {14, 8, 14, 0}));
        QWidget* side = widgetOf(columnOf({extras_.last(), {view, 1}}, 0));
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return side;
    };
    QWidget* right =
        headed(views_[1], tr("Search by steps"),
               tr("Each round goes one cell farther. A cell keeps the count of the first line to touch it."));
    QWidget* left = headed(views_[0], tr("Search by segments"),
                           tr("Each round adds a whole segment, so every cell gets its fewest."));
    auto* again = onClick(iconButton(u"resume"_s, tr("Play the searches")), "playSearches", this,
                          &SearchComparison::play);
    rounds_->setFixedWidth(180);
    QWidget* controls = widgetOf(withMargins(rowOf({again, rounds_, {moral_, 1}}, 12), {14, 8, 14, 8}));
    moral_->setFixedHeight(fontMetrics().lineSpacing() * 3);
    extras_ += {right, controls};
    setLayout(columnOf({{rowOf({{left, 1}, {right, 1}}, 2), 1}, controls}, 0));

    playing_.setEasingCurve(QEasingCurve::Linear);
    connect(&playing_, &QTimeLine::frameChanged, rounds_, &QSlider::setValue);
    connect(rounds_, &QSlider::actionTriggered, &playing_, &QTimeLine::stop);
    connect(rounds_, &QSlider::valueChanged, this, &SearchComparison::showRound);
    setComparing(false);
}

void SearchComparison::showBoard(std::shared_ptr<const JudgeBoard> board) {
    board_ = std::move(board);
    pair_.reset();
    for (JudgeView* view : views_) {
        view->showBoard(board_);
    }
    ask();
}

void SearchComparison::showPair(Pair pair) {
    pair_ = pair;
    ask();
}

void SearchComparison::setComparing(bool compares) {
    compares_ = compares;
    for (QWidget* extra : std::as_const(extras_)) {
        extra->setVisible(compares);
    }
    ask();
}

void SearchComparison::stop() {
    question_.cancel();
    playing_.stop();
}

void SearchComparison::ask() {
    stop();
    searches_.reset();
    moral_->clear();
    for (JudgeView* view : views_) {
        view->showPair(pair_, {});
        view->showSearch(nullptr);
    }
    if (!pair_) {
        return;
    }
    if (!compares_ || board_->bounds().area() > mostCells) {
        question_ = solver_.ask(
            [board = board_, pair = *pair_](const std::stop_token& stop) {
                return findRoute(Piece::rook(), board->terrain, pair.first, pair.second, stop);
            },
            [this](RouteAnswer answer) { view().showPair(pair_, std::move(answer)); });
        return;
    }
    question_ = solver_.ask(
        [board = board_, pair = *pair_](const std::stop_token& /*stop*/) {
            const Terrain& terrain = board->terrain;
            return std::make_shared<const Searches>(
                Searches{{searchBySegments(terrain, pair.first, pair.second),
                          searchBySteps(terrain, pair.first, pair.second)},
                         flood(Piece::rook(), terrain, *terrain.bounds(), pair.first)});
        },
        [this](std::shared_ptr<const Searches> found) {
            searches_ = std::move(found);
            const auto& [bySegments, bySteps] = searches_->both;
            const auto countOf = [](const LinkSearch& search) {
                return search.link ? std::optional(search.link->moveCount()) : std::nullopt;
            };
            moral_->setText(
                countOf(bySegments) == countOf(bySteps)
                    ? tr("Both searches give the same answer for this pair.")
                    : tr("The search by steps gives %1, but the answer is %2. A line with more turns got to "
                         "a cell first, and shut out a better one. Red counts are too high.")
                          .arg(segmentCountText(countOf(bySteps)), segmentCountText(countOf(bySegments))));
            rounds_->setMaximum(static_cast<int>(std::max(bySegments.lastRound, bySteps.lastRound)));
            rounds_->setValue(rounds_->maximum());
            showRound(rounds_->value());
            if (settings::animation.get() != AnimationSpeed::None) {
                play();
            }
        });
}

void SearchComparison::play() {
    constexpr int roundMs = 600;
    constexpr int longestMs = 6000;
    playing_.stop();
    playing_.setFrameRange(0, rounds_->maximum());
    playing_.setDuration(std::clamp(rounds_->maximum() * roundMs, 1, longestMs));
    rounds_->setValue(0);
    playing_.start();
}

void SearchComparison::showRound(int round) {
    for (std::size_t side = 0; searches_ && side < views_.size(); ++side) {
        views_[side]->showSearch({searches_, &searches_->both[side]}, {searches_, &searches_->least}, round);
    }
}

} // namespace linkleap
