#include "knight/tour/tour_strip.h"

#include "formats/text/tour_text.h"
#include "knight/wording.h"
#include "shell/style/widget_parts.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace linkleap {

QString tourCountText(const BigCount& count) {
    constexpr qsizetype mostDigits = 27;
    QString text = QString::fromStdString(count.digits());
    if (text.size() > mostDigits) {
        QString power;
        for (const QChar digit : QString::number(text.size() - 1)) {
            power += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
        }
        return u"%1%2%3… × 10%4"_s.arg(text.first(1), QLocale().decimalPoint(), text.sliced(1, 5), power);
    }
    if (const std::optional<std::int64_t> number = count.asInt64()) {
        return Wording::number(*number);
    }
    for (qsizetype place = text.size() - 3; place > 0; place -= 3) {
        text.insert(place, QLocale().groupSeparator());
    }
    return text;
}

TourStrip::TourStrip(SceneDocument& document, const TourGuide& guide, TourPlayer& player,
                     const StepActions& steps)
    : document_(document), guide_(guide), player_(player),
      again_(iconButton(u"restart"_s, tr("Start Again"))),
      hint_(new QPushButton(themedIcon(u"hint"_s), tr("Hint"))), solve_(new QPushButton),
      another_(new QPushButton(themedIcon(u"shuffle"_s), tr("Another"))), remedy_(new QPushButton),
      playControls_(playbackControls(player.playback(), steps, tr("Squares of the tour"))) {
    onClick(again_, "tourAgain", this,
            [this] { document_.edit(scene().withTourRewound(0), tr("Start Again")); });
    onClick(hint_, "tourHint", this, &TourStrip::hintWanted);
    onClick(solve_, "tourSolve", this, [this] {
        player_.isOn() ? player_.goOnByHand() : player_.setSource(TourPlayer::Source::Finish);
    });
    onClick(another_, "tourAnother", &player, &TourPlayer::showAnother);
    onClick(remedy_, "tourRemedy", this, &TourStrip::applyRemedy);
    QBoxLayout* row = rowOf({again_, {playControls_, 100}, BoxItem(1), remedy_, hint_, another_, solve_}, 6);
    // The row keeps its height when it is empty, so the canvas keeps its size.
    row->addStrut(std::max(hint_->sizeHint().height(), playControls_->sizeHint().height()));
    addBelow(widgetOf(row));
    connect(&player.playback(), &Playback::changed, this, &TourStrip::refresh);
}

void TourStrip::setHint(std::optional<Point> square) {
    if (std::exchange(hinted_, square) != square) {
        refresh();
    }
}

QString TourStrip::remedyText() const {
    if (guide_.hand() == nullptr) {
        return tr("Use an 8 × 8 Board");
    }
    const bool isOfTheHand =
        guide_.outlook() != nullptr && (!player_.isOn() || player_.outlook() == guide_.outlook());
    const TourRemedy remedy = isOfTheHand ? guide_.outlook()->remedy : TourRemedy();
    if (remedy.jumpsToKeep) {
        return tr("Take Back %n Move(s)", nullptr,
                  static_cast<int>(scene().tour.size() - *remedy.jumpsToKeep));
    }
    return remedy.otherStart ? tr("Start at %1").arg(Wording::square(scene(), *remedy.otherStart))
                             : QString();
}

void TourStrip::applyRemedy() {
    if (guide_.hand() == nullptr) {
        document_.useChessboard();
    } else {
        const TourRemedy remedy = guide_.outlook()->remedy;
        document_.edit(remedied(scene(), remedy), remedy.jumpsToKeep ? tr("Take Back") : tr("Move Start"));
    }
}

void TourStrip::showControls() {
    const HandTour* hand = guide_.hand();
    const TourOutlook* outlook = guide_.outlook();
    const bool isOpen = hand != nullptr && hand->squaresLeft() > 0 &&
                        (outlook == nullptr || outlook->verdict == TourVerdict::Tour);
    const QString remedy = remedyText();
    remedy_->setText(remedy);
    solve_->setText(player_.isOn()         ? tr("Go On by Hand")
                    : scene().tour.empty() ? tr("Find a Tour")
                                           : tr("Finish It for Me"));
    // Buttons are hidden before others are shown, or the window would widen for a moment to hold them all.
    const std::pair<QWidget*, bool> controls[] = {
        {again_, !player_.isOn()},
        {hint_, !player_.isOn() && remedy.isEmpty()},
        {solve_, player_.isOn() || remedy.isEmpty()},
        {remedy_, !remedy.isEmpty()},
        {another_, player_.tour() && player_.source() != TourPlayer::Source::Matrix && !isNarrow()},
        {playControls_, player_.tour() != nullptr}};
    for (const bool coming : {false, true}) {
        for (const auto& [control, shown] : controls) {
            if (shown == coming) {
                control->setVisible(shown);
            }
        }
    }
    again_->setEnabled(!scene().tour.empty());
    hint_->setEnabled(isOpen);
    solve_->setEnabled(isOpen || player_.isOn());
}

void TourStrip::refresh() {
    setQuiet(player_.playback().isPlaying());
    showControls();
    const HandTour* hand = guide_.hand();
    const TourOutlook* outlook = guide_.outlook();
    if (hand == nullptr) {
        say({tr("No board"),
             {},
             tr("A tour visits every square, so it needs a bounded board."),
             Caption::Reason});
    } else if (player_.tour() != nullptr) {
        describePlay(*player_.tour());
    } else if (player_.source() != TourPlayer::Source::Symmetric && outlook != nullptr &&
               outlook->verdict == TourVerdict::None) {
        describeLoss(*outlook);
    } else if (player_.isOn()) {
        describeSearch();
    } else {
        describeHand(*hand);
    }
    setToolTip(caption().detail); // which a narrow window may cut short
}

