#include "knight/route/search_strip.h"

#include "knight/wording.h"

using namespace Qt::StringLiterals;

namespace linkleap {

SearchStrip::SearchStrip(SearchPlayer& player, const RouteFinder& finder, const StepActions& steps)
    : player_(player), finder_(finder) {
    QWidget* controls = playbackControls(player.playback(), steps, tr("Layer of the search"));
    controls->setMaximumWidth(240);
    addBesideHeadline(controls, 100);
    addBelow(choiceButtons(choices_, u"pruning"_s, QStringList(allPrunings.size()),
                           [this](int number) { player_.setPruning(allPrunings[number]); }));
    choices_.button(0)->setToolTip(tr("Plain breadth-first search"));
    choices_.button(1)->setToolTip(
        tr("Only squares within four longest moves of the line from start to target. On an "
           "open board this loses no shortest route."));
    choices_.button(2)->setToolTip(
        tr("The well-known solution to POJ 3985: one longest move to each side, and "
           "nothing behind the start or past the target."));
    connect(&player.playback(), &Playback::changed, this, &SearchStrip::refresh);
    connect(&finder, &RouteFinder::answerChanged, this, &SearchStrip::refresh);
    refresh();
}

void SearchStrip::resizeEvent(QResizeEvent* event) {
    CaptionStrip::resizeEvent(event);
    refresh();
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
        return mistake(player_.pruning()) + u' ' +
               tr("The true route is drawn, with a red ring wherever it leaves the corridor. Dashed moves "
                  "were cut.");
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
    const QSignalBlocker quiet(choices_);
    choices_.button(static_cast<int>(player_.pruning()))->setChecked(true);
    const QStringList names{tr("No pruning"), tr("Safe corridor"), tr("Narrow corridor")};
    for (const Pruning pruning : allPrunings) {
        const SearchReplay* replay = player_.replay(pruning);
        QAbstractButton* choice = choices_.button(static_cast<int>(pruning));
        choice->setIcon(isWrong(pruning) ? themedIcon(u"warning"_s) : QIcon());
        QString count = u"…"_s;
        if (replay != nullptr) {
            const bool cutShort = finished && replay->outcome == SearchReplay::Outcome::TooLarge;
            count = Wording::number(static_cast<std::int64_t>(finished ? replay->visited.size()
                                                                       : replay->visitedBy(layer))) +
                    (cutShort ? u"+"_s : QString());
        }
        choice->setText(
            (isNarrow() ? u"%1\n%2"_s : tr("%1: %2")).arg(names[static_cast<int>(pruning)], count));
    }
    if (player_.shown() == nullptr) {
        say({tr("Searching…")}, &Theme::mutedText);
        return;
    }
    say({tr("Layer %1 of %2").arg(Wording::number(layer), Wording::number(player_.shown()->lastLayer())),
         tr("%1 visited").arg(Wording::squares(static_cast<std::int64_t>(player_.shown()->visitedBy(layer)))),
         verdict()},
        finished && isWrong(player_.pruning()) ? &Theme::danger : &Theme::text);
}

} // namespace linkleap
