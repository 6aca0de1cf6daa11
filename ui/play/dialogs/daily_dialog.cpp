#include "play/dialogs/daily_dialog.h"

#include "board/rules_editor.h"
#include "linkup/deal/daily.h"
#include "play/play_wording.h"
#include "shell/style/announce.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"

#include <QCalendarWidget>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QTextCharFormat>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// A day won on the day has a solid tick, and one won later a hollow one.
class TickCalendar : public QCalendarWidget {
public:
    explicit TickCalendar(const DailyLog& log) : log_(log) {
        setVerticalHeaderFormat(NoVerticalHeader);
        setFirstDayOfWeek(Qt::Monday); // the boards grow harder from left to right
        setDateEditEnabled(false);
        setMaximumDate(todaysDate());
        setSelectedDate(maximumDate());
        for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday}) {
            setWeekdayTextFormat(weekend, {});
        }
        // Qt's own arrows are green on the accent.
        for (const auto& [name, arrow] :
             {std::pair(u"qt_calendar_prevmonth"_s, u"‹"_s), {u"qt_calendar_nextmonth"_s, u"›"_s}}) {
            if (auto* button = findChild<QToolButton*>(name)) {
                button->setIcon({});
                button->setText(arrow);
                button->setFont(scaledFont(font(), 1.6, QFont::Bold));
                QPalette colours;
                for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
                    colours.setBrush(group, QPalette::ButtonText, palette().highlightedText());
                }
                button->setPalette(colours);
            }
        }
    }

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate date) const override {
        const Theme& theme = Theme::of(palette());
        const DailyLog::Day* won = log_.on(date.toJulianDay());
        const bool isChosen = date == selectedDate();
        painter->save();
        painter->fillRect(cell, palette().base());
        painter->setOpacity(date > maximumDate() || date.month() != monthShown() ? 0.35 : 1);
        useInk(*painter, isChosen ? QPen(theme.accent, 2) : QPen(Qt::NoPen),
               withAlpha(theme.success, won != nullptr ? 0.14 : 0));
        painter->drawRoundedRect(cell.adjusted(2, 2, -2, -2), 6, 6);
        painter->setPen(date == maximumDate() ? theme.accent : theme.text);
        painter->setFont(scaledFont(font(), 1, date == maximumDate() ? QFont::Bold : QFont::Normal));
        painter->drawText(cell.adjusted(0, 0, won != nullptr ? -18 : 0, 0), Qt::AlignCenter,
                          QString::number(date.day()));
        if (won != nullptr) {
            painter->translate(cell.center().x() + 12, cell.center().y() + 1);
            useInk(*painter, QPen(theme.success, 1.2), won->onTheDay ? QBrush(theme.success) : QBrush());
            painter->drawEllipse(QPointF(), 7, 7);
            painter->setPen(
                QPen(won->onTheDay ? theme.onAccent : theme.success, 1.8, Qt::SolidLine, Qt::RoundCap));
            painter->drawPolyline(QPolygonF{{-3.2, 0.2}, {-1, 2.6}, {3.2, -2.4}});
        }
        painter->restore();
    }

private:
    const DailyLog& log_;
};

QString dailyResultText(const DailyLog::Day& won) {
    const Record& best = won.best;
    QStringList parts{QString(best.stars, u'★') + QString(3 - best.stars, u'☆') + u' ' + clockText(best.time),
                      best.helped ? DailyDialog::tr("with help") : DailyDialog::tr("no help")};
    if (best.attempt > 1) {
        parts += DailyDialog::tr("attempt %1").arg(best.attempt);
    }
    if (best.date != best.category.origin.id) {
        parts += DailyDialog::tr("played later");
    }
    return joinedDetails(parts);
}

} // namespace

DailyDialog::DailyDialog(const Records& records, QWidget* parent)
    : QDialog(parent), log_(records), calendar_(new TickCalendar(log_)),
      board_(makeLabel({}, {.wraps = true})), result_(makeLabel({}, {.bold = true, .name = "result"})),
      copy_(new QPushButton), play_(new QPushButton) {
    setWindowTitle(tr("Daily Boards"));
    const int days = log_.streak(todaysDate().toJulianDay());
    auto* streak =
        makeLabel(days > 0 ? tr("%n day(s) in a row", nullptr, days) : tr("Win today to start a streak"),
                  {.scale = 1.3, .bold = true, .name = "streak"});
    streak->setToolTip(tr("Only a board that is won on its own day counts toward a streak."));
    auto* totals =
        makeLabel(tr("Won: %L1 · Longest streak: %L2").arg(log_.days().size()).arg(log_.longestStreak()));
    calendar_->setAccessibleName(windowTitle());
    copy_->setObjectName("copyResult");
    play_->setObjectName("playDay");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(copy_, QDialogButtonBox::ActionRole);
    buttons->addButton(play_, QDialogButtonBox::AcceptRole);

    setLayout(withMargins(columnOf({rowOf({{streak, 1}, totals}), {calendar_, 1}, board_, result_, buttons}),
                          {11, 11, 11, 11}));
    play_->setDefault(true);
    calendar_->setFocus();
    resize(500, 440);

    connect(calendar_, &QCalendarWidget::selectionChanged, this, &DailyDialog::showDay);
    connect(calendar_, &QCalendarWidget::activated, this, &DailyDialog::playDay);
    connect(buttons, &QDialogButtonBox::accepted, this, &DailyDialog::playDay);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(resultLine(log_, calendar_->selectedDate()));
        copy_->setText(tr("Copied"));
    });
    showDay();
}

QString DailyDialog::resultLine(const DailyLog& log, QDate day) {
    const DailyLog::Day* won = log.on(day.toJulianDay());
    if (won == nullptr) {
        return {};
    }
    QStringList parts{tr("Linkleap daily %1").arg(day.toString(Qt::ISODate)), dailyResultText(*won)};
    if (const int days = log.streakEndingOn(day.toJulianDay()); days > 1) {
        parts += tr("%n day(s) in a row", nullptr, days);
    }
    return joinedDetails(parts);
}

void DailyDialog::showDay() {
    const QDate day = calendar_->selectedDate();
    const DealRequest request = dailyRequest(day.toJulianDay());
    const QStringList parts{QLocale().toString(day, QLocale::LongFormat),
                            boardSizeText(request.shape.width(), request.shape.height()),
                            request.difficulty ? RulesEditor::titleOf(*request.difficulty) : QString(),
                            RulesEditor::summaryOf(request.shape.rules)};
    const DailyLog::Day* won = log_.on(day.toJulianDay());
    board_->setText(joinedDetails(parts));
    result_->setText(won != nullptr ? dailyResultText(*won) : tr("Not won yet"));
    copy_->setText(tr("&Copy Result"));
    copy_->setEnabled(won != nullptr);
    play_->setText(won != nullptr ? tr("&Play It Again") : tr("&Play"));
    announce(*result_, board_->text() + u'\n' + result_->text());
}

void DailyDialog::playDay() {
    if (isVisible()) { // Enter reaches both the calendar and the default button
        accept();
        emit dayChosen(calendar_->selectedDate());
    }
}

} // namespace linkleap
