#pragma once

#include "linkup/rules/board.h"
#include "shell/background.h"

#include <QStringList>

namespace linkleap {

/// Reads the user's saved boards off the GUI thread, one after another, so that a list fills as it goes.
class MyBoardsReader {
public:
    struct Reading {
        /// One with no name has its file's.
        std::optional<Board> board{};
        /// Why there is no board.
        QString problem{};
    };
    using Receiver = std::function<void(Reading)>;

    explicit MyBoardsReader(Background& background) : background_(background) {}

    /// It replaces the request before it.
    void read(QStringList paths, const Receiver& receiver);
    void cancel() { reading_.cancel(); }

private:
    Background& background_;
    Question reading_;
};

} // namespace linkleap
