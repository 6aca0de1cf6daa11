#include "play/ways/level_presenter.h"

#include "play/dialogs/new_game_dialog.h"
#include "play/home/level_map.h"
#include "play/home/stars.h"
#include "play/ways/presenters.h"

using namespace Qt::StringLiterals;

namespace linkleap {

void LevelPresenter::choose(const SharedPack& pack) {
    auto* map = new LevelMap(pack, play_.records.read(), &play_.mode);
    connect(map, &LevelMap::levelChosen, this, [this, pack](int level) { start(*pack, level); });
    openOnce(map);
}

void LevelPresenter::start(const OpenPack& pack, int level) {
    const GameSetup setup{.shape = pack.level(level).board};
    const Origin& origin = pack.originOf(level);
    if (play_.starter.resumeIfKept(origin)) {
        return;
    }
    if (setup.isDealt()) {
        play_.starter.begin(freshGame({.board = setup.shape}, setup.pace, Way(origin)));
    } else {
        play_.starter.deal(setup.request(randomSeed()), play_.starter.beginning(setup.pace, origin));
    }
}

QList<QAction*> LevelPresenter::makeActions() {
    return {play_.mode.makeAction(tr("&Campaign…"), u"map"_s, {Qt::CTRL | Qt::Key_L},
                                  [this] { choose(OpenPack::campaign()); })};
}

WayCard* LevelPresenter::makeHomeCard(const Records& records) {
    const PackProgress progress = OpenPack::campaign()->progress(records);
    const int levels = OpenPack::campaign()->levelCount();
    const QString reached =
        progress.levelsWon() == levels ? tr("Complete") : tr("Level %1").arg(progress.nextLevel() + 1);
    const QString stars = u"★ %1 / %2"_s.arg(progress.starsEarned()).arg(progress.starsInAll());
    return new WayCard(
        tr("Campaign"),
        progress.levelsWon() > 0 ? joinedDetails({reached, stars}) : tr("Begin with the tutorial"), 1,
        art::campaign(1.0 * progress.levelsWon() / levels), [this] { choose(OpenPack::campaign()); });
}

std::pair<SharedPack, int> LevelPresenter::levelOf(const Origin& origin) const {
    const SharedPack pack = play_.packs.packOf(origin);
    const std::optional<int> level = pack ? pack->levelOf(origin) : std::nullopt;
    return {level ? pack : nullptr, level.value_or(0)};
}

GameHeading LevelPresenter::headingOf(const SavedGame& saved) const {
    GameHeading heading = Presenter::headingOf(saved);
    heading.showsParTime = !saved.fromFile;
    if (const auto [pack, level] = levelOf(saved.origin()); pack) {
        const QString tip = pack->words(pack->level(level).tip);
        heading.title = pack->numberedTitle(level);
        heading.details.prepend(pack == OpenPack::campaign() ? QString() : pack->title());
        heading.tip = tip.isEmpty() ? heading.tip : tip;
        heading.scenery = pack->chapterOf(level);
    }
    return heading;
}

bool LevelPresenter::isFinale() const {
    const auto [pack, level] = levelOf(session_.origin());
    const Records& records = play_.records.read();
    return pack && session_.isRecorded() &&
           pack->progress(records).isFinishedBy(level,
                                                records.standingOf(Category::of(session_.state())).won);
}

std::function<void()> LevelPresenter::wayBackTo(const Origin& level) {
    const SharedPack pack = levelOf(level).first;
    return pack ? [this, pack] { choose(pack); } : std::function<void()>();
}

QString LevelPresenter::winningMessage() const {
    const auto [pack, level] = levelOf(session_.origin());
    return pack ? pack->words(pack->level(level).winningMessage()) : Presenter::winningMessage();
}

Presenter::Card LevelPresenter::winCard() {
    const auto [pack, level] = levelOf(session_.origin());
    if (isFinale()) {
        return packWinCard(pack);
    }
    const Tally tally = session_.tally();
    Card card = clearedCard();
    if (!pack) {
        card.buttons = {{tr("Play it again"), [this] { session_.restart(); }}, homeButton()};
        return card;
    }
    card.picture = starsPicture(tally.stars(), 44, play_.board.devicePixelRatioF());
    if (!tally.solutionShown && tally.stars() < PackProgress::mostStars) {
        addLine(card, tally.countsMisses
                          ? tr("For three stars, win with no help and no miss.")
                          : tr("For three stars, win without help within %1.").arg(clockText(tally.par())));
    }
    if (level + 1 < pack->levelCount() && !tally.solutionShown) {
        card.buttons += {tr("Next level"), [this, pack = pack, next = level + 1] { start(*pack, next); }};
    }
    card.buttons += {tr("Play it again"), [this, pack = pack, same = level] { start(*pack, same); }};
    card.buttons += opening(tr("Level map"), [this, pack = pack] { choose(pack); });
    return card;
}

Presenter::Card LevelPresenter::packWinCard(const SharedPack& pack) {
    const bool isCampaign = pack == OpenPack::campaign();
    const PackProgress progress = pack->progress(play_.records.read());
    const int starsLeft = progress.starsInAll() - progress.starsEarned();
    Card card{
        .title = isCampaign ? tr("Campaign complete!") : tr("Pack complete!"),
        .text = winningMessage(),
        .buttons = {opening(tr("Level map"), [this, pack] { choose(pack); }), homeButton()},
        .picture =
            art::trophy(std::clamp(play_.board.height() - 250, 60, 190), play_.board.devicePixelRatioF()),
        .figures = {{QString::number(pack->levelCount()), tr("Levels won")},
                    {u"%1 / %2"_s.arg(progress.starsEarned()).arg(progress.starsInAll()), tr("Stars")}}};
    addLine(card, starsLeft == 0 ? tr("Every level, and every star!")
                                 : tr("%n star(s) can still be earned.", nullptr, starsLeft));
    if (isCampaign) {
        card.buttons.prepend({tr("Try the arcade"), [this] { play_.ways.arcade.start(); }});
    }
    return card;
}

} // namespace linkleap
