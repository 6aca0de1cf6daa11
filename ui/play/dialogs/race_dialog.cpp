#include "play/dialogs/race_dialog.h"

#include "play/dialogs/records_dialog.h"
#include "play/home/way_art.h"
#include "play/play_wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/theme.h"

#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

RaceDialog::RaceDialog(const GameSetup& last, const GameSetup& quick, const Records& records,
                       std::vector<Record> runs, QWidget* parent)
    : QDialog(parent), boards_(withName(new QComboBox, "raceBoard", tr("Board"))) {
    setWindowTitle(tr("Race"));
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

    const LabelStyle heading{.scale = 1.25, .bold = true};
    QLayout* top = rowOf({{makeLabel(tr("Race the computer on the same deal"), heading), 1}, boards_});
    QLayout* foot =
        rowOf({spareRoom, onClick(new QPushButton(tr("Close")), "close", this, &QDialog::reject)});
    setLayout(withMargins(columnOf({top,
                                    {makeRivals(records), 1},
                                    makeLabel(tr("Or race a ghost"), heading),
                                    makeGhosts(std::move(runs)),
                                    foot},
                                   10),
                          {16, 16, 16, 16}));
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    findChild<WayCard*>()->setFocus();
    resize(620, 400);
}

QLayout* RaceDialog::makeRivals(const Records& records) {
    const std::array paces{tr("Easygoing"), tr("Steady"), tr("Quick")};
    QBoxLayout* row = rowOf({}, 6);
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
    file->setToolTip(tr("A file from File > Save Game As. For a code, choose Play a code on the home page."));
    connect(file, &QPushButton::clicked, this, [this] {
        accept();
        emit fileWanted();
    });
    return rowOf({{mine, 1}, race, file});
}

} // namespace linkleap
