#include "play/dialogs/records_dialog.h"

#include "board/rules_editor.h"
#include "linkup/ways/race.h"
#include "play/dialogs/records_overview.h"
#include "play/dialogs/times_chart.h"
#include "play/play_wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"
#include "store/ghosts.h"
#include "store/open_pack.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDate>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace linkleap {
namespace {

QString shortDateText(const std::string& isoDate) {
    return QLocale().toString(dateOf(isoDate), QLocale::ShortFormat);
}

QStringList topTenRow(int rank, const Record& result) {
    const Origin& origin = result.category.origin;
    QStringList notes;
    if (result.category.ranking() == Ranking::ByRun) {
        notes += RecordsDialog::tr("%n board(s) cleared", nullptr, result.boards);
    } else if (result.category.ranking() == Ranking::ByWeekday && origin.id != result.date) {
        notes += RecordsDialog::tr("Board of %1").arg(shortDateText(origin.id));
    }
    if (result.attempt > 1) {
        notes += RecordsDialog::tr("Attempt %1").arg(result.attempt);
    }
    return {QString::number(rank), RecordsDialog::resultText(result), shortDateText(result.date),
            joinedDetails(notes)};
}

/// Levels come last, as there are so many, and the campaign's in its own order.
std::pair<int, int> placeInList(const Standing& standing) {
    const Origin& origin = standing.kind.origin;
    if (origin.kind != Origin::Kind::Level) {
        return {0, static_cast<int>(origin.kind)};
    }
    return {1, OpenPack::campaign()->levelOf(origin).value_or(Pack::mostLevels)};
}

} // namespace

RecordsDialog::RecordsDialog(const Records& records, QWidget* parent)
    : QDialog(parent), standings_(records.standings()), kinds_(new QListWidget), pages_(new QStackedWidget),
      levels_(new QComboBox), heading_(makeLabel({}, {.scale = 1.3, .bold = true, .wraps = true})),
      details_(makeLabel({}, {.wraps = true})), counts_(makeLabel({}, {.name = "counts"})),
      helped_(new QCheckBox(tr("With &help"))), table_(new QTreeWidget), chart_(new TimesChart),
      race_(new QPushButton(tr("&Race the Replay"))) {
    setWindowTitle(tr("Records"));
    std::ranges::stable_sort(standings_, {}, placeInList);
    kinds_->setAccessibleName(tr("Kind of game"));
    kinds_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    kinds_->setAlternatingRowColors(true);
    kinds_->setWordWrap(true);
    listKinds();
    helped_->setToolTip(tr("Games won with a hint, a shuffle or the coach have a top ten of their own."));
    table_->setObjectName("topTen");
    table_->setAccessibleName(tr("Top ten"));
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    race_->setToolTip(tr("Play the chosen result's deal again, beside your best run on it."));
    race_->setAutoDefault(false);
    race_->setObjectName("raceGhost");
    auto* overview = new RecordsOverview(records);
    layOut(overview);
    connect(overview, &RecordsOverview::kindChosen, this, &RecordsDialog::showKindOf);
    connect(levels_, &QComboBox::currentIndexChanged, this, &RecordsDialog::showChosen);

    connect(kinds_, &QListWidget::currentRowChanged, this, &RecordsDialog::showChosen);
    connect(helped_, &QCheckBox::toggled, this, &RecordsDialog::showTopTen);
    connect(table_, &QTreeWidget::currentItemChanged, this,
            [this] { race_->setEnabled(hasGhost(chosenDeal())); });
    connect(race_, &QPushButton::clicked, this, [this] {
        accept();
        emit runChosen(chosenDeal());
    });
    kinds_->setCurrentRow(0);
}

