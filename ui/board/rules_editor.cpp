#include "board/rules_editor.h"

#include "board/link_words.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/style/label.h"
#include "shell/style/user_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace linkleap {

RulesEditor::RulesEditor(QFormLayout* form, QFormLayout* gravityForm)
    : QObject(form),
      piece_(new PieceChooser({"rook", "bishop", "queen", "knight", "king", "camel", "zebra", "nightrider"},
                              [](const Piece& piece) { return LinkPiece::of(piece).has_value(); })),
      unit_(makeLabel()), limit_(new QSpinBox), border_(new QComboBox), gravity_(new QComboBox) {
    piece_->setObjectName("link");
    piece_->setRookTitle(tr("Classic lines"));
    piece_->setToolTip(tr("With a chess piece, twins go when it can get from one to the other."));
    limit_->setObjectName("segments");
    limit_->setSpecialValueText(tr("Any"));
    limit_->setToolTip(tr("The most that a link may have. Go below the least for any number."));
    unit_->setBuddy(limit_);
    border_->setObjectName("border");
    border_->addItems({tr("Open"), tr("Closed")});
    border_->setToolTip(tr("With an open border, links may run around the outside of the board."));
    gravity_->setObjectName("gravity");
    setHasIce(false);
    for (const Gravity gravity : allGravities) {
        gravity_->addItem(titleOf(gravity));
    }
    form->addRow(tr("Links"), piece_);
    form->addRow(unit_, limit_);
    form->addRow(tr("Border"), border_);
    (gravityForm != nullptr ? gravityForm : form)->addRow(tr("Gravity"), gravity_);
    setRules({});
    connect(piece_, &PieceChooser::chosen, this, [this] {
        showLimit(rules());
        emit edited();
    });
    connect(limit_, &QSpinBox::valueChanged, this, &RulesEditor::edited);
    connect(border_, &QComboBox::currentIndexChanged, this, &RulesEditor::edited);
    connect(gravity_, &QComboBox::currentIndexChanged, this, &RulesEditor::edited);
}

Rules RulesEditor::rules() const {
    const int moves = limit_->value() - limit_->minimum();
    return {moves == 0 ? Rules::anySegments : moves, static_cast<Border>(border_->currentIndex()),
            static_cast<Gravity>(gravity_->currentIndex()),
            LinkPiece::of(piece_->piece()).value_or(LinkPiece())};
}

void RulesEditor::setRules(const Rules& rules) {
    const QSignalBlocker quiet(this);
    piece_->setPiece(rules.link.piece());
    showLimit(rules);
    border_->setCurrentIndex(static_cast<int>(rules.border));
    gravity_->setCurrentIndex(static_cast<int>(rules.gravity));
}

void RulesEditor::showLimit(const Rules& rules) {
    const QSignalBlocker quiet(this);
    const LinkWords words(rules);
    const auto count =
        static_cast<int>(words.countOf(rules.segments == Rules::anySegments ? 0 : rules.segments));
    unit_->setText(words.unit());
    limit_->setRange(static_cast<int>(words.countOf(0)), std::max(99, count)); // a file may hold any limit
    limit_->setValue(count);
}

void RulesEditor::setEnabled(bool enabled) {
    isEnabled_ = enabled;
    for (QWidget* field : std::array<QWidget*, 4>{piece_, limit_, border_, gravity_}) {
        field->setEnabled(enabled);
    }
    setHasIce(hasIce_);
}

void RulesEditor::setHasIce(bool hasIce) {
    hasIce_ = hasIce;
    gravity_->setEnabled(!hasIce && isEnabled_);
    gravity_->setToolTip(hasIce ? tr("Ice needs tiles that stay put.")
                                : tr("How tiles move into the gaps that a pair leaves."));
}

QString RulesEditor::titleOf(Gravity gravity) {
    const std::array titles{tr("None"),
                            tr("Tiles fall"),
                            tr("Tiles rise"),
                            tr("Tiles slide left"),
                            tr("Tiles slide right"),
                            tr("Sides close in"),
                            tr("Sides pull apart"),
                            tr("Top and bottom close in"),
                            tr("Top and bottom pull apart"),
                            tr("Top goes left, bottom goes right"),
                            tr("Left falls, right rises")};
    static_assert(std::tuple_size_v<decltype(titles)> == gravityTable.size());
    return titles[static_cast<std::size_t>(gravity)];
}

QString RulesEditor::titleOf(Difficulty difficulty) {
    const std::array titles{tr("Easy"), tr("Normal"), tr("Hard"), tr("Expert")};
    return titles[static_cast<std::size_t>(difficulty)];
}

QString RulesEditor::summaryOf(const Rules& rules) {
    return twistsOf(rules).join(u" · "_s);
}

QStringList RulesEditor::twistsOf(const Rules& rules) {
    QStringList parts;
    const LinkWords words(rules);
    if (!rules.link.isRook()) {
        parts += tr("Linked by: %1").arg(isolated(words.piece()));
    }
    if (!rules.link.isRook() || rules.segments != Rules().segments) {
        parts += words.limit();
    }
    if (rules.border == Border::Closed) {
        parts += tr("Closed border");
    }
    if (rules.gravity != Gravity::None) {
        parts += titleOf(rules.gravity);
    }
    return parts;
}

} // namespace linkleap
