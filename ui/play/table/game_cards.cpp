#include "play/table/game_cards.h"

#include "board/link_words.h"
#include "board/rules_editor.h"
#include "linkup/ways/pack_progress.h"
#include "play/dialogs/daily_dialog.h"
#include "play/home/stars.h"
#include "play/home/way_art.h"
#include "play/play_wording.h"
#include "play/table/confetti.h"
#include "play/table/game_heading.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/sound/sounds.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

void addLine(MessageCard::Content& content, const QString& line) {
    content.text = (content.text + u'\n' + line).trimmed();
}

} // namespace

GameCards::GameCards(LiveSession& session, PlayBoard& board, MessageCard& card, Coach& coach,
                     GameStarter& starter, RecordBook& records, PackShelf& packs)
    : session_(session), board_(board), card_(card), coach_(coach), starter_(starter), records_(records),
      packs_(packs), confetti_(new Confetti(&board)) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, [this] {
        if (card_.isHidden()) { // else the player has been quicker, and is reading an answer
            showState();
        }
    });
    connect(&session, &LiveSession::started, this, [this] {
        placing_ = {};
        finishedPack_ = false;
    });
    connect(&session, &LiveSession::moved, this, &GameCards::followMove);
    connect(&session, &LiveSession::pauseChanged, this, &GameCards::showState);
    connect(&session, &LiveSession::wayMoved, this, &GameCards::followRival);
    connect(&session, &LiveSession::won, this, &GameCards::celebrate);
    connect(&session, &LiveSession::lost, this, [this] {
        placing_ = records_.lastPlacing();
        if (!delay_.isActive()) {
            showState();
        }
    });
}

void GameCards::followMove() {
    card_.dismiss();
    confetti_->hide();
    delay_.stop();
    isDeadEnd_ = false;
    isUnproved_ = false;
    notes_.clear();
    if (session_.game().isWon()) {
        delay_.start(board_.isAnimating() ? 450ms : 0ms);
    } else if (session_.tally().isOutOfTime()) {
        delay_.start(700ms); // or a last hurried click would answer the card unread
    } else if (session_.isOver() || session_.isPaused()) {
        showState();
    }
}

void GameCards::noteDeadEnd() {
    isDeadEnd_ = true;
    if (!session_.isOver() && !session_.isPaused()) {
        delay_.start(board_.isAnimating() && !session_.tally().isRationed() ? 550ms : 0ms);
    }
}

void GameCards::showNotes(const QStringList& notes) {
    notes_ = notes;
    showState();
}

void GameCards::noteUnproved() {
    isUnproved_ = true;
    showState();
}

void GameCards::celebrate(const Record& result) {
    placing_ = records_.lastPlacing();
    const SharedPack pack = packs_.packOf(session_.origin());
    if (const auto level = pack ? pack->levelOf(session_.origin()) : std::nullopt) {
        const Records& records = records_.read();
        const bool isFirstWin = records.standingOf(result.category).won == 1;
        finishedPack_ = pack->progress(records).levelsWon() == pack->levelCount() &&
                        (isFirstWin || *level + 1 == pack->levelCount());
    }
    playSound(finishedPack_ ? Sound::Fanfare : Sound::Win);
    confetti_->toss(finishedPack_ ? 4 : 1);
}

void GameCards::followRival() {
    if (session_.way().as<RaceWay>()->run().game.isWon() && session_.mayMove() && !session_.isOver()) {
        playSound(Sound::Lose);
        card_.present({.title = tr("The rival finished first"),
                       .buttons = {{tr("Finish anyway"), [this] { showState(); }}, raceAgain()},
                       .place = Qt::AlignBottom});
    }
}

void GameCards::showState() {
    const Tally tally = session_.tally();
    card_.dismiss();
    if (session_.isShowingSolution() || !session_.hasGame()) {
        return;
    }
    if (tally.isLost()) {
        card_.present(loss());
    } else if (session_.game().isWon()) {
        card_.present(win());
    } else if (session_.isPaused()) {
        const bool waitsToStart = session_.isTimed();
        card_.present(waitsToStart && tally.elapsed == 0ms ? start() : pause());
    } else if (isDeadEnd_) {
        coach_.offerWaysOn(tr("No pair can be linked"), notes_.join(u'\n'));
    } else if (!notes_.isEmpty()) {
        card_.present({.title = tr("About this file"),
                       .text = notes_.join(u'\n'),
                       .buttons = {{tr("Close"), [this] { notes_.clear(); }}},
                       .place = Qt::AlignBottom});
    }
    if (isUnproved_ && session_.mayMove()) {
        coach_.checkStart();
    }
}

GameCards::Button GameCards::opening(const QString& text, const std::function<void()>& open) {
    return {text, [this, open] {
                showState();
                open();
            }};
}

