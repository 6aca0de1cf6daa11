#include "knight/search_strip.h"

#include "knight/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

SearchStrip::SearchStrip(SearchPlayer& player, const RouteFinder& finder, QAction* back, QAction* play,
                         QAction* forward)
    : player_(player), finder_(finder), slider_(new QSlider(Qt::Horizontal)) {
    slider_->setAccessibleName(tr("Layer of the search"));
    slider_->setFixedWidth(130);
    QToolButton* playButton = buttonFor(play);
    playButton->setAutoRepeat(false);
    for (QWidget* control : QList<QWidget*>{playButton, buttonFor(back), slider_, buttonFor(forward)}) {
        upperControls().addWidget(control);
    }
    const std::array tips{tr("Plain breadth-first search"),
                          tr("Only squares within four longest moves of the line from start to target. On an "
                             "open board this loses no shortest route."),
                          tr("The well-known solution to POJ 3985: one longest move to each side, and "
                             "nothing behind the start or past the target.")};
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (const Pruning pruning : allPrunings) {
        const auto index = static_cast<std::size_t>(pruning);
        QPushButton* choice = choices_[index] = new QPushButton;
        choice->setObjectName(u"pruning%1"_s.arg(index));
        choice->setCheckable(true);
        choice->setAutoExclusive(true);
        choice->setToolTip(tips[index]);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(choice, &QPushButton::toggled, this, [this, pruning](bool chosen) {
            if (chosen) {
                player_.setPruning(pruning);
            }
        });
        row->addWidget(choice, 1);
    }
    rows().addLayout(row);
    connect(slider_, &QSlider::valueChanged, &player, &SearchPlayer::setLayer);
    connect(&player, &SearchPlayer::changed, this, &SearchStrip::refresh);
    connect(&finder, &RouteFinder::answerChanged, this, &SearchStrip::refresh);
    refresh();
}

QString SearchStrip::nameOf(Pruning pruning) {
    return pruning == Pruning::None           ? tr("No pruning")
           : pruning == Pruning::SafeCorridor ? tr("Safe corridor")
                                              : tr("Narrow corridor");
}

bool SearchStrip::isWrong(Pruning pruning) const {
    const SearchReplay* replay = player_.replay(pruning);
    const Route* truth = finder_.route();
    return replay != nullptr && finder_.isCurrent() && truth != nullptr &&
           replay->contradicts(truth->moveCount());
}

QString SearchStrip::verdict() const {
    const auto mistake = [&](Pruning pruning) {
        const SearchReplay& replay = *player_.replay(pruning);
        const QString found = replay.route ? Wording::moves(replay.route->moveCount()) : tr("no route");
        const QString sentence =
            pruning == Pruning::NarrowCorridor
                ? tr("The narrow corridor gets this wrong: it finds %1, but the answer is %2.")
                : tr("Even the safe corridor fails among blocked squares and edges: it finds %1, but the "
                     "answer is %2.");
        return u"<b>%1</b>"_s.arg(sentence.arg(found, Wording::moves(finder_.route()->moveCount())));
    };
    if (isWrong(player_.pruning())) {
        return mistake(player_.pruning());
    }
    const SearchReplay& shown = *player_.shown();
    const QString outcome =
        shown.route
            ? tr("This search reaches the target in %1.").arg(Wording::moves(shown.route->moveCount()))
        : shown.outcome == SearchReplay::Outcome::RanOut
            ? tr("This search runs out of squares without reaching the target.")
            : tr("This search is too large to replay, so it stops short of the target.");
    return isWrong(Pruning::NarrowCorridor) ? outcome + u' ' + mistake(Pruning::NarrowCorridor) : outcome;
}

void SearchStrip::refresh() {
    setQuiet(player_.isPlaying());
    const bool finished = player_.layer() == player_.lastLayer();
    for (const Pruning pruning : allPrunings) {
        const SearchReplay* replay = player_.replay(pruning);
        QPushButton* choice = choices_[static_cast<std::size_t>(pruning)];
        if (pruning == player_.pruning()) {
            const QSignalBlocker quiet(choice);
            choice->setChecked(true);
        }
        choice->setIcon(isWrong(pruning) ? themedIcon(u"warning"_s) : QIcon());
        if (replay == nullptr) {
            choice->setText(nameOf(pruning));
            continue;
        }
        const auto visited =
            static_cast<std::int64_t>(finished ? replay->visited.size() : replay->visitedBy(player_.layer()));
        const bool cutShort = finished && replay->outcome == SearchReplay::Outcome::TooLarge;
        choice->setText(
            (cutShort ? tr("%1: %2+") : tr("%1: %2")).arg(nameOf(pruning), Wording::number(visited)));
    }
    if (player_.shown() == nullptr) {
        say(tr("Searching…"), {}, {}, &Theme::mutedText);
        return;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(static_cast<int>(player_.lastLayer()));
    slider_->setValue(static_cast<int>(player_.layer()));
    say(tr("Layer %1 of %2").arg(Wording::number(player_.layer()), Wording::number(player_.lastLayer())),
        tr("%1 visited")
            .arg(Wording::squares(static_cast<std::int64_t>(player_.shown()->visitedBy(player_.layer())))),
        verdict(), finished && isWrong(player_.pruning()) ? &Theme::danger : &Theme::text);
}

} // namespace linkleap
