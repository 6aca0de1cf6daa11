#include "designer/panels/board_form.h"

#include "board/rules_editor.h"
#include "design/editing.h"
#include "designer/panels/panel_parts.h"
#include "formats/own/board_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace linkleap {

using Field = DesignDocument::Field;

BoardForm::BoardForm(DesignDocument& document)
    : document_(document), name_(withName(new QLineEdit, "name")), width_(makeSideBox("width", tr("Width"))),
      height_(makeSideBox("height", tr("Height"))),
      showsText_(withName(new QCheckBox(tr("Show labels as text")), "showsText")) {
    name_->setPlaceholderText(tr("Untitled"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Size"), rowOf({{width_, 1}, makeLabel(u"×"_s), {height_, 1}}));
    rules_ = new RulesEditor(form);
    showsText_->setToolTip(tr("Letters, numbers and words appear as typed, and never as stock pictures."));
    form->addRow(showsText_);
    for (QComboBox* box : findChildren<QComboBox*>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }

    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        Board board = document_.board();
        board.name = tidyLabel(text);
        document_.edit(std::move(board), tr("Rename"), Field::Name);
    });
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
    connect(&document, &DesignDocument::changed, this, &BoardForm::showBoard);
    showBoard();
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
    // What is being typed is left alone, with its cursor and its trailing space.
    if (tidyLabel(name_->text()) != board.name) {
        name_->setText(QString::fromStdString(board.name));
        name_->setCursorPosition(0);
    }
    showsText_->setChecked(board.show == Show::Text);
    if (rules_->rules() != board.rules) {
        rules_->setRules(board.rules);
    }
    for (const auto& [box, side] : {std::pair(width_, board.width()), {height_, board.height()}}) {
        const QSignalBlocker quiet(box);
        box->setValue(side);
    }
}

} // namespace linkleap
