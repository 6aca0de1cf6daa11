#include "play/dialogs/my_boards_reader.h"

#include "formats/own/board_file.h"
#include "formats/text/files.h"

#include <QFileInfo>

namespace linkleap {

void MyBoardsReader::read(QStringList paths, const Receiver& receiver) {
    cancel();
    if (paths.isEmpty()) {
        return;
    }
    const QString path = paths.takeFirst();
    reading_ = background_.ask(
        [path](const std::stop_token& /*stop*/) -> Reading {
            try {
                Board board = readBoard(readFile(path)).board;
                if (board.name.empty()) {
                    board.name = tidyLabel(QFileInfo(path).completeBaseName());
                }
                return {std::move(board)};
            } catch (const InputError& error) {
                return {.problem = error.describe(QFileInfo(path).fileName())};
            }
        },
        [this, paths, receiver](Reading reading) {
            receiver(std::move(reading));
            read(paths, receiver);
        });
}

} // namespace linkleap
