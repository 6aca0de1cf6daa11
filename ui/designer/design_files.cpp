#include "designer/design_files.h"

#include "design/analysis.h"
#include "design/editing.h"
#include "design/word_list.h"
#include "designer/packs/board_picture.h"
#include "formats/judge/judge_file.h"
#include "formats/own/board_comments.h"
#include "formats/own/board_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/share_code.h"
#include "formats/page/page_file.h"
#include "formats/text/files.h"
#include "linkup/rules/shared_board.h"
#include "store/file_lists.h"
#include "store/stored_design.h"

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
        const StoredDesign stored = StoredDesign::read(bytes);
        document_.replace(stored.design, stored.path);
        if (designSavedAt(stored.path) != stored.design) {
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
    const auto [design, path] = StoredDesign::read(stored);
    const std::optional<Design> saved = designSavedAt(path);
    source_ = path;
    document_.replace(saved.value_or(design), saved ? path : QString());
}

bool DesignFiles::recoverSeparatePack(const std::function<bool(Pack)>& open) {
    constexpr QLatin1StringView suffix("linkpack");
    if (Autosave::waiting(suffix).isEmpty()) {
        return false;
    }
    Autosave separate(suffix);
    Pack pack;
    if (!separate.restore([&](const QByteArray& bytes) { pack = readPack(bytes); })) {
        return false;
    }
    if (open(std::move(pack))) {
        separate.discard();
    }
    return true;
}

void DesignFiles::keepForNextStart() {
    autosave_.leaveForNextStart();
    isUnseen_ = false;
}

void DesignFiles::keepForRecovery() {
    const bool isUnsaved = document_.isModified();
    (isUnsaved ? autosave_ : lastOpen_).store([stored = StoredDesign{document_.design(), document_.path()}] {
        return stored.write();
    });
    (isUnsaved ? lastOpen_ : autosave_).discard();
}

bool DesignFiles::prepareToReopen() {
    keepForRecovery();
    return saver_.finish();
}

QString DesignFiles::title() const {
    const QString& path = document_.path().isEmpty() ? source_ : document_.path();
    const std::string& name = document_.isPack() ? document_.design().pack->title : document_.board().name;
    if (!name.empty()) {
        return QString::fromStdString(name);
    }
    return !path.isEmpty()      ? QFileInfo(path).completeBaseName()
           : document_.isPack() ? tr("Untitled pack")
                                : tr("Untitled board");
}

QString DesignFiles::askForPath(FileSaver::Prompt prompt) {
    prompt.name = title();
    return saver_.askWhere(prompt);
}

QString DesignFiles::askForOwnPath(const QString& caption, const QString& folder) {
    return document_.isPack()
               ? askForPath({caption, tr("Linkleap packs (*.linkpack)"), u"linkpack"_s, folder})
               : askForPath({caption, tr("Linkleap boards (*.linkup)"), u"linkup"_s, folder});
}

bool DesignFiles::requireTilesOnEveryLevel() {
    const std::optional<int> empty =
        document_.isPack() ? document_.design().firstLevelWithoutTiles() : std::nullopt;
    if (empty) {
        document_.turnToLevel(*empty);
        emit failed(tr("Level %1 has no tiles yet. Draw some, or remove it.").arg(*empty + 1));
    }
    return !empty;
}

void DesignFiles::saveTo(const QString& path) {
    const Design design = document_.design();
    saver_.save(
        path,
        [design, commented = QFile::exists(path) ? path : document_.path()] {
            return design.pack ? writePack(design.finished())
                               : writeBoardWithCommentsAt(commented, *design.board());
        },
        [this, path, design] {
            document_.markSaved(path, design);
            if (!design.pack) {
                addToMyBoards(path);
            }
            emit saved(path);
            emit noticed((design.pack ? tr("Saved as %1. That one file is all that a friend needs.")
                                      : tr("Saved as %1. It is under My boards in New Game."))
                             .arg(QFileInfo(path).fileName()));
        });
}

// The user chooses again if the file is of the other kind, has another word list, or has comments that could
// not be read and kept.
bool DesignFiles::save() {
    const QString path = document_.path();
    const auto isBoardsOwn = [&] {
        const std::optional<Design> saved = designSavedAt(path);
        return saved ? !saved->pack && !holdsAnotherList(document_.board(), *saved->board())
                     : !path.isEmpty() && !QFile::exists(path);
    };
    if (!(document_.isPack() ? path.endsWith(u".linkpack") : isBoardsOwn())) {
        return saveAs();
    }
    const bool isWhole = requireTilesOnEveryLevel();
    if (isWhole) {
        saveTo(path);
    }
    return isWhole;
}

bool DesignFiles::saveAs() {
    const QString folder =
        document_.path().isEmpty() ? myBoardsFolder() : QFileInfo(document_.path()).absolutePath();
    QDir().mkpath(folder);
    const QString path = requireTilesOnEveryLevel()
                             ? askForOwnPath(document_.isPack() ? tr("Save Pack") : tr("Save Board"), folder)
                             : QString();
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
    const std::optional<Design> kept =
        document_.isModified() ? designSavedAt(document_.path()) : document_.design();
    if (kept) {
        lastOpen_.store([stored = StoredDesign{*kept, document_.path()}] { return stored.write(); });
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

void DesignFiles::exportCopy() {
    if (requireTilesOnEveryLevel()) {
        exportTo(
            askForOwnPath(tr("Save a Copy to Send"),
                          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)),
            [design = document_.design()] {
                return design.pack ? writePack(design.finished()) : writeBoard(asShared(*design.board()));
            },
            tr("Saved as %1. That one file is all that a friend needs."));
    }
}

void DesignFiles::exportPage() {
    if (requireTilesOnEveryLevel()) {
        exportTo(
            askForPath({tr("Save as Web Page"), tr("Web pages (*.html)"), u"html"_s,
                        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}),
            [design = document_.design()] {
                return design.pack ? writePage(design.finished()) : writePage(*design.board());
            },
            tr("Saved as %1. Send that one file: it plays in any browser, on a phone too."));
    }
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
