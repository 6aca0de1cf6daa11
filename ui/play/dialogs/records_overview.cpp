#include "play/dialogs/records_overview.h"

#include "linkup/records/daily_log.h"
#include "linkup/ways/arcade.h"
#include "play/dialogs/records_dialog.h"
#include "play/play_wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "store/open_pack.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace linkleap {

RecordsOverview::RecordsOverview(const Records& records) {
    setLayout(columnOf({makeFigures(records),
                        makeLabel(tr("Latest results"), {.scale = 1.1, .bold = true}),
                        {makeLatest(records), 1}},
                       8));
}

QLayout* RecordsOverview::makeFigures(const Records& records) {
    std::int64_t played = 0;
    std::int64_t won = 0;
    for (const Standing& standing :
         records.standings([](const Category& kind) { return kind.ranking() != Ranking::ByRun; })) {
        played += standing.played;
        won += standing.won;
    }
    const PackProgress campaign = OpenPack::campaign()->progress(records);
    const DailyLog daily(records);
    const RaceCount races = countRaces(records);
    const auto outOf = [](std::int64_t part, std::int64_t whole) {
        return u"%L1 / %L2"_s.arg(part).arg(whole);
    };
    const std::array<std::pair<QString, QString>, 6> figures{
        {{outOf(won, played), tr("Games won")},
         {outOf(campaign.starsEarned(), campaign.starsInAll()), tr("Campaign stars")},
         {outOf(races.won, races.played), tr("Races won")},
         {QLocale().toString(static_cast<int>(daily.days().size())), tr("Daily boards won")},
         {QLocale().toString(daily.longestStreak()), tr("Longest streak")},
         {QLocale().toString(bestArcadeScore(records)), tr("Best arcade score")}}};
    auto* grid = new QGridLayout;
    for (int place = 0; const auto& [value, caption] : figures) {
        QLabel* number = makeLabel(value, {.scale = 1.5, .bold = true});
        QLabel* words = makeLabel(caption, {.quiet = true, .wraps = true});
        number->setForegroundRole(QPalette::Link);
        number->setAccessibleDescription(caption);
        for (QLabel* label : {number, words}) {
            label->setAlignment(Qt::AlignCenter);
        }
        grid->addLayout(withMargins(columnOf({number, words, spareRoom}, 0), {0, 6, 0, 10}), place / 3,
                        place % 3);
        grid->setColumnStretch(place++ % 3, 1);
    }
    return grid;
}

QWidget* RecordsOverview::makeLatest(const Records& records) {
    constexpr std::size_t mostListed = 20;
    std::vector<Record> latest(std::min(mostListed, records.all().size()));
    std::ranges::partial_sort_copy(records.all(), latest, std::greater(), &Record::date, &Record::date);
    auto* table = withName(new QTreeWidget, "latest", tr("Latest results"));
    table->setColumnCount(3);
    table->setHeaderHidden(true);
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const Record& result : latest) {
        auto* row =
            new QTreeWidgetItem(table, {joinedDetails({RecordsDialog::kindTitle(result.category),
                                                       RecordsDialog::kindDetails(result.category)}),
                                        RecordsDialog::resultText(result),
                                        QLocale().toString(dateOf(result.date), QLocale::ShortFormat)});
        row->setSizeHint(0, {0, fontMetrics().height() + 6});
    }
    connect(table, &QTreeWidget::itemActivated, this, [this, table, latest](QTreeWidgetItem* row) {
        emit kindChosen(latest[table->indexOfTopLevelItem(row)].category);
    });
    return table;
}

} // namespace linkleap
