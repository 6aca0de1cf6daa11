#include "play/dialogs/race_dialog.h"

#include "play/dialogs/records_dialog.h"
#include "play/home/way_art.h"
#include "play/play_wording.h"
#include "shell/style/label.h"
#include "shell/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

RaceDialog::RaceDialog(const GameSetup& last, const GameSetup& quick, const Records& records,
                       std::vector<Record> runs, QWidget* parent)
    : QDialog(parent), boards_(new QComboBox) {
    setWindowTitle(tr("Race"));
    boards_->setObjectName("raceBoard");
    boards_->setAccessibleName(tr("Board"));
    for (const QSize size : {QSize(8, 4), QSize(10, 6), QSize(14, 8), QSize(18, 8)}) {
        setups_.push_back({.shape = Board(size.width(), size.height(), Cell::undealt())});
        boards_->addItem(boardSummary(setups_.back().shape));
    }
    if (quick.shape.tileCount() <= mostRaceTiles) {
        setups_.push_back(quick);
        boards_->addItem(tr("As my quick game"));
    }
    const auto chosen = std::ranges::find(setups_, last);
    boards_->setCurrentIndex(chosen == setups_.end() ? 1 : static_cast<int>(chosen - setups_.begin()));

    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(tr("Race the computer on the same deal"), {.scale = 1.25, .bold = true}), 1);
    top->addWidget(boards_);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(10);
    column->addLayout(top);
    column->addLayout(makeRivals(records), 1);
    column->addWidget(makeLabel(tr("Or race a ghost"), {.scale = 1.25, .bold = true}));
    column->addLayout(makeGhosts(std::move(runs)));
    column->addWidget(close, 0, Qt::AlignRight);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    findChild<WayCard*>()->setFocus();
    resize(620, 400);
}

QLayout* RaceDialog::makeRivals(const Records& records) {
    const std::array paces{tr("Easygoing"), tr("Steady"), tr("Quick")};
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (const Rival rival : {Rival::Easygoing, Rival::Steady, Rival::Quick}) {
        const int wins = countRaces(records, rival).won;
        const auto index = static_cast<int>(rival);
        auto* card = new WayCard(
            nameOf(rival),
            joinedDetails({paces[index], wins > 0 ? tr("beaten %n time(s)", nullptr, wins) : QString()}),
            1 + 2 * index, art::portrait(rival), [this, rival] {
                accept();
                emit rivalChosen(rival, setups_[boards_->currentIndex()]);
            });
        row->addWidget(card, 1);
    }
    return row;
}

QLayout* RaceDialog::makeGhosts(std::vector<Record> runs) {
    auto* mine = new QComboBox;
    mine->setAccessibleName(tr("My best runs"));
    mine->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Record& run : runs) {
        const Category kind = Records::kindOf(run.category);
        mine->addItem(joinedDetails(
            {clockText(run.time), RecordsDialog::kindTitle(kind), RecordsDialog::kindDetails(kind)}));
    }
    auto* race = new QPushButton(tr("Race my best run"));
    if (runs.empty()) {
        mine->addItem(tr("Win a game to leave a ghost"));
        mine->setEnabled(false);
        race->setEnabled(false);
    }
    connect(race, &QPushButton::clicked, this, [this, mine, runs = std::move(runs)] {
        accept();
        emit runChosen(runs[mine->currentIndex()].deal);
    });
    auto* file = new QPushButton(themedIcon(u"open"_s), tr("A friend's game…"));
    file->setToolTip(tr("Your friend wins a game, and sends you the file from File > Save Game As."));
    connect(file, &QPushButton::clicked, this, [this] {
        accept();
        emit fileWanted();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(mine, 1);
    row->addWidget(race);
    row->addWidget(file);
    return row;
}

} // namespace linkleap
