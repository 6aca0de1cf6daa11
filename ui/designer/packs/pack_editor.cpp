#include "designer/packs/pack_editor.h"

#include "board/print/worksheet_dialog.h"
#include "board/tiles/tile_painter.h"
#include "designer/panels/panel_parts.h"
#include "formats/document.h"
#include "formats/text/files.h"
#include "shell/mode.h"
#include "store/file_lists.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize levelIconSize(84, 52);

struct PackFiles {
    Pack pack;
    /// Of a pack that was read alone.
    QString path;
    QStringList failures;
};

/// All their boards, in order, under the title of the first pack.
PackFiles readPackFiles(const QStringList& paths) {
    PackFiles read;
    for (const QString& path : paths) {
        try {
            Document document = readDocument(readFile(path));
            std::vector<Level>& levels = read.pack.levels;
            if (auto* pack = std::get_if<Pack>(&document)) {
                pack->levels.insert(pack->levels.begin(), levels.begin(), levels.end());
                read.pack = std::move(*pack);
                read.path = paths.size() == 1 && path.endsWith(u".linkpack") ? path : QString();
            } else if (auto* file = std::get_if<BoardFile>(&document);
                       file != nullptr && file->guesses.empty() && file->board.tileCount() > 0) {
                if (file->board.name.empty()) {
                    file->board.name = tidyLabel(QFileInfo(path).completeBaseName());
                }
                levels.push_back({std::move(file->board)});
            } else {
                throw InputError(0, PackEditor::tr("open it in Design first, to see how it reads"));
            }
        } catch (const InputError& error) {
            read.failures += error.describe(QFileInfo(path).fileName());
        }
    }
    return read;
}

} // namespace

PackEditor::PackEditor(std::function<Board()> design, Background& solver, QWidget* parent)
    : QDialog(parent), design_(std::move(design)), solver_(solver), list_(new QListWidget),
      note_(makeLabel({}, {.wraps = true, .name = "note"})) {
    setWindowTitle(tr("Pack of Boards"));
    setLayout(columnOf({{rowOf({{makeList(), 1}, {makeForm(), 1}}, 20), 1}, makeFooter()}, 14));
    layout()->setContentsMargins(16, 16, 16, 16);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text()) +
                                20); // so that four fit in a row
    }
    connect(&document_, &PackDocument::saved, this, [this](const QString& path) {
        note_->setText(
            tr("Saved as %1. That one file is all that a friend needs.").arg(QFileInfo(path).fileName()));
    });
    resize(760, 500);
    showPack(0);
}

QPushButton* PackEditor::makeLevelButton(const QString& text, const std::function<void()>& pressed) {
    QPushButton* button = makeButton(text, pressed);
    needALevel_ += button;
    return button;
}

QLineEdit* PackEditor::makeField(const char* name, const std::function<std::string&(Pack&)>& text) {
    auto* field = withName(new QLineEdit, name);
    field->setMaxLength(longestLabel);
    connect(field, &QLineEdit::textEdited, this, [this, text](const QString& typed) {
        document_.edit([&](PackDraft& draft) { text(draft.pack) = tidyLabel(typed); });
        showName(list_->currentRow());
    });
    return field;
}

