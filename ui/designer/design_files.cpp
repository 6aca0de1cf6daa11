#include "designer/design_files.h"

#include "design/analysis.h"
#include "design/editing.h"
#include "design/word_list.h"
#include "designer/packs/board_picture.h"
#include "formats/judge/judge_file.h"
#include "formats/own/board_comments.h"
#include "formats/own/board_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "linkup/rules/shared_board.h"
#include "store/file_lists.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView recoverySuffix("design");
constexpr QLatin1StringView lastOpenSuffix("lastdesign");

/// The recovery file is a board file, under a comment that names the file it belongs to.
constexpr QByteArrayView pathComment = "// file: ";

QByteArray writeRecovery(const Board& board, const QString& path) {
    return pathComment.toByteArray() + path.toUtf8().toPercentEncoding("/ :") + '\n' + writeBoard(board);
}

QString pathInRecovery(const QByteArray& bytes) {
    const QByteArray firstLine = bytes.left(bytes.indexOf('\n'));
    return firstLine.startsWith(pathComment)
               ? QString::fromUtf8(QByteArray::fromPercentEncoding(firstLine.mid(pathComment.size())))
               : QString();
}

/// Nothing unless the file is there, and is still a board in the standard form.
std::optional<Board> boardSavedAt(const QString& path) {
    try {
        BoardFile file = path.isEmpty() ? BoardFile() : readBoard(readFile(path));
        return file.format == Format::Board ? std::optional(std::move(file.board)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QByteArray writeBoardWithCommentsAt(const QString& path, const Board& board) {
    try {
        return path.isEmpty() ? writeBoard(board) : withCommentsOf(readFile(path), writeBoard(board));
    } catch (const InputError&) {
        return writeBoard(board); // the user agreed to replace a file that cannot be read
    }
}

} // namespace

DesignFiles::DesignFiles(DesignDocument& document, QWidget* owner)
    : QObject(&document), document_(document), owner_(owner), autosave_(recoverySuffix),
      lastOpen_(lastOpenSuffix),
      saver_(owner, tr("The file could not be saved. Your design is still here.")) {}

bool DesignFiles::hasWorkToRecover() {
    return !Autosave::waiting(recoverySuffix).isEmpty();
}

bool DesignFiles::isSlowToRecover() {
    return Autosave::isLarge(Autosave::waiting(hasWorkToRecover() ? recoverySuffix : lastOpenSuffix));
}

bool DesignFiles::recover() {
    const auto recoverUnsaved = [this](const QByteArray& bytes) {
        document_.replace(readBoard(bytes).board, pathInRecovery(bytes));
        if (boardSavedAt(document_.path()) != document_.board()) {
            document_.markUnsaved();
        }
    };
    const bool recovered = autosave_.restore(recoverUnsaved) ||
                           lastOpen_.restore([this](const QByteArray& bytes) { reopenLast(bytes); });
    isUnseen_ = recovered && document_.isModified();
    connect(&document_, &DesignDocument::changed, this, &DesignFiles::keepForRecovery);
    return recovered;
}

// The file wins over the stored copy, since it may have been edited since. If it has gone, the copy opens
// untitled.
void DesignFiles::reopenLast(const QByteArray& stored) {
    const QString path = pathInRecovery(stored);
    const std::optional<Board> saved = boardSavedAt(path);
    source_ = path;
    document_.replace(saved ? *saved : readBoard(stored).board, saved ? path : QString());
}

void DesignFiles::keepForNextStart() {
    autosave_.leaveForNextStart();
    isUnseen_ = false;
}

void DesignFiles::keepForRecovery() {
    const bool isUnsaved = document_.isModified();
    (isUnsaved ? autosave_ : lastOpen_).store([board = document_.snapshot(), path = document_.path()] {
        return writeRecovery(*board, path);
    });
    (isUnsaved ? lastOpen_ : autosave_).discard();
}

bool DesignFiles::prepareToReopen() {
    keepForRecovery();
    return saver_.finish();
}

QString DesignFiles::title() const {
    const QString& path = document_.path().isEmpty() ? source_ : document_.path();
    if (!document_.board().name.empty()) {
        return QString::fromStdString(document_.board().name);
    }
    return path.isEmpty() ? tr("Untitled board") : QFileInfo(path).completeBaseName();
}

QString DesignFiles::askForPath(FileSaver::Prompt prompt) {
    prompt.name = title();
    return saver_.askWhere(prompt);
}

void DesignFiles::saveTo(const QString& path) {
    const DesignDocument::Snapshot board = document_.snapshot();
    saver_.save(
        path,
        [board, commented = QFile::exists(path) ? path : document_.path()] {
            return writeBoardWithCommentsAt(commented, *board);
        },
        [this, path, board] {
            document_.markSaved(path, board);
            addToMyBoards(path);
            emit saved(path);
            emit noticed(
                tr("Saved as %1. It is under My boards in New Game.").arg(QFileInfo(path).fileName()));
        });
}

// The user chooses again if the file has another word list, or if its comments could not be read and kept.
bool DesignFiles::save() {
    const std::optional<Board> saved = boardSavedAt(document_.path());
    if (saved ? holdsAnotherList(document_.board(), *saved)
              : document_.path().isEmpty() || QFile::exists(document_.path())) {
        return saveAs();
    }
    saveTo(document_.path());
    return true;
}

bool DesignFiles::saveAs() {
    const QString folder =
        document_.path().isEmpty() ? myBoardsFolder() : QFileInfo(document_.path()).absolutePath();
    QDir().mkpath(folder);
    const QString path =
        askForPath({tr("Save Board"), tr("Linkleap boards (*.linkup)"), u"linkup"_s, folder});
    if (!path.isEmpty()) {
        saveTo(path);
    }
    return !path.isEmpty();
}

bool DesignFiles::mayDropChanges() {
    if (!saver_.finish()) {
        return false;
    }
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"),
                    tr("Save your changes to %1?").arg(excerpt(title())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, owner_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int choice = box.exec();
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save() && saver_.finish());
}

bool DesignFiles::prepareToClose() {
    if (!mayDropChanges()) {
        return false;
    }
    // Changes that were discarded stay so: what comes back is the file as it was saved.
    const std::optional<Board> kept =
        document_.isModified() ? boardSavedAt(document_.path()) : document_.board();
    if (kept) {
        lastOpen_.store([board = *kept, path = document_.path()] { return writeRecovery(board, path); });
    } else {
        lastOpen_.discard();
    }
    autosave_.discard();
    return true;
}

void DesignFiles::exportTo(const QString& path, std::function<QByteArray()> content, const QString& notice) {
    if (!path.isEmpty()) {
        saver_.save(path, std::move(content),
                    [this, text = notice.arg(QFileInfo(path).fileName())] { emit noticed(text); });
    }
}

QString DesignFiles::tooLargeForCode() {
    return tr(
        "This board is too large for a one-line code. Share can save a copy to send, with its pictures.");
}

void DesignFiles::copyShareCode() {
    if (const std::optional<QString> code = writeShortShareCode(document_.board())) {
        QGuiApplication::clipboard()->setText(*code);
        emit noticed(tr("The share code is on the clipboard. Paste it into a message."));
    } else {
        emit failed(tooLargeForCode());
    }
}

void DesignFiles::exportBoard() {
    exportTo(
        askForPath({tr("Save a Copy to Send"), tr("Linkleap boards (*.linkup)"), u"linkup"_s,
                    QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}),
        [board = document_.snapshot()] { return writeBoard(asShared(*board)); },
        tr("Saved as %1. That one file is all that a friend needs."));
}

void DesignFiles::exportPicture() {
    const QString code = writeShareCode(document_.board());
    if (code.isEmpty()) {
        emit failed(tr("This board is too large for a picture to carry. Share can save a copy to send."));
        return;
    }
    // Tiles are drawn from pixmaps, which belong to the GUI thread.
    exportTo(
        askForPath({tr("Save Picture"), tr("PNG pictures (*.png)"), u"png"_s,
                    QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)}),
        [code, picture = drawBoardPicture(document_.board())] { return writeBoardPicture(code, picture); },
        tr("Saved %1. Opening the picture in Linkleap gives the board."));
}

void DesignFiles::exportJudgeInput(std::optional<Pair> firstPair) {
    const auto write = [board = document_.snapshot(), firstPair] {
        std::vector<Pair> pairs = successiveTwins(*board);
        if (firstPair) {
            pairs.insert(pairs.begin(), *firstPair);
        }
        return writeJudgeInput(*board, pairs);
    };
    exportTo(askForPath({tr("Export as POJ 1101 Input"), tr("Judge inputs (*.in *.txt)"), u"in"_s,
                         QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}),
             write,
             std::max(document_.board().width(), document_.board().height()) > longestSideForPoj
                 ? tr("Exported %2, but the judge takes boards of at most %1 × %1.").arg(longestSideForPoj)
                 : tr("Exported %1. The format has no faces or rules, and walls become tiles."));
}

} // namespace linkleap
