#include "formats/level_files.h"

#include "formats/document.h"
#include "formats/text/files.h"

#include <QFileInfo>

namespace linkleap {

LevelFiles readLevelFiles(const QStringList& paths) {
    LevelFiles read;
    for (const QString& path : paths) {
        try {
            Document document = readDocument(readFile(path));
            if (auto* pack = std::get_if<Pack>(&document)) {
                std::ranges::move(pack->levels, std::back_inserter(read.levels));
            } else if (auto* file = std::get_if<BoardFile>(&document);
                       file != nullptr && file->guesses.empty() && file->board.tileCount() > 0) {
                if (file->board.name.empty()) {
                    file->board.name = tidyLabel(QFileInfo(path).completeBaseName());
                }
                read.levels.push_back({std::move(file->board)});
            } else {
                throw InputError(0, QCoreApplication::translate(
                                        "FileText", "open it in Design first, to see how it reads"));
            }
        } catch (const InputError& error) {
            read.failures += error.describe(QFileInfo(path).fileName());
        }
    }
    return read;
}

} // namespace linkleap
