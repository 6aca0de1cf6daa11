#include "designer/words/words_dialog.h"

#include "design/odd_counts.h"
#include "design/templates.h"
#include "designer/panels/panel_parts.h"
#include "designer/shapes/new_design_dialog.h"
#include "designer/words/photo.h"
#include "designer/words/word_importer.h"
#include "formats/text/input_error.h"
#include "linkup/deal/list_shape.h"
#include "shell/fresh_seeds.h"
#include "shell/style/announce.h"
#include "shell/style/user_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QGuiApplication>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace linkleap {

WordsDialog::WordsDialog(Background& solver, QWidget* parent)
    : QDialog(parent), solver_(solver), words_(new WordModel(this)), table_(new WordTable(*words_)),
      importer_(new WordImporter(*table_, *words_, solver)), undo_(iconButton(u"undo"_s, tr("Undo"))),
      redo_(iconButton(u"redo"_s, tr("Redo"))), shape_(withName(new QComboBox, "listShape")),
      width_(makeSideBox("listWidth", tr("Width"), 8)), height_(makeSideBox("listHeight", tr("Height"), 6)),
      size_(widgetOf(rowOf({width_, makeLabel(u"×"_s), height_}))),
      note_(makeLabel({}, {.wraps = true, .name = "listNote"})) {
    setWindowTitle(tr("Words and Pictures"));
    setAcceptDrops(true);
    note_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = makeOkAndCancel(this);
    make_ = withName(buttons->button(QDialogButtonBox::Ok), "makeBoard");
    make_->setText(tr("&Make Board"));
    reset_ = withName(buttons->addButton(QDialogButtonBox::Reset), "resetList");
    reset_->setIcon({});

    QLabel* advice = makeLabel(
        tr("Type the pairs, paste two columns from a spreadsheet, or drop pictures here."), {.wraps = true});
    QBoxLayout* column = paddedColumnOf(
        {rowOf({{advice, 1}, undo_, redo_}), {table_, 1}, makeSources(), makeShapeRow(), note_, buttons});
    column->insertSpacing(3, 6);
    setLayout(column);
    resize(600, 560);

    connect(undo_, &QToolButton::clicked, this, [this] { stepHistory(false); });
    connect(redo_, &QToolButton::clicked, this, [this] { stepHistory(true); });
    connect(reset_, &QPushButton::clicked, this, &WordsDialog::showPairsOfDesign);
    connect(words_, &WordModel::edited, this, &WordsDialog::refresh);
    connect(table_, &WordTable::pasteWanted, this, [this] {
        if (const QMimeData* content = QGuiApplication::clipboard()->mimeData()) {
            importer_->take(*content);
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                crop_->setEnabled(words_->draft().at(placeOf(cell)).picture.has_value());
            });
    connect(table_, &WordTable::doubleClicked, importer_, &WordImporter::crop);
    connect(importer_, &WordImporter::changed, this, &WordsDialog::refresh);
    connect(importer_, &WordImporter::failed, this, &WordsDialog::showFailure);
}

QLayout* WordsDialog::makeSources() {
    const auto addLists = [this] {
        askForFiles(this, tr("Add a List"), tr("Lists (*.csv *.tsv *.txt);;All files (*)"),
                    QFileDialog::ExistingFiles,
                    [this](const QStringList& paths) { importer_->addListFiles(paths); });
    };
    const auto addPhotos = [this] {
        askForFiles(this, tr("Add Pictures"), photoFilter(), QFileDialog::ExistingFiles,
                    [this](const QStringList& paths) { importer_->addPhotos(paths); });
    };
    header_ = withName(new QCheckBox(tr("Its first row is a &header")), "header");
    connect(header_, &QCheckBox::toggled, importer_, &WordImporter::setHasHeader);
    auto* namesPhotos = withName(new QCheckBox(tr("Pair each with its file's &name")), "namesPhotos");
    namesPhotos->setToolTip(tr("A picture with no word beside it matches itself."));
    connect(namesPhotos, &QCheckBox::toggled, importer_, &WordImporter::setNamesPhotos);
    crop_ = withName(makeButton(tr("C&rop…"), [this] { importer_->crop(table_->currentIndex()); }), "crop");

    auto* grid = new QGridLayout;
    grid->addWidget(withName(makeButton(tr("Add a &List…"), addLists), "addList"), 0, 0);
    grid->addWidget(header_, 0, 1);
    grid->addWidget(makeButton(tr("Add &Pictures…"), addPhotos), 1, 0);
    grid->addWidget(namesPhotos, 1, 1);
    grid->addWidget(crop_, 1, 2);
    grid->setColumnStretch(1, 1);
    return grid;
}

QLayout* WordsDialog::makeShapeRow() {
    shape_->addItems({tr("Just fits the list"), tr("The present design's"), tr("A rectangle"),
                      tr("A name, a heart or another…")});
    auto* label = makeLabel(tr("&Shape"));
    label->setBuddy(shape_);
    connect(shape_, &QComboBox::currentIndexChanged, this, &WordsDialog::refresh);
    connect(shape_, &QComboBox::activated, this, [this] {
        if (shapeChoice() == Shape::Chosen) {
            askForShape();
        }
    });
    for (QSpinBox* side : {width_, height_}) {
        connect(side, &QSpinBox::valueChanged, this, &WordsDialog::refresh);
    }
    return rowOf({label, shape_, size_, spareRoom});
}

void WordsDialog::present(const Board& design) {
    design_ = design;
    pairsOfDesign_ = wordListOf(design);
    shapeOfDesign_ = withWordList(design, design, {});
    oddTilesOfDesign_ = findOddCounts(shapeOfDesign_).erasedCount();
    reset_->setText(pairsOfDesign_.empty() ? tr("N&ew List") : tr("The &Design's Pairs"));
    if (!words_->draft().isUnfinished() || words_->draft().rows() == pairsOfDesign_) {
        showPairsOfDesign();
    }
    // If the design just fits its list, the shape is left to grow with the list.
    const auto pairs = static_cast<int>(pairsOfDesign_.size());
    const bool fitsList =
        0 < pairs && pairs <= ListDraft::mostRows && design.tiles() == shapeForPairs(pairs).tiles();
    shape_->setCurrentIndex(
        static_cast<int>(design.tileCount() < 2 || fitsList ? Shape::Fitted : Shape::OfDesign));
    table_->goTo({});
    refresh();
    open();
}

void WordsDialog::showPairsOfDesign() {
    table_->finishTyping();
    importer_->forgetHeader();
    header_->setChecked(false); // or the next list would lose its first pair unnoticed
    words_->startFrom(pairsOfDesign_);
    table_->goTo({});
}

void WordsDialog::stepHistory(bool forward) {
    table_->finishTyping();
    int row = table_->currentIndex().row();
    words_->edit([&](ListDraft& draft) {
        if (forward ? draft.canRedo() : draft.canUndo()) {
            row = forward ? draft.redo() : draft.undo();
        }
    });
    table_->goTo({row, 0});
}

void WordsDialog::keyPressEvent(QKeyEvent* event) {
    const bool isRedo =
        event->matches(QKeySequence::Redo) || event->keyCombination() == (Qt::CTRL | Qt::Key_Y);
    if (isRedo || event->matches(QKeySequence::Undo)) {
        stepHistory(isRedo);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void WordsDialog::askForShape() {
    auto* dialog = new NewDesignDialog(std::nullopt, solver_, this);
    dialog->askForShapeOnly();
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted) {
            chosenShape_ = dialog->board();
        } else if (chosenShape_.tileCount() == 0) {
            shape_->setCurrentIndex(static_cast<int>(Shape::Fitted));
        }
        refresh();
        dialog->deleteLater();
    });
    dialog->open();
}

