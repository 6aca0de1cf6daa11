#include "play/ways/contest_presenter.h"

#include "board/rules_editor.h"
#include "linkup/session/misses.h"
#include "linkup/ways/turns.h"
#include "play/dialogs/contest_dialog.h"
#include "play/dialogs/new_game_dialog.h"
#include "play/table/game_cards.h"
#include "play/ways/presenters.h"
#include "shell/fresh_seeds.h"
#include "shell/style/user_text.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString namesOf(const Contest& contest) {
    QStringList names;
    for (const Player& player : contest.players) {
        names += nameOf(player);
    }
    return joinedDetails(names);
}

QList<MessageCard::Figure> scoresOf(const Contest& contest) {
    QList<MessageCard::Figure> figures;
    for (const Player& player : contest.players) {
        figures += {QString::number(player.score), nameOf(player)};
    }
    return figures;
}

} // namespace

void ContestPresenter::choose() {
    auto* dialog = new ContestDialog(play_.ways.free.setup(), &play_.mode);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ContestChoices choices = dialog->choices();
        choices.store();
        const Contest contest{std::to_string(freshSeeds().generate64()), dialog->players()};
        const AnyWay like =
            choices.isSideBySide
                ? AnyWay(DuelWay(contest, ContestChoices::headStarts[choices.headStart]))
                : AnyWay(TurnsWay(contest,
                                  std::chrono::seconds(ContestChoices::turnSeconds[choices.turnClock])));
        const ContestDialog::Ground ground = dialog->ground();
        if (const auto* setup = std::get_if<GameSetup>(&ground)) {
            deal(like, contest, setup->requestAgain(randomSeed()));
        } else {
            play_.packs.fetch(std::get<QString>(ground), [this, like, contest](const SharedPack& pack) {
                dealLevel(like, contest, *pack, 0);
            });
        }
    });
    openOnce(dialog);
}

void ContestPresenter::deal(const AnyWay& like, const Contest& contest, const DealRequest& request,
                            bool fromFile) {
    play_.starter.deal(request, [this, like, contest, fromFile](const DealRequest& asked, Deal dealt) {
        SavedGame saved = like->as<ContestWay>()->game(contest, asked, std::move(dealt));
        saved.fromFile = fromFile;
        session_.start(std::move(saved));
    });
}

void ContestPresenter::dealLevel(const AnyWay& like, Contest contest, const OpenPack& pack, int level,
                                 bool fromFile) {
    contest.level = pack.originOf(level).id;
    contest.hasNextLevel = level + 1 < pack.levelCount();
    deal(like, contest, {pack.level(level).board, randomSeed()}, fromFile);
}

std::pair<SharedPack, int> ContestPresenter::levelOf(const Contest& contest) const {
    return contest.level.empty() ? std::pair(SharedPack(), 0)
                                 : play_.ways.levels.levelOf({Origin::Kind::Level, contest.level});
}

QList<QAction*> ContestPresenter::makeActions() {
    return {play_.mode.makeAction(tr("T&wo Players…"), u"players"_s, {}, [this] { choose(); })};
}

WayCard* ContestPresenter::makeHomeCard(const Records& /*records*/) {
    const QString names = joinedDetails(ContestChoices::stored().names);
    return new WayCard(tr("Two players"), names.isEmpty() ? tr("Take turns, or side by side") : names, 6,
                       art::twoPlayers(), [this] { choose(); });
}

GameHeading ContestPresenter::headingOf(const SavedGame& saved) const {
    const Contest& contest = saved.way->as<ContestWay>()->contest();
    GameHeading heading = Presenter::headingOf(saved);
    heading.title =
        joinedDetails({contestTitle(saved.origin().kind == Origin::Kind::Duel), namesOf(contest)});
    if (const auto [pack, level] = levelOf(contest); pack) {
        heading.details = {pack->title(), tr("Board %1 of %2").arg(level + 1).arg(pack->levelCount())};
    }
    return heading;
}