void RecordsDialog::listKinds() {
    const auto addRow = [this](const QString& title, const QString& details) {
        auto* item = new QListWidgetItem((title + u'\n' + details).trimmed(), kinds_);
        item->setSizeHint({0, 2 * fontMetrics().lineSpacing() + 12});
    };
    addRow(tr("Overview"), {});
    for (const Standing& standing : standings_) {
        if (standing.kind.origin.kind != Origin::Kind::Level) {
            addRow(kindTitle(standing.kind), kindDetails(standing.kind));
            ++firstLevel_;
            continue;
        }
        const auto best = std::ranges::max_element(standing.results, {}, &Record::stars);
        levels_->addItem(joinedDetails(
            {kindTitle(standing.kind), QString(best == standing.results.end() ? 0 : best->stars, u'★')}));
    }
    if (levels_->count() > 0) {
        addRow(tr("Levels"), tr("%1 played").arg(levels_->count()));
    }
    levels_->setAccessibleName(tr("Level"));
    levels_->setFont(scaledFont(font(), 1.15, QFont::Bold));
    levels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RecordsDialog::layOut(QWidget* overview) {
    pages_->addWidget(overview);
    pages_->addWidget(widgetOf(
        columnOf({heading_, levels_, details_, rowOf({{counts_, 1}, helped_}), {table_, 1}, chart_})));
    QWidget* page = widgetOf(rowOf({{kinds_, 2}, {pages_, 4}}, 14));
    auto* empty = makeLabel(tr("Play a game, and its top ten and your times appear here."));
    empty->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(race_, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(withMargins(columnOf({{page, 1}, {empty, 1}, buttons}), {11, 11, 11, 11}));
    page->setHidden(standings_.empty());
    empty->setVisible(standings_.empty());
    resize(standings_.empty() ? QSize(460, 160) : QSize(780, 560));
}

QString RecordsDialog::kindTitle(const Category& kind) {
    const Origin origin = Records::kindOf(kind).origin;
    const QString name = QString::fromStdString(kind.name).simplified();
    const auto named = [&](const QString& title) { return joinedDetails({title, name}); };
    if (const auto level = OpenPack::campaign()->levelOf(origin)) {
        return OpenPack::campaign()->numberedTitle(*level);
    }
    switch (origin.kind) {
    case Origin::Kind::Daily:
        return tr("Daily board, %1")
            .arg(QLocale().standaloneDayName(QString::fromStdString(origin.id).toInt()));
    case Origin::Kind::Level:
        return named(tr("Pack"));
    case Origin::Kind::Arcade:
        return tr("Arcade");
    case Origin::Kind::Race:
        return named(raceTitle(rivalOf(origin).value_or(Rival::Ghost)));
    case Origin::Kind::Free:
    case Origin::Kind::Turns: // these two are never recorded
    case Origin::Kind::Duel:
        break;
    }
    return named(titleOf(kind.pace));
}

QString RecordsDialog::kindDetails(const Category& kind) {
    if (kind.ranking() == Ranking::ByRun) {
        return {};
    }
    const QStringList parts{
        boardSizeText(kind.width, kind.height),
        kind.faces > 0 ? tr("%n picture(s)", nullptr, kind.faces) : QString(),
        kind.difficulty ? RulesEditor::titleOf(*kind.difficulty) : QString(),
        RulesEditor::summaryOf(kind.rules),
        joinedDetails(titlesOf(kind.specials)),
        kind.unlikePairs ? tr("Partner tiles") : QString(),
        kind.layout != 0 && kind.name.empty() ? tr("Own layout") : QString(),
        kind.origin.kind == Origin::Kind::Free && kind.faces == 0 ? tr("From Linkleap 1.0") : QString()};
    return joinedDetails(parts);
}

QString RecordsDialog::resultText(const Record& result) {
    return result.category.pace == Pace::TimeAttack ? QLocale().toString(result.score)
                                                    : clockText(result.time);
}

void RecordsDialog::showKindOf(const Category& category) {
    const auto found = std::ranges::find(standings_, Records::kindOf(category), &Standing::kind);
    if (found != standings_.end()) {
        const auto index = static_cast<int>(found - standings_.begin());
        levels_->setCurrentIndex(std::max(0, index - firstLevel_));
        kinds_->setCurrentRow(1 + std::min(index, firstLevel_));
    }
}

void RecordsDialog::showChosen() {
    const int row = kinds_->currentRow() - 1;
    const bool isLevel = row == firstLevel_;
    pages_->setCurrentIndex(row < 0 ? 0 : 1);
    heading_->setVisible(!isLevel);
    levels_->setVisible(isLevel);
    race_->hide();
    if (row >= 0) {
        showStanding(standings_[row + (isLevel ? levels_->currentIndex() : 0)]);
    }
}

void RecordsDialog::showStanding(const Standing& standing) {
    constexpr std::size_t fewestCharted = 3;
    standing_ = standing;
    const bool isOfRuns = standing_.kind.ranking() == Ranking::ByRun;
    heading_->setText(kindTitle(standing_.kind));
    details_->setText(kindDetails(standing_.kind));
    details_->setHidden(isOfRuns);
    counts_->setText(isOfRuns ? tr("%n run(s)", nullptr, standing_.played)
                              : tr("Played %L1, won %L2").arg(standing_.played).arg(standing_.won));
    helped_->setHidden(isOfRuns);
    race_->setHidden(isOfRuns);
    helped_->setChecked(standing_.won > 0 && standing_.topTen(false).empty());
    table_->setHeaderLabels({tr("Place"), standing_.kind.pace == Pace::TimeAttack ? tr("Score") : tr("Time"),
                             tr("Date"), QString()});
    chart_->setResults(standing_.history());
    chart_->setVisible(standing_.results.size() >= fewestCharted);
    showTopTen();
}

void RecordsDialog::showTopTen() {
    table_->clear();
    shown_ = standing_.topTen(helped_->isChecked());
    for (int rank = 0; const Record& result : shown_) {
        auto* row = new QTreeWidgetItem(table_, topTenRow(++rank, result));
        row->setSizeHint(0, {0, fontMetrics().height() + 6});
    }
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (int column = 0; const int digits : {7, 10, 13}) {
        table_->setColumnWidth(column++, digits * digit);
    }
    race_->setEnabled(false);
    table_->setCurrentItem(table_->topLevelItem(0));
}

Fingerprint RecordsDialog::chosenDeal() const {
    const int row = table_->indexOfTopLevelItem(table_->currentItem());
    return row < 0 ? 0 : shown_[row].deal;
}

} // namespace linkleap
