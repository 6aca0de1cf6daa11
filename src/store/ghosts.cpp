#include "store/ghosts.h"

#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "linkup/ways/race.h"
#include "store/store.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString ghostPath(Fingerprint deal) {
    return Store::current().path(u"runs/%1.linkgame"_s.arg(deal));
}

/// Those without help come first.
std::vector<Record> bothTopTens(const Standing& standing) {
    std::vector<Record> results = standing.topTen(false);
    std::ranges::move(standing.topTen(true), std::back_inserter(results));
    return results;
}

} // namespace

bool hasGhost(Fingerprint deal) {
    return QFile::exists(ghostPath(deal));
}

std::optional<SavedGame> readGhost(Fingerprint deal) {
    std::optional<SavedGame> ghost;
    Store::current().read(
        ghostPath(deal), contentOnDisk(ghostPath(deal)),
        [&](const QByteArray& bytes) { ghost = readGame(bytes); },
        QCoreApplication::translate("Ghosts", "A ghost could not be read. Its file has been kept."));
    return ghost;
}

std::vector<Record> resultsWithGhosts(const Records& records) {
    std::vector<Record> results;
    for (const Standing& standing : records.standings()) {
        const std::vector<Record> best = bothTopTens(standing);
        if (const auto found = std::ranges::find_if(best, hasGhost, &Record::deal); found != best.end()) {
            results.push_back(*found);
        }
    }
    std::ranges::stable_sort(results, std::greater(), &Record::date);
    return results;
}

// The result is stored apart, so a run that cannot be written costs only its ghost.
void keepGhost(const SavedGame& run) {
    const Fingerprint deal = fingerprintOf(run.game.start());
    if (const auto known = readGhost(deal); known ? isBetterRun(run, *known) : !hasGhost(deal)) {
        std::ignore = writeFileAndFolder(ghostPath(deal), writeGame(run));
    }
}

std::set<Fingerprint> rankedDeals(const Records& records) {
    std::set<Fingerprint> deals;
    for (const Standing& standing : records.standings()) {
        for (const Record& result : bothTopTens(standing)) {
            deals.insert(result.deal);
        }
    }
    return deals;
}

void dropGhost(Fingerprint deal) {
    QFile::remove(ghostPath(deal));
}

} // namespace linkleap
