#pragma once

#include "linkup/session/tally.h"
#include "linkup/ways/way_table.h"
#include "solver/route.h"

#include <memory>

namespace linkleap {

struct Record;
struct SavedGame;

/// A move that a way made by itself. It has a link if the change is that one pair went.
struct WayMove {
    std::optional<Route> link{};
};

/// The way in which one game is played. Free play, the daily board and a level need only their origin and
/// their row of `wayTable`. A way with state of its own is a subclass.
class Way {
public:
    explicit Way(Origin origin = {}) : origin_(std::move(origin)) {}
    virtual ~Way() = default;
    virtual std::unique_ptr<Way> clone() const { return std::make_unique<Way>(*this); }

    const Origin& origin() const { return origin_; }
    const WayRules& rules() const { return rulesOf(origin_.kind); }
    /// Null if it is another way.
    template <class Subclass>
    const Subclass* as() const {
        return dynamic_cast<const Subclass*>(this);
    }

    /// The game began on an earlier board than this one.
    virtual bool hasEarlierBoards() const { return false; }
    /// Another board follows when this one is over.
    virtual bool hasLaterBoards() const { return rules().afterWin == AfterWin::NextBoard; }
    /// It holds play of its own, which a fresh deal would lose.
    virtual bool isBegun() const { return hasEarlierBoards(); }
    /// The game is over, whatever is left on the board.
    virtual bool isDecided() const { return false; }
    /// Goes back to how it stood before the first move.
    virtual void restart() {}
    /// Catches up with the game's clock.
    virtual std::optional<WayMove> follow(Milliseconds /*elapsed*/) { return std::nullopt; }
    /// Called after every change of position. Nothing unless a pair scored.
    virtual std::optional<Reward> score(Tally& tally, int tilesLeft) { return tally.notePair(tilesLeft); }
    /// The player has tried a pair that they should have known would not go. True if that changed the way.
    virtual bool noteMiss(Milliseconds /*elapsed*/) { return false; }
    /// What a game that has just been won or lost adds to the records, if anything.
    virtual std::optional<Record> resultOf(const SavedGame& saved, const std::string& today) const;

private:
    Origin origin_;
};

/// Holds any Way as a value, so a copy of a game has its own.
class AnyWay {
public:
    AnyWay(const Way& way = Way()) : way_(way.clone()) {}
    AnyWay(const AnyWay& other) : AnyWay(*other) {}
    AnyWay& operator=(const AnyWay& other) { return *this = AnyWay(other); }
    AnyWay(AnyWay&&) = default;
    AnyWay& operator=(AnyWay&&) = default;

    const Way& operator*() const { return *way_; }
    const Way* operator->() const { return way_.get(); }
    Way& operator*() { return *way_; }
    Way* operator->() { return way_.get(); }

private:
    std::unique_ptr<Way> way_;
};

} // namespace linkleap
