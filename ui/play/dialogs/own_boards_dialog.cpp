#include "play/dialogs/own_boards_dialog.h"

#include "board/tiles/tile_painter.h"
#include "play/play_wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "store/file_lists.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

#include <array>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize ownPictureSize(84, 52);

} // namespace

OwnBoardsDialog::OwnBoardsDialog(PackShelf& packs, Background& solver, QWidget* parent)
    : QDialog(parent), packs_(packs), reader_(solver), list_(new QListWidget) {
    setWindowTitle(tr("My Boards"));
    list_->setAccessibleName(tr("Boards and packs"));
    list_->setIconSize(ownPictureSize);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* note = makeLabel(tr("What you save in Design appears here, and so do the packs that you open."),
                           {.quiet = true, .wraps = true});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    play_ = buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    remove_ = buttons->addButton(tr("Remove Pack"), QDialogButtonBox::ResetRole);
    setLayout(withMargins(columnOf({list_, note, buttons}, 10), {16, 16, 16, 16}));
    play_->setDefault(true);
    resize(560, 420);

    connect(buttons, &QDialogButtonBox::accepted, this, &OwnBoardsDialog::play);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(remove_, &QPushButton::clicked, this, &OwnBoardsDialog::removePack);
    connect(list_, &QListWidget::itemDoubleClicked, play_, &QPushButton::click);
    connect(list_, &QListWidget::currentRowChanged, this, &OwnBoardsDialog::showChoice);
    for (const PackShelf::Entry& pack : PackShelf::entries()) {
        addEntry(pack.name, themedIcon(u"map"_s), pack.title + u'\n' + tr("Pack of levels"));
    }
    const QStringList boards = myBoards();
    if (boards.isEmpty() && entries_.empty()) {
        for (QWidget* unused : std::array<QWidget*, 3>{list_, play_, remove_}) {
            unused->hide();
        }
        note->setForegroundRole(QPalette::WindowText);
        resize(420, 140);
    }
    reader_.read(boards, [this](const MyBoardsReader::Reading& reading) { addBoard(reading); });
    showChoice();
}

void OwnBoardsDialog::addBoard(const MyBoardsReader::Reading& reading) {
    if (const auto& board = reading.board) {
        addEntry(*board, boardThumbnail(*board, ownPictureSize, devicePixelRatioF()),
                 QString::fromStdString(board->name) + u'\n' + boardSummary(*board));
    } else {
        addEntry({}, themedIcon(u"warning"_s), reading.problem);
    }
}

void OwnBoardsDialog::addEntry(Entry entry, const QIcon& picture, const QString& text) {
    entries_.push_back(std::move(entry));
    list_->addItem(new QListWidgetItem(picture, text));
    if (list_->currentRow() < 0) {
        list_->setCurrentRow(0);
    }
}

OwnBoardsDialog::Entry OwnBoardsDialog::chosen() const {
    return list_->currentRow() < 0 ? Entry() : entries_[list_->currentRow()];
}

void OwnBoardsDialog::showChoice() {
    const Entry entry = chosen();
    play_->setEnabled(!std::holds_alternative<std::monostate>(entry));
    remove_->setEnabled(std::holds_alternative<QString>(entry));
}

void OwnBoardsDialog::play() {
    const Entry entry = chosen();
    accept();
    if (const auto* name = std::get_if<QString>(&entry)) {
        emit packChosen(*name);
    } else if (const auto* board = std::get_if<Board>(&entry)) {
        emit boardChosen(*board);
    }
}

void OwnBoardsDialog::removePack() {
    auto* question = new QMessageBox(QMessageBox::Question, tr("Remove Pack"),
                                     tr("Remove this pack from the list? Its stars are kept, but to play it "
                                        "again you will need its file or "
                                        "its share codes."),
                                     QMessageBox::Cancel, this);
    connect(question->addButton(tr("Remove"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, row = list_->currentRow()] {
                packs_.remove(std::get<QString>(entries_[row]));
                delete list_->takeItem(row);
                entries_.erase(entries_.begin() + row);
                showChoice();
            });
    openOnce(question);
}

} // namespace linkleap
