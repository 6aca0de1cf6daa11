#include "knight/case_bar.h"

#include "knight/caption_strip.h"
#include "knight/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {

CaseBar::CaseBar(QAction* previous, QAction* next)
    : previous_(previous), next_(next), name_(new QLabel), number_(new QSpinBox), count_(new QLabel) {
    name_->setTextFormat(Qt::PlainText);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    number_->setObjectName(u"case"_s);
    number_->setAccessibleName(tr("Case"));
    number_->setKeyboardTracking(false);
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignCenter);
    auto* closer = new QAction(themedIcon(u"close"_s), tr("Close the input"), this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 4, 12, 4);
    layout->addWidget(name_, 1);
    for (QWidget* part : QList<QWidget*>{buttonFor(previous), new QLabel(tr("Case")), number_, count_,
                                         buttonFor(next), buttonFor(closer)}) {
        layout->addWidget(part);
    }
    connect(number_, &QSpinBox::valueChanged, this, &CaseBar::choose);
    connect(closer, &QAction::triggered, this, [this] { setCases({}, {}); });
    setCases({}, {});
}

void CaseBar::setCases(std::vector<KnightCase> cases, const QString& fileName) {
    cases_ = std::move(cases);
    name_->setText(tr("POJ 3985 input: %1").arg(fileName));
    count_->setText(tr("of %1").arg(Wording::number(std::ssize(cases_))));
    {
        const QSignalBlocker quiet(number_);
        number_->setRange(1, std::max(1, static_cast<int>(cases_.size())));
        number_->setValue(1);
    }
    setHidden(cases_.empty());
    choose();
}

void CaseBar::stepBy(int cases) {
    number_->setValue(number_->value() + cases);
}

void CaseBar::choose() {
    previous_->setEnabled(number_->value() > 1);
    next_->setEnabled(number_->value() < number_->maximum());
    if (!cases_.empty()) {
        emit chosen(cases_[number_->value() - 1].scene());
    }
}

} // namespace linkleap
