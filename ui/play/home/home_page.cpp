#include "play/home/home_page.h"

#include "board/board_library.h"
#include "board/rules_editor.h"
#include "linkup/deal/daily.h"
#include "linkup/records/daily_log.h"
#include "linkup/ways/arcade.h"
#include "play/home/way_art.h"
#include "play/play_wording.h"
#include "play/table/game_heading.h"
#include "shell/style/label.h"
#include "shell/style/theme.h"
#include "shell/style/widget_parts.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QHBoxLayout* homeHeading(const QString& text) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 4, 3);
    row->addWidget(makeLabel(text, {.scale = 1.35, .bold = true}), 1);
    return row;
}

} // namespace

HomePage::HomePage(GameStarter& starter, const Records& records, const std::vector<SavedGame>& unfinished,
                   PackShelf& packs)
    : starter_(starter), today_(todaysDate()), ways_(new QGridLayout) {
    auto* content = new QWidget(this);
    content->setMaximumWidth(1080);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addStretch();
    if (!unfinished.empty()) {
        const auto count = static_cast<int>(unfinished.size());
        const int columns = count > 3 ? (count + 1) / 2 : count;
        auto* games = new QGridLayout;
        games->setSpacing(8);
        for (int place = 0; const SavedGame& saved : unfinished) {
            games->addWidget(makeContinue(saved, packs.packOf(saved.origin())), place / columns,
                             place % columns);
            games->setColumnStretch(place++ % columns, 1);
        }
        column->addLayout(homeHeading(tr("Continue")));
        column->addLayout(games);
        column->addSpacerItem(new QSpacerItem(0, 18, QSizePolicy::Minimum, QSizePolicy::Maximum));
    }
    auto* best = new QPushButton(themedIcon(u"trophy"_s), tr("Records"));
    connect(best, &QPushButton::clicked, &starter, &GameStarter::showRecords);
    QHBoxLayout* heading = homeHeading(tr("Ways to play"));
    heading->addWidget(best);
    column->addLayout(heading);
    column->addLayout(ways_, 100);
    column->addStretch();
    ways_->setSpacing(8);
    addQuickGame();
    addCampaign(records);
    addDaily(records);
    addArcadeAndRace(records);
    addOwnBoards();

    auto* page = new QHBoxLayout(this);
    page->setContentsMargins(12, 4, 12, 8);
    page->addWidget(content);
    setFocusProxy(findChild<WayCard*>());
}

WayCard* HomePage::makeContinue(const SavedGame& saved, const SharedPack& pack) {
    const GameHeading heading = GameHeading::of(saved, pack);
    const Tally& tally = saved.tally;
    QStringList status{saved.game.isWon() ? tr("Cleared")
                                          : tr("%n tile(s) left", nullptr, saved.game.tilesLeft())};
    if (tally.pace != Pace::Relaxed) {
        status += tally.isRationed() ? tr("%n point(s)", nullptr, tally.score) : clockText(tally.elapsed);
    }
    auto* card = new WayCard(heading.title, joinedDetails(status), heading.scenery,
                             art::shapeOf(saved.game.board()), WayCard::Form::Beside);
    connect(card, &WayCard::clicked, this, [this, saved] { starter_.resume(saved); });
    return card;
}

WayCard* HomePage::addWay(const QString& title, const QString& status, int scenery, const WayCard::Art& art,
                          const std::function<void()>& chosen) {
    auto* card = new WayCard(title, status, scenery, art);
    card->setMaximumHeight(card->sizeHint().height());
    connect(card, &WayCard::clicked, this, chosen);
    const int place = ways_->count();
    ways_->addWidget(card, place / 3, place % 3);
    ways_->setColumnStretch(place % 3, 1);
    ways_->setRowStretch(place / 3, 1);
    return card;
}

void HomePage::addQuickGame() {
    const GameSetup& setup = starter_.setup();
    addWay(tr("Quick game"), joinedDetails({titleOf(setup.pace), GameHeading::summaryOf(setup.shape)}), 0,
           art::linkedPair(), [this] { starter_.dealAgain(); })
        ->addCornerButton(tr("Options…"), [this] { starter_.chooseNewGame(); });
}

void HomePage::addCampaign(const Records& records) {
    const SharedPack& pack = OpenPack::campaign();
    const PackProgress progress = pack->progress(records);
    const int levels = pack->levelCount();
    QString status = tr("Begin with the lessons");
    if (progress.levelsWon() > 0) {
        status = joinedDetails(
            {progress.levelsWon() == levels ? tr("Complete") : tr("Level %1").arg(progress.nextLevel() + 1),
             u"★ %1 / %2"_s.arg(progress.starsEarned()).arg(PackProgress::mostStars * levels)});
    }
    addWay(tr("Campaign"), status, 1, art::campaign(1.0 * progress.levelsWon() / levels),
           [this] { starter_.chooseLevel(OpenPack::campaign()); });
}

void HomePage::addDaily(const Records& records) {
    const DailyLog log(records);
    std::vector<std::pair<QString, bool>> days;
    for (QDate day = today_.addDays(-6); day <= today_; day = day.addDays(1)) {
        days.emplace_back(QLocale().dayName(day.dayOfWeek(), QLocale::NarrowFormat),
                          log.on(day.toJulianDay()) != nullptr);
    }
    const DailyLog::Day* won = log.on(today_.toJulianDay());
    const int streak = log.streak(today_.toJulianDay());
    const Rules rules = dailyRequest(today_.toJulianDay()).shape.rules;
    // A card has room for one rule, and the game tells the rest.
    const QString twist = RulesEditor::summaryOf(rules).section(u" · "_s, 0, 0);
    const QString waiting = twist.isEmpty() ? tr("A new board is waiting") : twist;
    addWay(tr("Daily"),
           joinedDetails({streak > 0 ? tr("%1-day streak").arg(streak) : QString(),
                          won == nullptr ? waiting : tr("Won in %1").arg(clockText(won->best.time))}),
           2, art::week(days),
           [this, isWon = won != nullptr] {
               if (isWon && today_ == todaysDate()) {
                   starter_.chooseDay();
               } else {
                   starter_.startDaily(todaysDate());
               }
           })
        ->addCornerButton(tr("Calendar…"), [this] { starter_.chooseDay(); });
}

void HomePage::addArcadeAndRace(const Records& records) {
    const int bestScore = bestArcadeScore(records);
    const RaceCount races = countRaces(records);
    addWay(tr("Arcade"), bestScore > 0 ? tr("Best score: %1").arg(bestScore) : tr("How far can you get?"), 5,
           art::arcade(), [this] { starter_.startArcade(); })
        ->addCornerButton(tr("Time attack…"), [this] { starter_.chooseNewGame(Pace::TimeAttack); });
    addWay(tr("Race"),
           races.played > 0 ? tr("Won %1 of %2").arg(races.won).arg(races.played)
                            : tr("Beat a rival or a ghost"),
           3, art::race(), [this] { starter_.chooseRace(); });
}

void HomePage::addOwnBoards() {
    const auto boards = static_cast<int>(myBoards().size());
    const auto packs = static_cast<int>(PackShelf::entries().size());
    const QString counts = joinedDetails({boards > 0 ? tr("%n board(s)", nullptr, boards) : QString(),
                                          packs > 0 ? tr("%n pack(s)", nullptr, packs) : QString()});
    addWay(tr("My boards"), counts.isEmpty() ? tr("Your designs and packs") : counts, 4, art::ownBoards(),
           [this] { starter_.chooseOwnBoard(); });
}

void HomePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), Theme::of(palette()).table);
}

void HomePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit leaving();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace linkleap
