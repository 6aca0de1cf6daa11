#include "play/ways/daily_presenter.h"

#include "board/rules_editor.h"
#include "linkup/deal/daily.h"
#include "play/dialogs/daily_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace linkleap {

void DailyPresenter::choose() {
    auto* calendar = new DailyDialog(play_.records.read(), &play_.mode);
    connect(calendar, &DailyDialog::dayChosen, this, &DailyPresenter::start);
    openOnce(calendar);
}

void DailyPresenter::start(QDate day) {
    const Origin origin{Origin::Kind::Daily, day.toString(Qt::ISODate).toStdString()};
    if (!play_.starter.resumeIfKept(origin)) {
        play_.starter.deal(dailyRequest(day.toJulianDay()), play_.starter.beginning(Pace::Classic, origin));
    }
}

QList<QAction*> DailyPresenter::makeActions() {
    return {play_.mode.makeAction(tr("&Daily Board"), u"calendar"_s, {Qt::CTRL | Qt::Key_D},
                                  [this] { start(todaysDate()); }),
            play_.mode.makeAction(tr("Daily Ca&lendar…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                                  [this] { choose(); })};
}

WayCard* DailyPresenter::makeHomeCard(const Records& records) {
    const DailyLog log(records);
    const QDate today = todaysDate();
    std::vector<std::pair<QString, bool>> days;
    for (QDate day = today.addDays(-6); day <= today; day = day.addDays(1)) {
        days.emplace_back(QLocale().dayName(day.dayOfWeek(), QLocale::NarrowFormat),
                          log.on(day.toJulianDay()) != nullptr);
    }
    const DailyLog::Day* won = log.on(today.toJulianDay());
    const int streak = log.streak(today.toJulianDay());
    // A card has room for one rule, and the game tells the rest.
    const QString waiting = RulesEditor::twistsOf(dailyRequest(today.toJulianDay()).shape.rules)
                                .value(0, tr("A new board is waiting"));
    const QString status =
        joinedDetails({streak > 0 ? tr("%1-day streak").arg(streak) : QString(),
                       won == nullptr ? waiting : tr("Won in %1").arg(clockText(won->best.time))});
    auto* card = new WayCard(tr("Daily"), status, 2, art::week(days), [this, today, isWon = won != nullptr] {
        isWon&& today == todaysDate() ? choose() : start(todaysDate());
    });
    card->addCornerButton(tr("Calendar…"), [this] { choose(); });
    return card;
}

GameHeading DailyPresenter::headingOf(const SavedGame& saved) const {
    GameHeading heading = Presenter::headingOf(saved);
    heading.title =
        tr("Daily board, %1").arg(QLocale().toString(dateOf(saved.origin().id), tr("d MMMM yyyy")));
    return heading;
}

Presenter::Card DailyPresenter::winCard() {
    const DailyLog log(play_.records.read());
    Card card = clearedCard();
    card.figures += {QString::number(log.streak(todaysDate().toJulianDay())), tr("Day streak")};
    if (const QString line = DailyDialog::resultLine(log, dateOf(session_.origin().id)); !line.isEmpty()) {
        card.buttons += {tr("Copy result"), [this, line] {
                             QGuiApplication::clipboard()->setText(line);
                             Card again = winCard();
                             addLine(again, tr("Copied: %1").arg(line));
                             play_.card.present(again);
                         }};
    }
    card.buttons += {opening(tr("Calendar"), [this] { choose(); }), homeButton()};
    return card;
}

} // namespace linkleap
