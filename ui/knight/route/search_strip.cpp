#include "knight/route/search_strip.h"

#include "knight/playback_controls.h"
#include "knight/wording.h"

#include <QBoxLayout>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

SearchStrip::SearchStrip(SearchPlayer& player, const RouteFinder& finder, const StepActions& steps)
    : player_(player), finder_(finder) {
    auto* controls = new PlaybackControls(player.playback(), steps, tr("Layer of the search"));
    controls->setMaximumWidth(240);
    upperControls().addWidget(controls, 100);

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
    connect(&player.playback(), &Playback::changed, this, &SearchStrip::refresh);
    connect(&finder, &RouteFinder::answerChanged, this, &SearchStrip::refresh);
    refresh();
}

void SearchStrip::resizeEvent(QResizeEvent* event) {
    CaptionStrip::resizeEvent(event);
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
    const std::int64_t layer = player_.playback().position();
    const bool finished = player_.playback().isAtEnd();
    setQuiet(player_.playback().isPlaying());
    for (const Pruning pruning : allPrunings) {
        const SearchReplay* replay = player_.replay(pruning);
        QPushButton* choice = choices_[static_cast<std::size_t>(pruning)];
        if (pruning == player_.pruning()) {
            const QSignalBlocker quiet(choice);
            choice->setChecked(true);
        }
        choice->setIcon(isWrong(pruning) ? themedIcon(u"warning"_s) : QIcon());
        QString count = u"…"_s;
        if (replay != nullptr) {
            const bool cutShort = finished && replay->outcome == SearchReplay::Outcome::TooLarge;
            count = Wording::number(static_cast<std::int64_t>(finished ? replay->visited.size()
                                                                       : replay->visitedBy(layer))) +
                    (cutShort ? u"+"_s : QString());
        }
        choice->setText((isNarrow() ? u"%1\n%2"_s : tr("%1: %2")).arg(nameOf(pruning), count));
    }
    if (player_.shown() == nullptr) {
        say(tr("Searching…"), {}, {}, &Theme::mutedText);
        return;
    }
    say(tr("Layer %1 of %2").arg(Wording::number(layer), Wording::number(player_.shown()->lastLayer())),
        tr("%1 visited").arg(Wording::squares(static_cast<std::int64_t>(player_.shown()->visitedBy(layer)))),
        verdict(), finished && isWrong(player_.pruning()) ? &Theme::danger : &Theme::text);
}

} // namespace linkleap
