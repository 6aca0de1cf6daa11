#include "play/campaign.h"

#include "formats/board_file.h"
#include "linkup/session/records.h"

#include <QCoreApplication>
#include <QResource>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

struct Entry {
    const char* id;
    const char* title;
    const char* tip = "";
};

constexpr std::array entries{
    Entry{"01-hello", QT_TRANSLATE_NOOP("Campaign", "Hello"),
          QT_TRANSLATE_NOOP("Campaign", "Pick two tiles with the same face that touch, or that have a clear "
                                        "straight line between them.")},
    Entry{
        "02-ring", QT_TRANSLATE_NOOP("Campaign", "Ring"),
        QT_TRANSLATE_NOOP("Campaign", "A link may turn one or two corners on its way through empty cells.")},
    Entry{"03-parcel", QT_TRANSLATE_NOOP("Campaign", "Parcel"),
          QT_TRANSLATE_NOOP("Campaign", "A link may also leave the board and run round the outside.")},
    Entry{
        "04-back-to-back", QT_TRANSLATE_NOOP("Campaign", "Back to back"),
        QT_TRANSLATE_NOOP(
            "Campaign",
            "Three segments is the limit, so the outer twins of the middle row must wait for a clear way.")},
    Entry{
        "05-pinwheel", QT_TRANSLATE_NOOP("Campaign", "Pinwheel"),
        QT_TRANSLATE_NOOP(
            "Campaign",
            "Which twin you take matters: if the arms go first, the crossed tiles in the middle are stuck.")},
    Entry{
        "06-heart", QT_TRANSLATE_NOOP("Campaign", "Heart"),
        QT_TRANSLATE_NOOP("Campaign", "If you run out of moves, undo a few and pair the twins another way.")},
    Entry{"07-mushroom", QT_TRANSLATE_NOOP("Campaign", "Mushroom")},
    Entry{"08-tulip", QT_TRANSLATE_NOOP("Campaign", "Tulip")},
    Entry{"09-ladybird", QT_TRANSLATE_NOOP("Campaign", "Ladybird"),
          QT_TRANSLATE_NOOP("Campaign", "Walls never go, and no link passes through them.")},
    Entry{"10-apple", QT_TRANSLATE_NOOP("Campaign", "Apple")},
    Entry{"11-cat", QT_TRANSLATE_NOOP("Campaign", "Cat")},
    Entry{"12-cottage", QT_TRANSLATE_NOOP("Campaign", "Cottage")},
    Entry{"13-pyramid", QT_TRANSLATE_NOOP("Campaign", "Pyramid"),
          QT_TRANSLATE_NOOP("Campaign", "Gravity is on: tiles fall down into the gaps that a pair leaves.")},
    Entry{"14-jellyfish", QT_TRANSLATE_NOOP("Campaign", "Jellyfish"),
          QT_TRANSLATE_NOOP("Campaign", "Here the tiles float up.")},
    Entry{"15-pennant", QT_TRANSLATE_NOOP("Campaign", "Pennant"),
          QT_TRANSLATE_NOOP("Campaign", "Here the tiles slide to the left.")},
    Entry{"16-comet", QT_TRANSLATE_NOOP("Campaign", "Comet"),
          QT_TRANSLATE_NOOP("Campaign", "Here the tiles slide to the right.")},
    Entry{"17-sailboat", QT_TRANSLATE_NOOP("Campaign", "Sailboat")},
    Entry{"18-teacup", QT_TRANSLATE_NOOP("Campaign", "Teacup"),
          QT_TRANSLATE_NOOP("Campaign", "Falling tiles come to rest on walls.")},
    Entry{"19-fir-tree", QT_TRANSLATE_NOOP("Campaign", "Fir tree"),
          QT_TRANSLATE_NOOP("Campaign", "Tiles slide in from the left and the right, toward the middle.")},
    Entry{"20-butterfly", QT_TRANSLATE_NOOP("Campaign", "Butterfly"),
          QT_TRANSLATE_NOOP("Campaign", "Tiles slide out from the middle, to the left and the right.")},
    Entry{"21-fish", QT_TRANSLATE_NOOP("Campaign", "Fish"),
          QT_TRANSLATE_NOOP("Campaign", "Tiles slide in from the top and the bottom, toward the middle.")},
    Entry{"22-hourglass", QT_TRANSLATE_NOOP("Campaign", "Hourglass"),
          QT_TRANSLATE_NOOP("Campaign", "Tiles slide out from the middle, to the top and the bottom.")},
    Entry{"23-umbrella", QT_TRANSLATE_NOOP("Campaign", "Umbrella")},
    Entry{"24-key", QT_TRANSLATE_NOOP("Campaign", "Key")},
    Entry{"25-rainbow", QT_TRANSLATE_NOOP("Campaign", "Rainbow"),
          QT_TRANSLATE_NOOP("Campaign", "The border is closed, so no link may run round the outside.")},
    Entry{"26-snail", QT_TRANSLATE_NOOP("Campaign", "Snail"),
          QT_TRANSLATE_NOOP("Campaign", "Here a link may have four segments, but the border stays closed.")},
    Entry{"27-anchor", QT_TRANSLATE_NOOP("Campaign", "Anchor"),
          QT_TRANSLATE_NOOP("Campaign", "Here a link may have only two segments: one corner.")},
    Entry{"28-maze", QT_TRANSLATE_NOOP("Campaign", "Maze"),
          QT_TRANSLATE_NOOP("Campaign",
                            "Here a link may have any number of segments, if only it finds a way.")},
    Entry{"29-quilt", QT_TRANSLATE_NOOP("Campaign", "Quilt"),
          QT_TRANSLATE_NOOP("Campaign", "Here a link must be one straight line.")},
    Entry{"30-crab", QT_TRANSLATE_NOOP("Campaign", "Crab")},
    Entry{"31-rocket", QT_TRANSLATE_NOOP("Campaign", "Rocket"),
          QT_TRANSLATE_NOOP("Campaign", "The tiles float up again.")},
    Entry{"32-owl", QT_TRANSLATE_NOOP("Campaign", "Owl")},
    Entry{"33-crown", QT_TRANSLATE_NOOP("Campaign", "Crown"),
          QT_TRANSLATE_NOOP("Campaign", "The border is closed again.")},
    Entry{"34-whale", QT_TRANSLATE_NOOP("Campaign", "Whale"),
          QT_TRANSLATE_NOOP("Campaign", "Only two segments again: one corner at most.")},
    Entry{"35-castle", QT_TRANSLATE_NOOP("Campaign", "Castle"),
          QT_TRANSLATE_NOOP("Campaign", "Tiles fall down, and the border is closed.")},
    Entry{"36-knight", QT_TRANSLATE_NOOP("Campaign", "Knight"),
          QT_TRANSLATE_NOOP("Campaign",
                            "The last level is the hardest, and its border is closed: look well ahead.")},
};