QLayout* PackEditor::makeList() {
    list_->setAccessibleName(tr("Boards, in order of play"));
    list_->setIconSize(levelIconSize);
    list_->setSpacing(3);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    connect(list_, &QListWidget::currentRowChanged, this, &PackEditor::showChosen);
    // The move is queued, since it rebuilds the list, which is still handling the drop.
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                QMetaObject::invokeMethod(
                    this, [=, this] { moveLevel(from, before > from ? before - 1 : before); },
                    Qt::QueuedConnection);
            });

    const auto addFiles = [this] {
        askForFiles(
            this, tr("Add Boards"),
            tr("Boards and packs (*.linkup *.linkpack *.png)") + u";;"_s + tr("All files (*)"),
            QFileDialog::ExistingFiles, [this](const QStringList& paths) { readFiles(paths, false); },
            myBoardsFolder());
    };
    const auto moveBy = [this](int rows) { moveLevel(list_->currentRow(), list_->currentRow() + rows); };
    putBack_ = makeButton(tr("Put Back"), [this] { putBack(); });
    putBack_->setToolTip(tr("Brings back the board that was last removed or replaced"));
    return columnOf({rowOf({makeButton(tr("Add This Design"), [this] { addLevels({{design_()}}); }),
                            makeButton(tr("Add Files…"), addFiles)}),
                     list_,
                     rowOf({makeLevelButton(tr("Earlier"), [moveBy] { moveBy(-1); }),
                            makeLevelButton(tr("Later"), [moveBy] { moveBy(1); }),
                            makeLevelButton(tr("Remove"), [this] { removeLevel(); }), putBack_})},
                    6);
}

QLayout* PackEditor::makeForm() {
    const auto chosen = [this](Pack& pack) -> Level& { return pack.levels[list_->currentRow()]; };
    title_ = makeField("title", [](Pack& pack) -> std::string& { return pack.title; });
    author_ = makeField("author", [](Pack& pack) -> std::string& { return pack.author; });
    name_ = makeField("name", [chosen](Pack& pack) -> std::string& { return chosen(pack).board.name; });
    tip_ = makeField("tip", [chosen](Pack& pack) -> std::string& { return chosen(pack).tip; });
    message_ = makeField("message", [chosen](Pack& pack) -> std::string& { return chosen(pack).message; });
    tip_->setPlaceholderText(tr("Shown under the board"));
    message_->setPlaceholderText(tr("Shown when it is cleared"));
    needALevel_ += {name_, tip_, message_};

    QLabel* boardHeading = makeLabel(tr("The chosen board"), {.scale = 1.1, .bold = true});
    boardHeading->setContentsMargins(0, 16, 0, 0);
    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(makeLabel(tr("The pack"), {.scale = 1.1, .bold = true}));
    form->addRow(tr("Title"), title_);
    form->addRow(tr("Author"), author_);
    form->addRow(boardHeading);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Tip"), tip_);
    form->addRow(tr("On winning"), message_);
    form->addRow(makeLevelButton(tr("Open in Design"), [this] {
        emit editWanted(document_.pack().levels[list_->currentRow()].board);
    }));
    form->addRow(makeLevelButton(tr("Replace by This Design"), [this] { replaceByDesign(); }));
    form->addRow(note_);
    return form;
}

QLayout* PackEditor::makeFooter() {
    const auto open = [this] {
        askForFiles(
            this, tr("Open Pack"), tr("Linkleap packs (*.linkpack)") + u";;"_s + tr("All files (*)"),
            QFileDialog::ExistingFile, [this](const QStringList& paths) { readFiles(paths, true); },
            myBoardsFolder());
    };
    return rowOf({makeButton(tr("New"), [this] { openPack({}, {}); }), makeButton(tr("Open…"), open),
                  spareRoom,
                  makeLevelButton(tr("Print…"), [this] { showWorksheet(document_.pack(), solver_, this); }),
                  makeLevelButton(tr("Play"), [this] { hide(), emit playWanted(document_.pack()); }),
                  makeLevelButton(tr("Save…"), [this] { document_.save(); }),
                  makeButton(tr("Close"), [this] { hide(); })},
                 6);
}

void PackEditor::openPack(Pack pack, const QString& path) {
    if (document_.replace(std::move(pack), path)) {
        showPack(0);
    }
}

void PackEditor::readFiles(const QStringList& paths, bool toOpen) {
    reading_ = solver_.ask([paths](const std::stop_token&) { return readPackFiles(paths); },
                           [this, toOpen](PackFiles read) {
                               if (!toOpen) {
                                   addLevels(std::move(read.pack.levels));
                               } else if (!read.pack.levels.empty()) {
                                   openPack(std::move(read.pack), read.path);
                               }
                               if (!read.failures.isEmpty()) {
                                   showProblem(this, tr("Some files were left out."),
                                               read.failures.mid(0, 10).join(u'\n'));
                               }
                           });
}