void TourStrip::describeSearch() {
    const TourOutlook* outlook = player_.outlook();
    if (outlook == nullptr) {
        say({tr("Searching…")}, &Theme::mutedText);
    } else if (outlook->verdict == TourVerdict::None) {
        say({tr("No symmetric tour"),
             {},
             describe(outlook->obstacle, Wording::usesChessNames(scene())).toHtmlEscaped(),
             Caption::Reason},
            &Theme::danger);
    } else {
        say({tr("Undecided"),
             {},
             tr("The search gave up. It found no tour, and did not rule one out."),
             Caption::Reason},
            &Theme::warning);
    }
}

void TourStrip::describeHand(const HandTour& hand) {
    if (hand.isComplete()) {
        const WholeTour tour =
            WholeTour::ofFound(scene().piece, hand.question().terrain, hand.trail().path());
        say({tr("Tour complete!"), (tour.closes() ? tr("closed") + u" · "_s : QString()) + summaryOf(tour),
             detailOf(tour)},
            &Theme::success);
        return;
    }
    const TourOutlook* outlook = guide_.outlook();
    QString remark;
    if (outlook != nullptr && outlook->verdict == TourVerdict::Undecided) {
        remark = tr("undecided whether it can be finished");
    } else if (outlook != nullptr && outlook->waysToFinish &&
               outlook->waysToFinish->kind == TourCount::Kind::Exact) {
        const BigCount& ways = outlook->waysToFinish->tours;
        remark = ways == 1 ? tr("one way to finish") : tr("%1 ways to finish").arg(tourCountText(ways));
    } else if (outlook != nullptr) {
        remark = tr("it can be finished");
    }
    say({tr("%1 left").arg(Wording::squares(hand.squaresLeft())), remark,
         hinted_
             ? tr("Jump to %1. The tour can be finished from there.").arg(Wording::square(scene(), *hinted_))
             : tr("Click a ring to jump there. Its number counts the moves onward, and the fewest is usually "
                  "best."),
         Caption::Instruction});
}

void TourStrip::describeLoss(const TourOutlook& outlook) {
    const auto& hopeless = outlook.remedy.hopeless;
    const QString reason =
        describe(hopeless.value_or(outlook.obstacle), Wording::usesChessNames(scene())).toHtmlEscaped();
    if (hopeless) {
        say({scene().tourIsClosed ? tr("No closed tour") : tr("No tour"), tr("from any square"), reason,
             Caption::Reason},
            &Theme::danger);
    } else if (scene().tour.empty()) {
        say({tr("No tour from here"), {}, reason, Caption::Reason}, &Theme::warning);
    } else if (const std::int64_t left = guide_.hand()->squaresLeft(); left > 0) {
        say({tr("Cannot be finished"), tr("%1 left").arg(Wording::squares(left)), reason, Caption::Reason},
            &Theme::warning);
    } else {
        say({tr("It does not close"),
             {},
             tr("Every square was visited once, but the last is not one move from the first."),
             Caption::Reason},
            &Theme::warning);
    }
}

QString TourStrip::summaryOf(const WholeTour& tour) {
    QStringList words{Wording::squares(tour.length())};
    if (tour.isSymmetric()) {
        words += tr("symmetric");
    }
    if (tour.isMagic()) {
        words += tr("magic");
    }
    return words.join(u" · ");
}

QString TourStrip::detailOf(const WholeTour& tour) const {
    const bool isNotable =
        tour.isMagic() || tour.isSymmetric() || player_.source() == TourPlayer::Source::Matrix;
    const QString ends = tour.closes() ? tr("It starts at %1 and ends at %2, one move from there.")
                                       : tr("It starts at %1 and ends at %2.");
    return ends.arg(Wording::square(scene(), tour.path().front()),
                    Wording::square(scene(), tour.path().back())) +
           (isNotable ? u' ' + describeTraits(tour) : QString());
}

void TourStrip::describePlay(const WholeTour& tour) {
    const bool isMatrix = player_.source() == TourPlayer::Source::Matrix;
    const QString numbering = isMatrix && player_.firstNumber() == 0
                                  ? u' ' + tr("The matrix counts from 0, and the board from 1.")
                                  : QString();
    if (tour.isBroken()) {
        say({tr("Not a tour"), tr("it breaks at %1").arg(tour.badSteps().front() + 1),
             describeBadSteps(tour, 1, Wording::usesChessNames(scene())) + numbering, Caption::Reason},
            &Theme::danger);
        return;
    }
    const int made =
        player_.source() == TourPlayer::Source::Finish ? static_cast<int>(scene().tour.size()) : 0;
    const QString remark =
        player_.shown() < tour.length()
            ? tr("square %1 of %2").arg(Wording::number(player_.shown()), Wording::number(tour.length()))
        : player_.foundNoOther() ? summaryOf(tour) + u" · "_s + tr("no other was found")
                                 : summaryOf(tour);
    say({tour.closes() ? tr("A closed tour") : tr("An open tour"), remark,
         detailOf(tour) + numbering +
             (made > 0 ? u' ' + tr("It begins with your %n move(s).", nullptr, made) : QString())},
        isMatrix ? &Theme::success : &Theme::text);
}

} // namespace linkleap