WordsDialog::Shape WordsDialog::shapeChoice() const {
    return static_cast<Shape>(shape_->currentIndex());
}

Board WordsDialog::shapeFor(int pairs) const {
    switch (shapeChoice()) {
    case Shape::OfDesign:
        return shapeOfDesign_;
    case Shape::Rectangle:
        return makeTemplate(Template::Rectangle, width_->value(), height_->value());
    case Shape::Chosen:
        return chosenShape_;
    case Shape::Fitted:
        break;
    }
    return shapeForPairs(std::max(pairs, 1));
}

void WordsDialog::accept() {
    table_->finishTyping();
    const WordList& list = words_->draft().rows();
    if (const auto lone = std::ranges::find_if(list, isLoneWord); lone != list.end()) {
        const auto row = static_cast<int>(lone - list.begin());
        const int gap = lone->front().isEmpty() ? 0 : 1;
        table_->goTo({row, gap});
        showFailure(tr("Row %1: %2 has no partner. To match it with itself, type it twice.")
                        .arg(row + 1)
                        .arg(excerpt(lone->at(1 - gap).label)));
        return;
    }
    const int pairs = words_->draft().pairCount();
    const Board shape = shapeFor(pairs);
    if (pairs == 0) {
        showFailure(tr("A list has from 1 to %1 pairs.").arg(ListDraft::mostRows));
    } else if (shape.tileCount() == 0) {
        showFailure(tr("That shape has no tiles. Choose another."));
    } else {
        const std::optional<Board> places =
            shapeChoice() == Shape::Fitted ? std::nullopt : std::optional(shape);
        dealing_ = solver_.ask(
            withEffort(Effort::unlimited, dealWordList, design_, places, list, freshSeeds().generate64()),
            [this](const Deal& dealt) { takeDeal(dealt); }, Deal());
        make_->setEnabled(false);
        showInTone(*note_, tr("Dealing…"), Tone::Hint);
    }
}