void PackEditor::addLevels(std::vector<Level> levels) {
    if (std::ranges::any_of(levels, [](const Level& level) { return level.board.tileCount() == 0; })) {
        note_->setText(tr("The design has no tiles yet."));
    } else if (!levels.empty()) {
        bool fits = false;
        document_.edit([&](PackDraft& draft) { fits = draft.add(std::move(levels)); });
        showPack(static_cast<int>(document_.pack().levels.size()) - 1);
        note_->setText(fits ? QString() : tr("A pack holds at most %1 boards.").arg(Pack::mostLevels));
    }
}

void PackEditor::replaceByDesign() {
    if (const Board board = design_(); board.tileCount() == 0) {
        note_->setText(tr("The design has no tiles yet."));
    } else {
        document_.edit([&](PackDraft& draft) { draft.replaceBoard(list_->currentRow(), board); });
        showPack(list_->currentRow());
    }
}

void PackEditor::moveLevel(int from, int to) {
    if (0 <= to && to < list_->count()) {
        document_.edit([&](PackDraft& draft) { draft.move(from, to); });
        showPack(to);
    }
}

void PackEditor::removeLevel() {
    document_.edit([&](PackDraft& draft) { draft.remove(list_->currentRow()); });
    showPack(std::min(list_->currentRow(), list_->count() - 2));
}

void PackEditor::putBack() {
    int place = 0;
    document_.edit([&](PackDraft& draft) { place = draft.putBack(); });
    showPack(place);
}

void PackEditor::checkLevels() {
    verdicts_.clear();
    checking_ = solver_.ask(
        [levels = document_.pack().levels](const std::stop_token& stop) {
            std::vector<Verdict> verdicts;
            for (const Level& level : levels) {
                Effort effort(Effort::oneSecond / 4, stop);
                verdicts.push_back(solveBoard(level.board, effort).verdict);
            }
            return verdicts;
        },
        [this](std::vector<Verdict> verdicts) {
            verdicts_ = std::move(verdicts);
            for (int level = 0; level < list_->count(); ++level) {
                showName(level);
            }
        });
}

void PackEditor::showPack(int chosen) {
    const Pack& pack = document_.pack();
    checkLevels();
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const Level& level : pack.levels) {
            list_->addItem(
                new QListWidgetItem(boardThumbnail(level.board, levelIconSize, devicePixelRatioF()), {}));
            showName(list_->count() - 1);
        }
        list_->setCurrentRow(chosen);
    }
    putBack_->setEnabled(document_.draft().canPutBack());
    title_->setText(QString::fromStdString(pack.title));
    author_->setText(QString::fromStdString(pack.author));
    note_->setText(pack.levels.empty()
                       ? tr("Draw a board, add it, and draw the next. This window can stay open.")
                       : QString());
    showChosen();
}

void PackEditor::showChosen() {
    const int row = list_->currentRow();
    const Level none;
    const Level& level = row < 0 ? none : document_.pack().levels[row];
    name_->setText(QString::fromStdString(level.board.name));
    tip_->setText(QString::fromStdString(level.tip));
    message_->setText(QString::fromStdString(level.message));
    for (QWidget* control : needALevel_) {
        control->setEnabled(row >= 0);
    }
}

void PackEditor::showName(int level) {
    if (level < 0) {
        return;
    }
    const std::string& name = document_.pack().levels[level].board.name;
    QString text =
        u"%1. %2"_s.arg(level + 1).arg(name.empty() ? tr("Untitled board") : QString::fromStdString(name));
    if (level < std::ssize(verdicts_) && verdicts_[level] == Verdict::Unwinnable) {
        text += u'\n' + tr("Cannot be won");
    }
    list_->item(level)->setText(text);
}

} // namespace linkleap
