#include "board/import/import_dialog.h"

#include "board/view/board_view.h"
#include "shell/style/announce.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Enough of a text to see how it is laid out.
QString sampleOf(const DecodedText& text) {
    constexpr qsizetype mostBytes = 4000;
    return QString::fromUtf8(text.utf8.left(mostBytes)) + (text.utf8.size() > mostBytes ? u"…"_s : u""_s);
}

} // namespace

struct ImportDialog::Attempt {
    std::variant<BoardFile, InputError> result;
    QString sample{};
    QString sheet{};
    QStringList sheets{};

    static Attempt on(const Incoming& incoming) {
        Attempt attempt{BoardFile()};
        try {
            const Identified input =
                identify(incoming.bytes, incoming.options.encoding, incoming.options.sheet);
            attempt.sheet = input.sheet;
            attempt.sheets = input.sheets;
            attempt.sample = sampleOf(input.text);
            attempt.result = readBoard(input, incoming.options);
        } catch (const InputError& error) {
            attempt.result = error;
        }
        return attempt;
    }
};

ImportDialog::ImportDialog(Background& solver, Incoming incoming, QWidget* parent)
    : QDialog(parent), solver_(solver), incoming_(std::move(incoming)), preview_(new QStackedWidget),
      board_(new BoardView), fault_(makeLabel({}, {.wraps = true, .name = "fault"})),
      summary_(makeLabel({}, {.wraps = true, .name = "summary"})), source_(new QPlainTextEdit),
      guesses_(makeLabel({}, {.wraps = true, .name = "guesses"})), form_(new QFormLayout),
      sheet_(withName(new QComboBox, "sheet")), separator_(new QComboBox),
      title_(new QCheckBox(tr("The first row is a &title"))),
      headings_(new QCheckBox(tr("The first row and column are &headings"))),
      literal_(new QCheckBox(tr("&Keep every label as typed"))) {
    const QString fileName = literalTitle(QFileInfo(incoming_.path).fileName());
    setWindowTitle(fileName.isEmpty() ? tr("Import Board") : tr("Import %1").arg(fileName));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Ok);
    open_->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { reading_.cancel(); });

    QLayout* columns = rowOf({{makePreview(), 1}, makeChoices()}, 16);
    setLayout(withMargins(columnOf({{columns, 1}, buttons}), {11, 11, 11, 11}));
    resize((QSize(62, 40) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
    open_->setFocus();
    readAgain();
}

QLayout* ImportDialog::makePreview() {
    fault_->setAlignment(Qt::AlignCenter);
    fault_->setMargin(24);
    fault_->setFrameShape(QFrame::StyledPanel);
    preview_->addWidget(board_);
    preview_->addWidget(fault_);
    preview_->setMinimumSize(320, 200);
    summary_->setAlignment(Qt::AlignCenter);
    source_->setAccessibleName(tr("The text as it came"));
    source_->setReadOnly(true);
    source_->setLineWrapMode(QPlainTextEdit::NoWrap);
    source_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    source_->setFixedHeight(7 * fontMetrics().lineSpacing());
    return columnOf({{preview_, 1}, summary_, source_});
}

QLayout* ImportDialog::makeChoices() {
    form_->addRow(tr("Sheet"), sheet_);
    form_->setRowVisible(sheet_, false);
    connect(sheet_, &QComboBox::textActivated, this, [this](const QString& sheet) {
        incoming_.options.sheet = sheet;
        readAgain();
    });
    addSeparators();
    const auto addCheckBox = [this](const char* name, QCheckBox* box, auto option) {
        box->setObjectName(name);
        form_->addRow(box);
        connect(box, &QCheckBox::clicked, this, [this, option](bool isChecked) {
            incoming_.options.*option = isChecked;
            readAgain();
        });
    };
    addCheckBox("title", title_, &ImportOptions::hasTitle);
    addCheckBox("headings", headings_, &ImportOptions::hasHeadings);
    addLabelsBox("empty", tr("&Empty cells"), &ImportOptions::empty);
    addLabelsBox("walls", tr("&Walls"), &ImportOptions::walls);
    addLabelsBox("undealt", tr("Tiles to &deal"), &ImportOptions::undealt);
    addCheckBox("literal", literal_, &ImportOptions::isLiteral);

    guesses_->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea; // so that no change of the text moves the choices
    scroller->setWidget(guesses_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    QBoxLayout* layout = columnOf({withMargins(form_, {0, 0, 0, 10}),
                                   makeLabel(tr("What was guessed"), {.bold = true}),
                                   {scroller, 1}});
    layout->addStrut(23 * fontMetrics().height());
    return layout;
}

void ImportDialog::addSeparators() {
    separator_->setObjectName("separator");
    separator_->setMaxVisibleItems(20);
    separator_->setPlaceholderText(tr("Choose…"));
    // In the order of Separator.
    separator_->addItems({tr("Tab"), tr("Semicolon ;"), tr("Comma ,"), tr("Full-width semicolon ；"),
                          tr("Full-width comma ，"), tr("Enumeration comma 、"), tr("Bar |"), tr("Spaces"),
                          tr("None: a cell per character"), tr("One column: a cell per line")});
    separator_->setCurrentIndex(incoming_.options.separator ? static_cast<int>(*incoming_.options.separator)
                                                            : -1);
    form_->addRow(tr("&Separator"), separator_);
    connect(separator_, &QComboBox::activated, this, [this](int index) {
        const bool isBrackets = index > static_cast<int>(Separator::OneColumn);
        incoming_.options.separator =
            isBrackets ? std::nullopt : std::optional(static_cast<Separator>(index));
        readAgain();
    });
}

void ImportDialog::addLabelsBox(const char* name, const QString& caption, LabelsOption option) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->lineEdit()->setPlaceholderText(tr("No label"));
    box->setToolTip(tr("Pick a label, or type several with spaces between them."));
    form_->addRow(caption, box);
    labelsBoxes_.emplace_back(box, option);
    connect(box, &QComboBox::editTextChanged, this, [this, option](const QString& text) {
        try {
            incoming_.options.*option = readLabels(text);
            readAgain();
        } catch (const InputError& error) {
            reading_.cancel();
            showFault(error);
        }
    });
}

void ImportDialog::readAgain() {
    reading_ =
        solver_.ask([incoming = incoming_](const std::stop_token& /*stop*/) { return Attempt::on(incoming); },
                    [this](const Attempt& attempt) { present(attempt); });
}

void ImportDialog::present(const Attempt& attempt) {
    if (sheet_->count() == 0 && !attempt.sheet.isEmpty()) {
        sheet_->addItems(attempt.sheets);
        form_->setRowVisible(sheet_, true);
        form_->setRowVisible(separator_, false);
    }
    if (source_->toPlainText() != attempt.sample) {
        source_->setPlainText(attempt.sample);
    }
    if (const auto* error = std::get_if<InputError>(&attempt.result)) {
        showFault(*error);
        return;
    }
    file_ = std::get<BoardFile>(attempt.result);
    const Board& board = file_->board;
    board_->setBoard(board);
    preview_->setCurrentWidget(board_);
    summary_->setText(
        tr("%1 × %2, %n tile(s)", nullptr, board.tileCount()).arg(board.width()).arg(board.height()));
    QStringList lines;
    std::ranges::transform(file_->guesses, std::back_inserter(lines), &Guess::text);
    lines += file_->notes;
    guesses_->setText(lines.isEmpty() ? tr("Nothing.") : u"• "_s + lines.join(u"\n• "_s));
    showChoices(*file_);
    open_->setEnabled(true);
    announce(*this, summary_->text() + u'\n' + lines.join(u' '));
    if (acceptsWhenRead_) {
        accept();
    }
}

void ImportDialog::showChoices(const BoardFile& file) {
    const ImportOptions& reading = file.reading;
    const int brackets = static_cast<int>(Separator::OneColumn) + 1;
    if (file.format == Format::Brackets && separator_->count() == brackets) {
        separator_->addItem(tr("Rows in brackets"));
    }
    separator_->setCurrentIndex(reading.separator ? static_cast<int>(*reading.separator) : brackets);
    title_->setEnabled(reading.hasTitle.has_value());
    title_->setChecked(reading.hasTitle.value_or(false));
    headings_->setChecked(reading.hasHeadings.value_or(false));
    QStringList offered;
    for (const std::string& label : file.commonLabels) {
        offered.append(writeLabels({label}));
    }
    for (const auto& [box, option] : labelsBoxes_) {
        const bool isChosen = (incoming_.options.*option).has_value();
        if (isChosen && box->hasFocus()) {
            continue; // the user is typing there
        }
        const QSignalBlocker quiet(box);
        const QString text =
            isChosen ? box->currentText() : writeLabels((reading.*option).value_or(Labels()));
        box->clear();
        box->addItems(offered);
        box->setCurrentIndex(box->findText(text));
        box->setEditText(text);
    }
}

void ImportDialog::showFault(const InputError& error) {
    file_.reset();
    acceptsWhenRead_ = false;
    const QString cause =
        error.line() > 0 ? tr("Line %1: %2").arg(error.line()).arg(error.cause()) : error.cause();
    fault_->setText(tr("This does not read as a board. Try another choice, or correct the text.") +
                    u"\n\n"_s + cause);
    preview_->setCurrentWidget(fault_);
    summary_->clear();
    guesses_->setText(tr("Nothing."));
    title_->setEnabled(true);
    if (focusWidget() == open_) { // on to the choice that is likely to help, not to Cancel
        separator_->setFocus();
    }
    open_->setEnabled(false);
    announce(*this, fault_->text());
}

void ImportDialog::accept() {
    acceptsWhenRead_ = reading_.isPending();
    if (!acceptsWhenRead_ && file_) {
        QDialog::accept();
    }
}

} // namespace linkleap