GameCards::Button GameCards::home() {
    return opening(tr("Home"), [this] { emit homeWanted(); });
}

GameCards::Button GameCards::raceAgain() {
    const Rival rival = rivalOf(session_.origin()).value_or(Rival::Ghost);
    return {tr("Race again"),
            [this, rival] { rival == Rival::Ghost ? session_.restart() : starter_.startRace(rival); }};
}

GameCards::Content GameCards::start() const {
    const Tally tally = session_.tally();
    Content content{.title = GameHeading::of(session_.saved(), nullptr).title,
                    .text = RulesEditor::summaryOf(session_.game().start().rules),
                    .buttons = {{tr("Start"), [this] { session_.setPaused(false); }}}};
    if (!tally.isRationed()) {
        addLine(content, tr("You both get the same deal. The first to clear it wins."));
        if (const auto time = session_.way().as<RaceWay>()->timeToBeat();
            time && rivalOf(session_.origin()) == Rival::Ghost) {
            content.figures = {{clockText(*time), tr("Time to beat")}};
        }
        return content;
    }
    addLine(content, tr("Clear the board before the bar runs out. Each pair wins time back, and quick pairs "
                        "build a combo."));
    if (session_.way().as<ArcadeWay>() != nullptr) {
        addLine(content, tr("Long combos earn hints and shuffles, which you keep for the next board."));
    }
    content.figures = {{countdownText(tally.fullBar()), tr("Time allowed")},
                       {QString::number(tally.hintsLeft()), tr("Hints")},
                       {QString::number(tally.shufflesLeft()), tr("Shuffles")}};
    return content;
}

GameCards::Content GameCards::pause() const {
    Content content{.title = tr("Paused"),
                    .buttons = {{tr("Resume"), [this] { session_.setPaused(false); }}}};
    if (session_.way().as<ArcadeWay>() != nullptr) {
        content.buttons += {tr("New run"), [this] { starter_.startNewRun(); }};
    }
    return content;
}

QString GameCards::placing() const {
    if (session_.tally().pace == Pace::Relaxed) {
        return {};
    }
    if (placing_.isNewBest) {
        return tr("A new best result!");
    }
    return placing_.rank > 1 ? tr("Number %1 in your top ten.").arg(placing_.rank) : QString();
}

GameCards::Content GameCards::loss() {
    const Tally tally = session_.tally();
    Content content{.title = tally.stuck ? tr("No pair and no shuffle left") : tr("Time is up"),
                    .figures = {{QString::number(tally.score), tr("Score")}}};
    if (session_.way().as<ArcadeWay>() != nullptr) {
        content.text = std::exchange(content.title, tr("Run over"));
        addLine(content, placing());
        content.figures +=
            {QString::number(session_.way().as<ArcadeWay>()->board() - 1), tr("Boards cleared")};
        content.buttons = {{tr("New run"), [this] { starter_.startNewRun(); }},
                           opening(tr("Records"), [this] { starter_.showRecords(); })};
    } else {
        content.figures += {QString::number(session_.game().tilesLeft()), tr("Tiles left")};
        content.buttons = {{tr("Deal again"), [this] { starter_.dealAgain(); }},
                           {tr("Retry this deal"), [this] { session_.restart(); }}};
    }
    content.buttons += home();
    return content;
}

GameCards::Content GameCards::cleared() const {
    const Tally tally = session_.tally();
    Content content{.title = tr("Board cleared!"), .picture = art::trophy(84, board_.devicePixelRatioF())};
    if (tally.isRationed()) {
        content.figures += {QString::number(tally.score), tr("Score")};
    }
    if (tally.pace != Pace::Relaxed) {
        content.figures += {clockText(tally.elapsed), tr("Time")};
    }
    if (tally.solutionShown) {
        content.text = tr("The solution was shown, so this is not recorded.");
    } else if (tally.help() == Help::Earlier) {
        content.text = tr("Won with help, in an earlier try at this deal.");
    } else {
        content.text = tally.isHelped() ? tr("Won with help.") : tr("Won without help.");
    }
    addLine(content, placing());
    return content;
}

GameCards::Content GameCards::win() {
    const SavedGame saved = session_.saved();
    const SharedPack pack = packs_.packOf(saved.origin());
    if (const auto level = pack ? pack->levelOf(saved.origin()) : std::nullopt) {
        return finishedPack_ ? packWin(pack) : levelWin(pack, *level);
    }
    if (const auto next = ArcadeRun::after(saved)) {
        return arcadeWin(*next);
    }
    if (session_.way().as<RaceWay>() != nullptr) {
        return raceResult();
    }
    if (saved.origin().kind == Origin::Kind::Daily) {
        return dailyWin();
    }
    Content content = cleared();
    content.buttons = {{tr("Deal again"), [this] { starter_.dealAgain(); }}};
    if (!saved.tally.solutionShown) {
        content.buttons += {tr("Race its ghost"), [this] { starter_.raceGhost(session_.saved()); }};
    }
    content.buttons += home();
    return content;
}