Presenter::Card ContestPresenter::startCard() {
    const Contest& contest = way().contest();
    Card card = Presenter::startCard();
    if (const auto* turns = way().as<TurnsWay>()) {
        card.title = tr("%1 begins").arg(isolated(nameOf(contest.players[turns->turn().player])));
        addLine(card, ContestDialog::turnsRule(turns->length() > Milliseconds()));
        addLine(card, asksForPairs(session_.game().start())
                          ? tr("A miss is two tiles that are not a pair.")
                          : tr("A miss is two matching tiles that cannot be linked."));
    } else {
        card.title = contestTitle(true);
        addLine(card, tr("%1 plays on the left, with the arrow keys and Space.")
                          .arg(isolated(nameOf(contest.players[DuelWay::left]))));
        addLine(card, tr("%1 plays on the right, with the mouse.")
                          .arg(isolated(nameOf(contest.players[DuelWay::right]))));
        addLine(card, tr("On a touch screen, both just tap."));
    }
    return card;
}

Presenter::Card ContestPresenter::pauseCard() {
    Card card = Presenter::pauseCard();
    card.buttons += opening(tr("New match"), [this] { choose(); });
    return card;
}

QString ContestPresenter::verdict() const {
    const Contest& contest = way().contest();
    const auto named = [&](const QString& sentence, int player) {
        return sentence.arg(isolated(nameOf(contest.players[player])));
    };
    const bool endsPack = !contest.level.empty() && !contest.hasNextLevel;
    if (const auto* duel = way().as<DuelWay>(); duel != nullptr && !endsPack) {
        return duel->winner() ? named(duel->isStuck() ? tr("%1 wins!") : tr("%1 was first!"), *duel->winner())
                              : tr("It's a draw!");
    }
    const std::vector<int> leaders = contest.leaders();
    if (leaders.size() > 1) {
        return contest.hasNextLevel ? tr("Neck and neck") : tr("It's a draw!");
    }
    return named(contest.hasNextLevel ? tr("%1 leads") : tr("%1 wins!"), leaders.front());
}

Presenter::Button ContestPresenter::onwardButton() {
    const SavedGame& saved = session_.state();
    Contest next = way().rematch();
    const auto [pack, level] = levelOf(way().contest());
    if (!pack) {
        return {tr("Rematch"),
                [this, like = saved.way, next, start = saved.game.start(), fromFile = saved.fromFile] {
                    deal(like, next, requestToDealAgain(start, randomSeed()), fromFile);
                }};
    }
    const bool goesOn = level + 1 < pack->levelCount();
    next.players = way().contest().players;
    for (Player& player : next.players) {
        player.score = goesOn ? player.score : 0;
    }
    return {goesOn ? tr("Next board") : tr("Rematch"),
            [this, like = saved.way, next, pack = pack, to = goesOn ? level + 1 : 0,
             fromFile = saved.fromFile] { dealLevel(like, next, *pack, to, fromFile); }};
}

Presenter::Card ContestPresenter::winCard() {
    const Contest& contest = way().contest();
    const auto* duel = way().as<DuelWay>();
    Card card{.title = verdict(),
              .buttons = {onwardButton(), opening(tr("New match"), [this] { choose(); }), homeButton()},
              .figures = scoresOf(contest)};
    if (!contest.hasNextLevel) {
        card.picture = art::trophy(84, play_.board.devicePixelRatioF());
    }
    if (duel != nullptr ? duel->isStuck() : way().isDecided()) {
        addLine(card, tr("No pair was left, and no shuffle that helps was found."));
    }
    if (const auto [pack, level] = levelOf(contest); pack) {
        addLine(card, tr("After board %1 of %2").arg(level + 1).arg(pack->levelCount()));
    }
    if (duel == nullptr) {
        addMisses(card);
    }
    return card;
}

} // namespace linkleap
