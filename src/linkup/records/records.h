#pragma once

#include "linkup/rules/marks.h"
#include "linkup/session/saved_game.h"

#include <functional>

namespace linkleap {

/// The games whose results are compared with one another.
struct Category {
    Origin origin;
    Pace pace = Pace::Classic;
    int width = 0;
    int height = 0;
    std::string name{};
    Rules rules{};

    // These four are only for `Ranking::ByBoard`, and are zero in the results of release 1.0.
    int faces = 0;
    std::optional<Difficulty> difficulty{};
    /// Some twins look different, as words and their translations do.
    bool unlikePairs = false;
    /// Zero for a dealt, full rectangle. Otherwise of the shape, or of the board if it was not dealt.
    Fingerprint layout = 0;
    /// For any ranking but `ByRun`.
    Specials specials{};

    static Category of(const SavedGame& saved);
    Ranking ranking() const { return rulesOf(origin.kind).ranking; }
    friend auto operator<=>(const Category&, const Category&) = default;
};

/// The result of a won game, or of an arcade run so far.
struct Record {
    /// Counting stops here.
    static constexpr int mostWins = 10'000'000;

    Category category;
    bool helped = false;
    Milliseconds time{};
    int score = 0;
    int stars = 0;
    /// Its own, and those of results that are no longer kept.
    int wins = 1;
    /// As 2026-12-31.
    std::string date{};
    /// The deal's fingerprint, or in the arcade the run's seed. Zero in the results of release 1.0.
    Fingerprint deal = 0;
    int attempt = 1;
    /// The boards that an arcade run cleared.
    int boards = 0;
    /// On a word board: the wrong pairs that were tried, and the right pairs of their tiles.
    std::optional<int> misses{};
    std::vector<ListedPair> missed{};

    static Record of(const SavedGame& saved, std::string date);
    /// By score in a time attack, and otherwise by time.
    bool beats(const Record& other) const;

    friend bool operator==(const Record&, const Record&) = default;
};

/// A game's first move, which makes it count as played.
struct GamesPlayed {
    Category category;
    int count = 1;

    friend bool operator==(const GamesPlayed&, const GamesPlayed&) = default;
};

/// What is remembered of a deal, whichever way the player comes back to it.
struct DealNote {
    /// Days for which a note lasts. If help marked a deal for ever, one hint would cost a level's stars for
    /// ever.
    static constexpr int days = 7;

    Fingerprint deal = 0;
    int attempts = 0;
    /// When it was last played or helped, and when it was last helped, if it was. As 2026-12-31.
    std::string date{};
    std::string helpedOn{};

    friend bool operator==(const DealNote&, const DealNote&) = default;
};

/// Anything that goes into the records. Windows that share a file each add their own entries to it.
using RecordEntry = std::variant<Record, GamesPlayed, DealNote>;

/// Where a new result came among those of its kind.
struct Placing {
    /// From 1, or zero outside the top ten.
    int rank = 0;
    /// It beat the best result that there was. The first result of its kind beats none.
    bool isNewBest = false;
};

/// All that is known of one kind of game. A kind is a category, except that the daily boards of one weekday
/// make one kind, whose origin's id is the weekday's number, from "1" for Monday.
struct Standing {
    static constexpr std::size_t places = 10;
    static constexpr std::size_t longestHistory = 50;

    Category kind;
    /// Release 1.0 counted only wins, so its games are counted as played once for each.
    int played = 0;
    int won = 0;
    /// Oldest first.
    std::vector<Record> results{};

    /// Best first. A deal takes one place, however often it was won, unless its kind has no other deal.
    std::vector<Record> topTen(bool helped) const;
    /// The latest results, oldest first.
    std::vector<Record> history() const;
};

class Records {
public:
    /// The results that are in a top ten or a history: in order of category, and then oldest first.
    const std::vector<Record>& all() const { return records_; }
    const std::map<Category, int>& gamesPlayed() const { return played_; }
    const std::map<Fingerprint, DealNote>& dealNotes() const { return notes_; }

    /// An arcade result replaces the earlier one of its run.
    Placing add(const Record& result);
    void enter(const RecordEntry& entry);

    static Category kindOf(Category category);
    /// Of the categories that are `wanted`, or of all.
    std::vector<Standing> standings(const std::function<bool(const Category&)>& wanted = {}) const;
    Standing standingOf(const Category& category) const;
    /// The most stars earned on a level or a daily board: zero if it has not been won.
    int starsFor(const Origin& origin) const;
    /// Those of these kinds of special tile that no game has been won with.
    Specials notYetMet(Specials kinds) const;
    /// Without what has lapsed by that date.
    DealNote noteOn(Fingerprint deal, const std::string& today) const;

    /// Adds a stored entry as it is, and drops no other.
    void restore(const RecordEntry& entry);

    friend bool operator==(const Records&, const Records&) = default;

private:
    void insert(const Record& result);
    /// Drops the results that are in neither a top ten nor the history.
    void thin(const Category& category);

    std::vector<Record> records_;
    std::map<Category, int> played_;
    std::map<Fingerprint, DealNote> notes_;
};

} // namespace linkleap
