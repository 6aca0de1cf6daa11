#include "designer/words/words_dialog.h"

#include "designer/panels/panel_parts.h"
#include "designer/words/layout_choice.h"
#include "designer/words/list_choices.h"
#include "designer/words/photo.h"
#include "designer/words/photo_importer.h"
#include "formats/text/wording.h"
#include "shell/fresh_seeds.h"
#include "shell/style/announce.h"
#include "shell/style/user_text.h"
#include "shell/style/widget_parts.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDate>
#include <QDialogButtonBox>
#include <QDragEnterEvent>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

bool offersWords(const QMimeData& data) {
    return data.hasUrls() ? data.urls().value(0).isLocalFile() : data.hasText();
}

} // namespace

WordsDialog::WordsDialog(Background& solver, Receiver receiver, QWidget* parent)
    : QDialog(parent), solver_(solver), receiver_(std::move(receiver)), words_(new WordModel(this)),
      table_(new WordTable(*words_)), lists_(new ListImporter(*table_, *words_, solver)),
      photos_(new PhotoImporter(*table_, *words_, solver)), choices_(new ListChoices(*lists_)),
      layout_(new LayoutChoice(solver)), undo_(iconButton(u"undo"_s, tr("Undo"))),
      redo_(iconButton(u"redo"_s, tr("Redo"))), name_(withName(new QLineEdit, "listName")),
      hidesAll_(withName(new QCheckBox(tr("Memory &game")), "listHidesAll", {},
                         tr("Every tile lies face down, and shows only while it is picked."))),
      note_(makeLabel({}, {.wraps = true, .name = "listNote"})) {
    setWindowTitle(tr("Words and Pictures"));
    setAcceptDrops(true);
    note_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    name_->setPlaceholderText(tr("Untitled"));
    auto* form = new QFormLayout;
    form->addRow(makeLabel(tr("&Name"), {.buddy = name_}), rowOf({{name_, 1}, hidesAll_}));
    form->addRow(tr("&Shape"), layout_);
    QLabel* advice = makeLabel(tr("Type the pairs, paste them, or drop a list or pictures here."),
                               {.quiet = true, .wraps = true});
    setLayout(paddedColumnOf({makeSources(),
                              choices_,
                              {table_, 1},
                              rowOf({{advice, 1}, undo_, redo_}),
                              form,
                              note_,
                              makeButtons()}));
    resize(QSize(660, 660).boundedTo(screen()->availableSize() * 0.92));

    connect(undo_, &QToolButton::clicked, this, [this] { stepHistory(false); });
    connect(redo_, &QToolButton::clicked, this, [this] { stepHistory(true); });
    connect(words_, &WordModel::edited, this, [this] {
        layout_->suit(words_->draft().pairCount());
        refresh();
    });
    connect(layout_, &LayoutChoice::changed, this, &WordsDialog::refresh);
    connect(table_, &WordTable::pasteWanted, this, [this] {
        if (const QMimeData* content = QGuiApplication::clipboard()->mimeData()) {
            take(*content);
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) {
                crop_->setEnabled(words_->draft().at(placeOf(cell)).picture.has_value());
            });
    connect(table_, &WordTable::doubleClicked, photos_, &PhotoImporter::crop);
    for (const Importer* importer : std::array<Importer*, 2>{photos_, lists_}) {
        connect(importer, &Importer::changed, this, &WordsDialog::refresh);
        connect(importer, &Importer::failed, this, &WordsDialog::showFailure);
    }
    connect(lists_, &ListImporter::added, this, [this](const ImportedList& list) {
        if (name_->text().isEmpty()) {
            const QString file =
                list.source.name.contains(u'.') ? QFileInfo(list.source.name).completeBaseName() : QString();
            name_->setText(list.table.title.empty() ? file : QString::fromStdString(list.table.title));
        }
    });
}

QLayout* WordsDialog::makeSources() {
    const auto addLists = [this] {
        askForFiles(this, tr("Add a List"),
                    tr("Lists") + u" (*.xlsx *.ods *.csv *.tsv *.txt *.md);;"_s + tr("All files (*)"),
                    QFileDialog::ExistingFiles,
                    [this](const QStringList& paths) { lists_->addFiles(paths); });
    };
    const auto addPhotos = [this] {
        askForFiles(this, tr("Add Pictures"), photoFilter(), QFileDialog::ExistingFiles,
                    [this](const QStringList& paths) { photos_->addPhotos(paths); });
    };
    auto* namesPhotos = withName(new QCheckBox(tr("Pair each with its &file's name")), "namesPhotos");
    namesPhotos->setToolTip(tr("A picture with no word beside it matches itself."));
    connect(namesPhotos, &QCheckBox::toggled, photos_, &PhotoImporter::setNamesPhotos);
    namesPhotos_ = namesPhotos;
    crop_ = withName(makeButton(tr("C&rop…"), [this] { photos_->crop(table_->currentIndex()); }), "crop");
    return rowOf({withName(makeButton(tr("Add a &List…"), addLists), "addList"),
                  makeButton(tr("Add &Pictures…"), addPhotos), namesPhotos, spareRoom, crop_});
}

QDialogButtonBox* WordsDialog::makeButtons() {
    auto* buttons = makeOkAndCancel(this);
    make_ = withName(buttons->button(QDialogButtonBox::Ok), "makeBoard");
    reset_ = withName(makeButton({}, [this] { showPairsOfDesign(); }), "resetList");
    asBoard_ = withName(makeButton(tr("It Is a &Board"),
                                   [this] {
                                       const auto [list, path] = *opened_;
                                       words_->startFrom({});
                                       reject();
                                       emit boardWanted(list, path);
                                   }),
                        "asBoard", {}, tr("Opens the file as a grid of tiles, and not as a list"));
    for (QPushButton* button : {reset_, asBoard_}) {
        buttons->addButton(button, QDialogButtonBox::ResetRole);
    }
    return buttons;
}

void WordsDialog::present(const std::optional<Board>& design) {
    design_ = design;
    pairsOfDesign_ = design ? wordListOf(*design) : WordList();
    opened_.reset();
    reset_->setText(pairsOfDesign_.empty() ? tr("N&ew List") : tr("The &Design's Pairs"));
    name_->setText(design ? QString::fromStdString(design->name) : QString());
    if (!words_->draft().isUnfinished() || words_->draft().rows() == pairsOfDesign_) {
        showPairsOfDesign();
    }
    hidesAll_->setChecked(design && design->hidesAll);
    layout_->startFrom(design.value_or(Board()));
    layout_->suit(words_->draft().pairCount());
    table_->goTo({});
    open();
}

void WordsDialog::keepShape() {
    layout_->keepShapeOfDesign();
}

void WordsDialog::importList(const ListFile& list, const QString& path) {
    opened_.emplace(list, path);
    if (setAside_.empty() && words_->draft().isUnfinished()) {
        setAside_ = words_->draft().rows();
    }
    words_->startFrom({});
    lists_->add({[bytes = list.bytes] { return bytes; },
                 path.isEmpty() ? tr("Pasted text") : QFileInfo(path).fileName(), list.encoding});
}

void WordsDialog::take(const QMimeData& offered) {
    const QString text = offered.text();
    if (!offersWords(offered)) {
        showFailure(tr("There is no list or picture file to paste."));
    } else if (offered.hasUrls()) {
        const QStringList photos = photoPathsIn(offered);
        for (const QUrl& url : offered.urls()) {
            if (!photos.contains(url.toLocalFile())) {
                lists_->addFiles({url.toLocalFile()});
            }
        }
        if (!photos.isEmpty()) {
            photos_->addPhotos(photos);
        }
    } else if (!text.contains(u'\t') && text.count(u'\n') <= mostListedPairs &&
               (offered.html().contains(u"<td") || !text.trimmed().contains(u'\n'))) {
        // One word, or one column of a sheet.
        std::vector<ListEntry> column;
        for (const QString& word : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n')) {
            column.push_back({tidyLabel(word)});
        }
        const ListPlace top =
            table_->currentIndex().isValid() ? placeOf(table_->currentIndex()) : ListPlace();
        bool fits = false;
        words_->edit([&](ListDraft& draft) { fits = draft.fillColumn(top, column); });
        if (!fits) {
            showFailure(WordModel::sizeLimit());
        }
    } else {
        lists_->add({[text] { return text.toUtf8(); }, tr("Pasted text"), u"UTF-8"_s});
    }
}

void WordsDialog::showPairsOfDesign() {
    table_->finishTyping();
    words_->startFrom(pairsOfDesign_);
    table_->goTo({});
}

void WordsDialog::bringBackUnfinished() {
    if (!setAside_.empty()) {
        words_->edit([this](ListDraft& draft) { draft.replace(std::exchange(setAside_, {})); });
    }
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

void WordsDialog::accept() {
    table_->finishTyping();
    const WordList& typed = words_->draft().rows();
    const WordList list = playableRows(typed);
    const auto pairs = static_cast<int>(list.size());
    const std::optional<Board> shape = layout_->shape();
    const auto lone = std::ranges::find_if(
        typed, [this](const ListRow& row) { return isLoneWord(row) && !lists_->cameAlone(row); });
    if (lone != typed.end() && pairs < words_->draft().pairCount()) {
        const auto row = static_cast<int>(lone - typed.begin());
        const int gap = lone->front().isEmpty() ? 0 : 1;
        table_->goTo({row, gap});
        showFailure(filled(tr("Row %1: %2 has no partner. To match it with itself, type it twice."), row + 1,
                           excerpt(lone->at(1 - gap).label)));
    } else if (pairs == 0) {
        showFailure(WordModel::sizeLimit());
    } else if (shape && shape->tileCount() == 0) {
        showFailure(tr("That shape has no tiles. Choose another."));
    } else {
        Board design = design_.value_or(Board());
        design.name.clear();
        design.hidesAll = hidesAll_->isChecked();
        const auto deal = [=, perBoard = layout_->pairsPerBoard(pairs),
                           seed = freshSeeds().generate64()](Effort& effort) {
            return shape ? std::vector{dealWordList(design, shape, list, seed, effort)}
                         : dealLesson(design, list, perBoard, seed, effort);
        };
        dealing_ = solver_.ask(
            withEffort(Effort::unlimited, deal),
            [this](std::vector<Deal> deals) { takeDeals(std::move(deals)); }, std::vector<Deal>(1));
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
    bringBackUnfinished();
    QDialog::reject();
}

void WordsDialog::takeDeals(std::vector<Deal> deals) {
    if (const Verdict verdict = deals.back().verdict; verdict != Verdict::Winnable) {
        showFailure(
            verdict == Verdict::Unwinnable
                ? tr("No deal of this shape can be won under the board's rules. Choose another shape.")
                : tr("No winnable deal was found in time. Try again, or choose another shape."));
        return;
    }
    std::string name = tidyLabel(name_->text());
    if (name.empty() && deals.size() > 1) {
        name =
            tidyLabel(tr("Lesson of %1").arg(locale().toString(QDate::currentDate(), QLocale::ShortFormat)));
    }
    hide(); // a question about unsaved work may come
    if (receiver_(levelsOf(std::move(deals)), name, !design_)) {
        words_->startFrom({});
        bringBackUnfinished();
        QDialog::accept();
    } else {
        refresh();
        open();
    }
}

// Any change cancels a deal that is under way, since it was of the earlier list or shape.
void WordsDialog::refresh() {
    dealing_.cancel();
    note_->setToolTip({});
    choices_->refresh();
    const ListDraft& draft = words_->draft();
    const bool hasPicture = words_->hasPictures();
    namesPhotos_->setVisible(hasPicture);
    crop_->setVisible(hasPicture);
    crop_->setEnabled(draft.at(placeOf(table_->currentIndex())).picture.has_value());
    undo_->setEnabled(draft.canUndo());
    redo_->setEnabled(draft.canRedo());
    reset_->setEnabled(draft.rows() != pairsOfDesign_);
    asBoard_->setVisible(opened_.has_value());
    const bool isReading = lists_->isReading() || photos_->isReading();
    const WordList list = playableRows(draft.rows());
    const auto pairs = static_cast<int>(list.size());
    make_->setEnabled(!isReading);
    make_->setText(pairs > layout_->pairsPerBoard(pairs) ? tr("&Make Lesson") : tr("&Make Board"));
    QString note = pairs == 0 ? QString() : layout_->describe(list);
    if (const int lone = draft.pairCount() - pairs; lone > 0) {
        note += u' ' + tr("Marked rows, which have no partner: %1.").arg(lone);
    }
    showInTone(*note_, isReading ? tr("Reading…") : note, Tone::Hint);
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
    if (offersWords(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void WordsDialog::dropEvent(QDropEvent* event) {
    take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace linkleap