GameCards::Content GameCards::arcadeWin(const ArcadeRun& next) {
    const Board shape = next.request().shape;
    Content content{.title = tr("Board %1 cleared!").arg(session_.way().as<ArcadeWay>()->board()),
                    .text = tr("Next: %1").arg(GameHeading::summaryOf(shape)),
                    .buttons = {{tr("Next board"), [this, next] { starter_.continueRun(next); }}, home()},
                    .figures = {{QString::number(next.score), tr("Score")},
                                {QString::number(next.hints), tr("Hints")},
                                {QString::number(next.shuffles), tr("Shuffles")}}};
    if (!shape.rules.link.isRook()) { // the player learns the piece while no clock runs
        content.picture = pieceIcon(shape.rules.link.piece()).pixmap({96, 96}, board_.devicePixelRatioF());
        addLine(content, LinkWords(shape.rules).pieceRule());
    }
    return content;
}

GameCards::Content GameCards::raceResult() {
    Content content = cleared();
    content.title = tr("You won the race!");
    content.figures = {{clockText(session_.tally().elapsed), tr("You")}};
    if (const auto time = session_.way().as<RaceWay>()->timeToBeat()) {
        content.figures +=
            {clockText(*time), GameHeading::nameOf(rivalOf(session_.origin()).value_or(Rival::Ghost))};
    }
    if (session_.way().as<RaceWay>()->outcome(session_.game(), session_.tally()) == RaceWay::Outcome::Lost) {
        content.title = tr("The rival won this one");
        content.picture = {};
        content.text = session_.tally().solutionShown ? content.text : QString();
    }
    content.buttons = {raceAgain(), opening(tr("Another rival"), [this] { starter_.chooseRace(); }), home()};
    return content;
}

GameCards::Content GameCards::dailyWin() {
    const DailyLog log(records_.read());
    const QDate day = dateOf(session_.origin().id);
    Content content = cleared();
    content.figures += {QString::number(log.streak(todaysDate().toJulianDay())), tr("Day streak")};
    if (const QString line = DailyDialog::resultLine(log, day); !line.isEmpty()) {
        content.buttons += {tr("Copy result"), [this, line] {
                                QGuiApplication::clipboard()->setText(line);
                                Content again = dailyWin();
                                addLine(again, tr("Copied: %1").arg(line));
                                card_.present(again);
                            }};
    }
    content.buttons += {opening(tr("Calendar"), [this] { starter_.chooseDay(); }), home()};
    return content;
}

GameCards::Content GameCards::levelWin(const SharedPack& pack, int level) {
    const Tally tally = session_.tally();
    Content content = cleared();
    content.picture = starsPicture(tally.stars(), 44, board_.devicePixelRatioF());
    content.text = (pack->words(pack->level(level).message) + u"\n\n"_s + content.text).trimmed();
    if (!tally.solutionShown && tally.stars() < PackProgress::mostStars) {
        addLine(content, tr("For three stars, win without help within %1.").arg(clockText(tally.par())));
    }
    if (level + 1 < pack->levelCount() && !tally.solutionShown) {
        content.buttons += {tr("Next level"), [this, pack, level] { starter_.startLevel(*pack, level + 1); }};
    }
    content.buttons += {tr("Play it again"), [this, pack, level] { starter_.startLevel(*pack, level); }};
    content.buttons += opening(tr("Level map"), [this, pack] { starter_.chooseLevel(pack); });
    return content;
}

GameCards::Content GameCards::packWin(const SharedPack& pack) {
    const bool isCampaign = pack == OpenPack::campaign();
    const int stars = pack->progress(records_.read()).starsEarned();
    const int most = PackProgress::mostStars * pack->levelCount();
    Content content{
        .title = isCampaign ? tr("Campaign complete!") : tr("Pack complete!"),
        .text = pack->words(pack->level(pack->levelOf(session_.origin()).value_or(0)).message),
        .buttons = {opening(tr("Level map"), [this, pack] { starter_.chooseLevel(pack); }), home()},
        .picture = art::trophy(std::clamp(board_.height() - 250, 60, 190), board_.devicePixelRatioF()),
        .figures = {{QString::number(pack->levelCount()), tr("Levels won")},
                    {u"%1 / %2"_s.arg(stars).arg(most), tr("Stars")}}};
    addLine(content, stars == most ? tr("Every level, and every star!")
                                   : tr("%n star(s) can still be earned.", nullptr, most - stars));
    if (isCampaign) {
        content.buttons.prepend({tr("Try the arcade"), [this] { starter_.startArcade(); }});
    }
    return content;
}

} // namespace linkleap