constexpr std::array chapters{
    QT_TRANSLATE_NOOP("Campaign", "First steps"),   QT_TRANSLATE_NOOP("Campaign", "In the garden"),
    QT_TRANSLATE_NOOP("Campaign", "Ups and downs"), QT_TRANSLATE_NOOP("Campaign", "Push and pull"),
    QT_TRANSLATE_NOOP("Campaign", "House rules"),   QT_TRANSLATE_NOOP("Campaign", "The summit"),
};

static_assert(entries.size() == chapters.size() * levelsInChapter);

QString translated(const char* text) {
    return QCoreApplication::translate("Campaign", text);
}

} // namespace

int levelCount() {
    return static_cast<int>(entries.size());
}

Level levelAt(int index) {
    const Entry& entry = entries.at(index);
    const QResource file(u":/levels/%1.linkup"_s.arg(QLatin1StringView(entry.id)));
    return {entry.id, levelTitle(index), translated(entry.tip), readBoard(file.uncompressedData()).board};
}

std::optional<int> levelOf(const Origin& origin) {
    const auto entry = std::ranges::find(entries, origin.id, &Entry::id);
    if (origin.kind != Origin::Kind::Level || entry == entries.end()) {
        return std::nullopt;
    }
    return static_cast<int>(entry - entries.begin());
}

QString levelTitle(int index) {
    return translated(entries.at(index).title);
}

QString numberedLevelTitle(int index) {
    return QCoreApplication::translate("Campaign", "Level %1: %2").arg(index + 1).arg(levelTitle(index));
}

QString chapterTitle(int chapter) {
    return translated(chapters.at(chapter));
}

CampaignProgress campaignProgress(const Records& records) {
    std::vector<int> stars(entries.size());
    std::ranges::transform(entries, stars.begin(), [&](const Entry& entry) {
        return records.starsFor({Origin::Kind::Level, entry.id});
    });
    return CampaignProgress(std::move(stars));
}

} // namespace linkleap