void WordsDialog::reject() {
    table_->finishTyping();
    words_->edit([](ListDraft& draft) {
        while (draft.endsInErasure()) {
            draft.undo();
        }
    });
    QDialog::reject();
}

void WordsDialog::takeDeal(const Deal& deal) {
    if (deal.verdict == Verdict::Winnable) {
        QDialog::accept();
        emit dealt(deal.board);
        pairsOfDesign_ = wordListOf(deal.board);
        showPairsOfDesign();
    } else {
        showFailure(
            deal.verdict == Verdict::Unwinnable
                ? tr("No deal of this shape can be won under the board's rules. Choose another shape.")
                : tr("No winnable deal was found in time. Try again, or choose another shape."));
    }
}

// Any change cancels a deal that is under way, since it was of the earlier list or shape.
void WordsDialog::refresh() {
    dealing_.cancel();
    note_->setToolTip({});
    size_->setVisible(shapeChoice() == Shape::Rectangle);
    const ListDraft& draft = words_->draft();
    crop_->setEnabled(draft.at(placeOf(table_->currentIndex())).picture.has_value());
    undo_->setEnabled(draft.canUndo());
    redo_->setEnabled(draft.canRedo());
    reset_->setEnabled(draft.rows() != pairsOfDesign_);
    make_->setEnabled(!importer_->isReading());
    const int pairs = draft.pairCount();
    const Board shape = shapeFor(pairs);
    const int room = (shape.tileCount() - (shapeChoice() == Shape::OfDesign ? oddTilesOfDesign_ : 0)) / 2;
    QString note =
        tr("%n pair(s) on a board of %1 × %2.", nullptr, pairs).arg(shape.width()).arg(shape.height());
    if (room != pairs) {
        note += u' ' + (room < pairs ? tr("It has room for %1, picked afresh at each deal.")
                                     : tr("It has room for %1, so the list repeats."))
                           .arg(room);
    }
    showInTone(*note_, importer_->isReading() ? tr("Reading…") : pairs == 0 ? QString() : note, Tone::Hint);
}

void WordsDialog::showFailure(const QString& text) {
    constexpr int mostLines = 4;
    refresh();
    const QStringList lines = text.split(u'\n');
    showInTone(*note_,
               lines.mid(0, mostLines).join(u'\n') + (lines.size() > mostLines ? u"\n…"_s : QString()),
               Tone::Failure);
    note_->setToolTip(literalToolTip(text));
    announce(*table_, text);
}

void WordsDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (WordImporter::isOffered(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void WordsDialog::dropEvent(QDropEvent* event) {
    importer_->take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace linkleap
