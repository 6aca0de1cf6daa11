#include "board/rules_editor.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace linkleap {

RulesEditor::RulesEditor(QFormLayout* form)
    : QObject(form), segments_(new QSpinBox), border_(new QComboBox), gravity_(new QComboBox) {
    segments_->setObjectName("segments");
    segments_->setRange(0, 99);
    segments_->setSpecialValueText(tr("Any"));
    segments_->setToolTip(tr("The most straight pieces that a link may have. Below 1 is any number."));
    border_->setObjectName("border");
    border_->addItems({tr("Open"), tr("Closed")});
    border_->setToolTip(tr("With an open border, links may run around the outside of the board."));
    gravity_->setObjectName("gravity");
    for (const Gravity gravity : allGravities) {
        gravity_->addItem(titleOf(gravity));
    }
    form->addRow(tr("Segments"), segments_);
    form->addRow(tr("Border"), border_);
    form->addRow(tr("Gravity"), gravity_);
    setRules({});
    connect(segments_, &QSpinBox::valueChanged, this, &RulesEditor::edited);
    connect(border_, &QComboBox::currentIndexChanged, this, &RulesEditor::edited);
    connect(gravity_, &QComboBox::currentIndexChanged, this, &RulesEditor::edited);
}

Rules RulesEditor::rules() const {
    return {segments_->value() == 0 ? Rules::anySegments : segments_->value(),
            static_cast<Border>(border_->currentIndex()), static_cast<Gravity>(gravity_->currentIndex()),
            link_};
}

void RulesEditor::setRules(const Rules& rules) {
    const QSignalBlocker quiet(this);
    link_ = rules.link;
    const int segments = rules.segments == Rules::anySegments ? 0 : rules.segments;
    segments_->setMaximum(std::max(99, segments)); // a file may hold any limit
    segments_->setValue(segments);
    border_->setCurrentIndex(static_cast<int>(rules.border));
    gravity_->setCurrentIndex(static_cast<int>(rules.gravity));
}

void RulesEditor::setEnabled(bool enabled) {
    segments_->setEnabled(enabled);
    border_->setEnabled(enabled);
    gravity_->setEnabled(enabled);
}

QString RulesEditor::titleOf(Gravity gravity) {
    const std::array titles{tr("None"),
                            tr("Falls down"),
                            tr("Falls up"),
                            tr("Falls left"),
                            tr("Falls right"),
                            tr("Sides to middle"),
                            tr("Middle to sides"),
                            tr("Top and bottom to middle"),
                            tr("Middle to top and bottom"),
                            tr("Top half left, bottom half right"),
                            tr("Left half down, right half up")};
    static_assert(std::tuple_size_v<decltype(titles)> == gravityTable.size());
    return titles[static_cast<std::size_t>(gravity)];
}

QString RulesEditor::titleOf(Difficulty difficulty) {
    const std::array titles{tr("Easy"), tr("Normal"), tr("Hard"), tr("Expert")};
    return titles[static_cast<std::size_t>(difficulty)];
}

QString RulesEditor::summaryOf(const Rules& rules) {
    QStringList parts;
    if (rules.segments == Rules::anySegments) {
        parts += tr("Any number of segments");
    } else if (rules.segments != Rules().segments) {
        parts += tr("Up to %n segment(s)", nullptr, rules.segments);
    }
    if (rules.border == Border::Closed) {
        parts += tr("Closed border");
    }
    if (rules.gravity != Gravity::None) {
        parts += titleOf(rules.gravity);
    }
    return parts.join(u" · "_s);
}

} // namespace linkleap
