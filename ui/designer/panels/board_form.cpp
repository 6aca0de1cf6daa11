#include "designer/panels/board_form.h"

#include "board/rules_editor.h"
#include "design/editing.h"
#include "designer/panels/design_field.h"
#include "designer/panels/panel_parts.h"
#include "formats/own/board_file.h"
#include "linkup/rules/marks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace linkleap {

using Field = DesignDocument::Field;

BoardForm::BoardForm(DesignDocument& document)
    : document_(document), form_(new QFormLayout(this)), width_(makeSideBox("width", tr("Width"))),
      height_(makeSideBox("height", tr("Height"))),
      showsText_(withName(new QCheckBox(tr("Show labels as text")), "showsText")),
      hidesAll_(withName(new QCheckBox(tr("Memory game")), "hidesAll", {},
                         tr("Every tile lies face down, and shows only while it is picked."))) {
    const auto addText = [this](const char* name, const QString& caption, const QString& placeholder,
                                DesignField* field) {
        field->setPlaceholderText(placeholder);
        form_->addRow(caption, withName(field, name));
        return field;
    };
    form_->setContentsMargins({});
    addText("name", tr("Name"), tr("Untitled"),
            new DesignField(document, Field::Name, tr("Rename"), &Board::name));
    tip_ = addText(
        "tip", tr("Tip"), tr("Shown under the board"),
        new DesignField(
            document, Field::Tip, tr("Tip"),
            [](const Design& design) { return design.levels[design.current].tip; },
            [](Design& design, const std::string& typed) { design.levels[design.current].tip = typed; }));
    addText("message", tr("Message"), tr("Shown when it is won"),
            new DesignField(document, Field::Message, tr("Message"), &Board::message));
    form_->addRow(hidesAll_);
    firstFoldedRow_ = form_->rowCount();
    form_->addRow(tr("Size"), rowOf({{width_, 1}, makeLabel(u"×"_s), {height_, 1}}));
    rules_ = new RulesEditor(form_);
    showsText_->setToolTip(tr("Letters, numbers and words appear as typed, and never as stock pictures."));
    form_->addRow(showsText_);
    for (QComboBox* box : findChildren<QComboBox*>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }

    for (const auto& [box, field] : {std::pair(width_, Field::Width), {height_, Field::Height}}) {
        box->setKeyboardTracking(false); // or typing 18 would first resize the board to 1
        connect(box, &QSpinBox::valueChanged, this, [this, edited = field] { applySize(edited); });
    }
    connect(rules_, &RulesEditor::edited, this, [this] {
        Board board = document_.board();
        const bool isSegments =
            std::exchange(board.rules, rules_->rules()).segments != rules_->rules().segments;
        document_.edit(std::move(board), tr("Change Rules"), isSegments ? Field::Segments : Field::None);
    });
    connect(showsText_, &QCheckBox::clicked, this, [this](bool showsText) {
        document_.edit(shownAs(document_.board(), showsText ? Show::Text : Show::Pictures),
                       showsText_->text());
    });
    connect(hidesAll_, &QCheckBox::clicked, this, [this](bool hidesAll) {
        Board board = document_.board();
        board.hidesAll = hidesAll;
        document_.edit(std::move(board), hidesAll_->text());
    });
    connect(&document, &DesignDocument::changed, this, &BoardForm::showBoard);
    showBoard();
}

void BoardForm::setFolded(bool isFolded) {
    for (int row = firstFoldedRow_; row < form_->rowCount(); ++row) {
        form_->setRowVisible(row, !isFolded);
    }
}

void BoardForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit finished();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardForm::applySize(Field field) {
    Board board = resized(document_.board(), width_->value(), height_->value());
    const bool wasRefused = board.width() != width_->value() || board.height() != height_->value();
    document_.edit(std::move(board), tr("Resize"), field);
    if (wasRefused) {
        showBoard();
        emit failed(
            tr("The drawing needs this much room. To cut it down, select a part and choose Board › Crop."));
    }
}

void BoardForm::showBoard() {
    const Board& board = document_.board();
    form_->setRowVisible(tip_, document_.isPack());
    showsText_->setChecked(board.show == Show::Text);
    hidesAll_->setChecked(board.hidesAll);
    rules_->setHasIce(Specials::on(board).ice);
    if (rules_->rules() != board.rules) {
        rules_->setRules(board.rules);
    }
    for (const auto& [box, side] : {std::pair(width_, board.width()), {height_, board.height()}}) {
        const QSignalBlocker quiet(box);
        box->setValue(side);
    }
}

} // namespace linkleap
