#pragma once

#include "linkup/solve/winnability.h"

#include <QCoreApplication>

namespace linkleap {

/// What is printed of one board. Its texts are plain, and may be empty.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Board board;
    QString title{};
    QString tip{};
    /// The pack's title and author, and the board's place in it.
    QString footer{};
    Verdict verdict = Verdict::Undecided;
    /// When winnable, by cell: the turn, from 1, at which the tile that starts there goes.
    std::vector<int> turns{};

    /// Deals the `?` tiles and works out the answer. It searches, so it is not for the GUI thread.
    void solve(std::uint64_t seed, const std::stop_token& stop);

    /// One sentence.
    QString rules() const;
    /// A sentence each for ice and locks, if the board has them.
    QString marksNote() const;
    /// How to read the answer key, or why there is none.
    QString keyNote() const;

private:
    QString pairWords() const;
    QString fallWords() const;
};

} // namespace linkleap
