#include "play/table/game_heading.h"

#include "board/link_words.h"
#include "board/rules_editor.h"
#include "linkup/session/flowers.h"
#include "linkup/ways/arcade.h"
#include "play/play_wording.h"

#include <QDate>
#include <QLocale>

namespace linkleap {

QString GameHeading::summaryOf(const Board& board) {
    QStringList parts{boardSizeText(board.width(), board.height()), RulesEditor::summaryOf(board.rules)};
    if (!board.matches().empty()) {
        parts += hasMatchingFlowers(board) ? tr("Flowers match, and so do seasons")
                                           : tr("Link each tile with its partner");
    }
    return joinedDetails(parts);
}

QString GameHeading::nameOf(Rival rival) {
    const std::array names{tr("Turtle"), tr("Fox"), tr("Rocket"), tr("Ghost")};
    return names[static_cast<std::size_t>(rival)];
}

QString GameHeading::raceTitle(Rival rival) {
    return tr("Race against the %1").arg(nameOf(rival));
}

GameHeading GameHeading::of(const SavedGame& saved, const SharedPack& pack) {
    const Board& start = saved.game.start();
    GameHeading heading;
    heading.title = start.name.empty() ? titleOf(saved.tally.pace) : QString::fromStdString(start.name);
    heading.scenery = static_cast<int>(saved.dealNumber.value_or(0) % 1000);
    if (const auto level = pack ? pack->levelOf(saved.origin()) : std::nullopt) {
        heading.title = pack->numberedTitle(*level);
        heading.tip = pack->words(pack->level(*level).tip);
        heading.scenery = pack->chapterOf(*level);
    } else if (saved.origin().kind == Origin::Kind::Daily) {
        heading.title =
            tr("Daily board, %1").arg(QLocale().toString(dateOf(saved.origin().id), tr("d MMMM yyyy")));
    } else if (const auto* arcade = saved.way->as<ArcadeWay>()) {
        heading.title = tr("Arcade, board %1").arg(arcade->board());
        heading.scenery = arcade->board() - 1;
    } else if (const auto rival = rivalOf(saved.origin())) {
        heading.title = raceTitle(*rival);
    }
    if (heading.tip.isEmpty() && !start.rules.link.isRook()) {
        heading.tip = LinkWords(start.rules).pieceRule();
    }
    heading.details =
        joinedDetails({pack && pack != OpenPack::campaign() ? pack->title() : QString(), summaryOf(start),
                       saved.difficulty ? RulesEditor::titleOf(*saved.difficulty) : QString(),
                       saved.dealNumber ? tr("Deal %1").arg(*saved.dealNumber) : QString()});
    return heading;
}

} // namespace linkleap
