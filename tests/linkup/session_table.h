#pragma once

#include "linkup/session/game_setup.h"
#include "linkup/session/session.h"
#include "support/manual_clock.h"
#include "support/plain_linkup.h"

namespace linkleap {

/// A session and its player, who runs the searches that the window would and keeps the records.
struct Table {
    ManualClock time;
    Records records;
    std::vector<PairRuling::Kind> refusals;
    std::vector<news::Any> heard;
    Session session{time.clock, [this](const news::Any& news) {
                        heard.push_back(news);
                        if (const auto* note = std::get_if<news::Noted>(&news)) {
                            records.enter(note->entry);
                        } else if (const auto* refusal = std::get_if<news::PairRefused>(&news)) {
                            refusals.push_back(refusal->ruling.kind);
                        }
                    }};

    Table() {
        session.setRecall([this](Fingerprint deal) { return records.noteOn(deal, time.date); });
    }
    Table(const Board& board, Pace pace) : Table() { open(freshGame({.board = board}, pace)); }

    void open(SavedGame saved) {
        session.start(std::move(saved));
        session.setPaused(false);
    }
    template <class News>
    std::vector<News> all() const {
        std::vector<News> found;
        for (const news::Any& news : heard) {
            if (const auto* one = std::get_if<News>(&news)) {
                found.push_back(*one);
            }
        }
        return found;
    }
    void click(Point cell) { session.pick(*session.game().tileAt(cell)); }
    void take(Pair pair, Milliseconds after = {}) {
        time.time += after;
        click(pair.first);
        click(pair.second);
    }
    /// In a row of twins.
    void takePair(Coord number, Milliseconds after = {}) {
        take({{2 * number - 1, 1}, {2 * number, 1}}, after);
    }
    void decide() {
        Effort effort;
        session.learn(solveBoard(session.game().board(), effort));
    }
    void shuffle() {
        Effort effort;
        session.shuffle(reshuffle(session.game().board(), 1, effort));
    }
    void win(Milliseconds eachPair) {
        if (session.verdict() == Verdict::Undecided) {
            decide();
        }
        const auto line = session.outlook().winningMovesAt(session.game().step());
        for (const Pair pair : std::vector(line.begin(), line.end())) {
            take(pair, eachPair);
        }
    }
    const Record& onlyRecord() const { return records.all().at(0); }
};

inline Board rowOfTwins(int pairs) {
    Board board(2 * pairs, 1);
    for (const Point cell : board.bounds()) {
        board.set(cell, Cell::tile(board.lookFor(std::to_string((cell.x + 1) / 2))));
    }
    return board;
}

/// Taking the two A tiles at the top left loses, as it leaves the other two crossed with B.
inline Board trapBoard() {
    return plain::boardOf("A A A B C C / . . B A D D");
}

inline SavedGame dealtGame(const DealRequest& request, Pace pace = Pace::Classic, Origin origin = {}) {
    Effort effort;
    return freshGame(request, dealBoard(request, effort), pace, Way(std::move(origin)));
}

} // namespace linkleap
