#pragma once

#include "linkup/session/saved_game.h"

namespace linkleap {

/// The games whose results are compared with one another.
struct Category {
    Origin origin;
    Pace pace = Pace::Classic;
    int width = 0;
    int height = 0;
    std::string name{};
    Rules rules{};

    static Category of(const SavedGame& saved);
    friend auto operator<=>(const Category&, const Category&) = default;
};

/// The best result of a category, with help or without.
struct Record {
    /// Counting stops here.
    static constexpr int mostWins = 10'000'000;

    Category category;
    bool helped = false;
    Milliseconds time{};
    int score = 0;
    int stars = 0;
    int wins = 1;
    /// As 2026-12-31.
    std::string date{};

    /// The result of a won game.
    static Record of(const SavedGame& saved, std::string date);
    /// By score in a time attack, and otherwise by time.
    bool beats(const Record& other) const;

    friend bool operator==(const Record&, const Record&) = default;
};

class Records {
public:
    /// In order of category, the unhelped first.
    const std::vector<Record>& all() const { return records_; }

    /// Counts the result's wins, and keeps it if it is the best of its kind. True if it beat an earlier one.
    bool add(const Record& result);

    /// The most stars earned on a level or a daily board: zero if it has not been won.
    int starsFor(const Origin& origin) const;

private:
    std::vector<Record> records_;
};

} // namespace linkleap
