#include "knight/canvas/caption_strip.h"

#include "shell/style/announce.h"
#include "shell/style/eliding_label.h"
#include "shell/style/label.h"
#include "shell/style/widget_parts.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace linkleap {

CaptionStrip::CaptionStrip()
    : headline_(makeLabel()), remark_(new ElidingLabel(0.5)), detail_(makeLabel()), upper_(new QHBoxLayout),
      lower_(new QHBoxLayout) {
    headline_->setFont(scaledFont(font(), 1.45, QFont::DemiBold));
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    remark_->setForegroundRole(QPalette::PlaceholderText);
    detail_->setTextFormat(Qt::RichText);
    detail_->setWordWrap(true);
    detail_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // Whatever the text, the canvas keeps its size: it must not shift during a drag.
    detail_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setDetailLines(2);
    headline_->setMinimumHeight(fontMetrics().lineSpacing() + 18);

    upper_->addWidget(headline_);
    upper_->addSpacing(6);
    upper_->addWidget(remark_, 1);
    lower_->addWidget(detail_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 12, 6);
    layout->setSpacing(0);
    for (QHBoxLayout* row : {upper_, lower_}) {
        row->setSpacing(6);
        layout->addLayout(row);
    }

    // An answer comes in parts, and a drag brings many. Only the words that stay are spoken.
    constexpr int speechDelayMs = 250;
    speechDelay_.setSingleShot(true);
    speechDelay_.setInterval(speechDelayMs);
    connect(&speechDelay_, &QTimer::timeout, this, &CaptionStrip::speak);
}

QString CaptionStrip::headline() const {
    return headline_->text();
}

QString CaptionStrip::remark() const {
    return remark_->text();
}

QString CaptionStrip::detail() const {
    return detail_->text();
}

void CaptionStrip::say(const QString& headline, const QString& remark, const QString& detail, Tone tone) {
    headline_->setText(headline);
    remark_->setText(remark);
    detail_->setText(detail);
    detailKind_ = DetailKind::Description;
    tone_ = tone;
    applyTone();
    speakSoon();
}

void CaptionStrip::sayWhy(const QString& headline, const QString& remark, const QString& reason, Tone tone) {
    say(headline, remark, reason, tone);
    detailKind_ = DetailKind::Reason;
}

void CaptionStrip::instruct(const QString& headline, const QString& remark, const QString& instruction,
                            Tone tone) {
    say(headline, remark, instruction, tone);
    detailKind_ = DetailKind::Instruction;
}

QBoxLayout& CaptionStrip::rows() {
    return *static_cast<QBoxLayout*>(layout());
}

void CaptionStrip::setDetailLines(int lines) {
    detail_->setFixedHeight(fontMetrics().lineSpacing() * lines + 6);
}

void CaptionStrip::resizeEvent(QResizeEvent* /*event*/) {
    setDetailLines(isNarrow() ? 3 : 2);
}

void CaptionStrip::showEvent(QShowEvent* /*event*/) {
    spoken_.clear();
    speakSoon();
}

void CaptionStrip::speakSoon() {
    if (QAccessible::isActive() && isVisible()) {
        speechDelay_.start();
    }
}

void CaptionStrip::speak() {
    // The dots only give the moves their colours.
    QStringList parts{headline(), remark(),
                      QTextDocumentFragment::fromHtml(detail()).toPlainText().remove(u'●').simplified()};
    parts.removeAll(QString());
    if (const QString words = parts.join(u'\n'); !quiet_ && std::exchange(spoken_, words) != words) {
        announce(*this, words);
    }
}

void CaptionStrip::applyTone() {
    tint(*headline_, Theme::of(palette()).*tone_);
}

void CaptionStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        applyTone();
    }
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAutoRepeat(true);
    return button;
}

} // namespace linkleap
