#include "designer/design_files.h"

#include "board/board_library.h"
#include "design/census.h"
#include "design/editing.h"
#include "designer/board_picture.h"
#include "formats/board_file.h"
#include "formats/files.h"
#include "formats/judge_file.h"
#include "shell/mode.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView recoverySuffix("design");

/// The recovery file is a board file, under a comment that names the file it belongs to.
constexpr QByteArrayView pathComment = "// file: ";

QByteArray writeRecovery(const Board& board, const QString& path) {
    return pathComment.toByteArray() + path.toUtf8().toPercentEncoding("/ :") + '\n' + writeBoard(board);
}

bool fileHolds(const QString& path, const Board& board) {
    try {
        return !path.isEmpty() && writeBoard(readBoard(readFile(path)).board) == writeBoard(board);
    } catch (const InputError&) {
        return false;
    }
}

QString fileNameFor(const QString& title) {
    static const QRegularExpression unsafe(uR"([\\/:*?"<>|\s]+|^\.+)"_s);
    return title.left(60).replace(unsafe, u" "_s).trimmed();
}

} // namespace

DesignFiles::DesignFiles(DesignDocument& document, QWidget* owner)
    : QObject(&document), document_(document), owner_(owner), autosave_(new Autosave(recoverySuffix, owner)) {
}

bool DesignFiles::hasWorkToRecover() {
    return Autosave::isWaiting(recoverySuffix);
}

bool DesignFiles::recover() {
    const bool recovered = autosave_->restore([this](const QByteArray& bytes) {
        const QByteArray firstLine = bytes.left(bytes.indexOf('\n'));
        const QByteArray path =
            firstLine.startsWith(pathComment) ? firstLine.mid(pathComment.size()) : QByteArray();
        document_.replace(readBoard(bytes).board, QString::fromUtf8(QByteArray::fromPercentEncoding(path)));
        if (!fileHolds(document_.path(), document_.board())) {
            document_.markUnsaved();
        }
    });
    connect(&document_, &DesignDocument::changed, this, &DesignFiles::keepForRecovery);
    return recovered;
}

void DesignFiles::keepForRecovery() {
    if (!document_.isModified()) {
        autosave_->discard();
        return;
    }
    autosave_->store(
        [board = document_.snapshot(), path = document_.path()] { return writeRecovery(*board, path); });
}

bool DesignFiles::handOver() {
    const bool isUntouched = !document_.isModified() && isBlank(document_.board());
    return isUntouched || autosave_->storeNow(writeRecovery(document_.board(), document_.path()));
}

QString DesignFiles::title() const {
    const QString& path = document_.path().isEmpty() ? source_ : document_.path();
    if (!document_.board().name.empty()) {
        return QString::fromStdString(document_.board().name);
    }
    return path.isEmpty() ? tr("Untitled board") : QFileInfo(path).completeBaseName();
}

QString DesignFiles::askForPath(const QString& caption, const QString& folder, const QString& filter,
                                const QString& suffix) {
    QFileDialog dialog(owner_, caption, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    const QString name = fileNameFor(title());
    dialog.selectFile((name.isEmpty() ? tr("Untitled board") : name) + u'.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool DesignFiles::write(const QString& path, const QByteArray& content) {
    const auto failure = writeFile(path, content);
    if (failure) {
        showProblem(owner_, tr("The file could not be saved. Your design is still here."),
                    QDir::toNativeSeparators(path) + u": "_s + *failure);
    }
    return !failure;
}

bool DesignFiles::saveTo(const QString& path) {
    const QByteArray content = writeBoard(document_.board());
    if (content.size() > largestFile) {
        showProblem(owner_, tr("The file could not be saved. Your design is still here."),
                    tr("A board file is at most %1 MB. Use shorter labels.").arg(largestFile >> 20));
        return false;
    }
    if (!write(path, content)) {
        return false;
    }
    document_.markSaved(path);
    addToMyBoards(path);
    emit saved(path);
    emit noticed(tr("Saved as %1. It is under My boards in New Game.").arg(QFileInfo(path).fileName()));
    return true;
}

bool DesignFiles::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool DesignFiles::saveAs() {
    const QString folder =
        document_.path().isEmpty() ? myBoardsFolder() : QFileInfo(document_.path()).absolutePath();
    QDir().mkpath(folder);
    const QString path = askForPath(tr("Save Board"), folder, tr("Linkleap boards (*.linkup)"), u"linkup"_s);
    return !path.isEmpty() && saveTo(path);
}

bool DesignFiles::mayDropChanges() {
    if (!document_.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"),
                    tr("Save your changes to %1?").arg(excerpt(title())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, owner_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int choice = box.exec();
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

bool DesignFiles::prepareToClose() {
    if (!mayDropChanges()) {
        return false;
    }
    autosave_->discard();
    autosave_->waitForWrites();
    return true;
}

void DesignFiles::exportPicture() {
    const QString path =
        askForPath(tr("Save Picture"), QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                   tr("PNG pictures (*.png)"), u"png"_s);
    if (!path.isEmpty() && write(path, writeBoardPicture(document_.board()))) {
        emit noticed(
            tr("Saved %1. Opening the picture in Linkleap gives the board.").arg(QFileInfo(path).fileName()));
    }
}

void DesignFiles::exportJudgeInput(std::optional<Pair> firstPair) {
    const QString path = askForPath(tr("Export as POJ 1101 Input"),
                                    QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                                    tr("Judge inputs (*.in *.txt)"), u"in"_s);
    const Board& board = document_.board();
    std::vector<Pair> pairs = successiveTwins(board);
    if (firstPair) {
        pairs.insert(pairs.begin(), *firstPair);
    }
    if (!path.isEmpty() && write(path, writeJudgeInput(board, pairs))) {
        emit noticed(tr("Exported %1. The format has no faces or rules, and walls become tiles.")
                         .arg(QFileInfo(path).fileName()));
    }
}

} // namespace linkleap
