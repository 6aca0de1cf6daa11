#include "knight/canvas/caption_strip.h"

#include "shell/style/announce.h"
#include "shell/style/eliding_label.h"
#include "shell/style/widget_parts.h"

#include <QAccessible>
#include <QEvent>
#include <QTextDocumentFragment>

namespace linkleap {

CaptionStrip::CaptionStrip()
    : headline_(makeLabel({}, {.scale = 1.45, .bold = true})), remark_(new ElidingLabel(0.5)),
      detail_(makeLabel({}, {.wraps = true})), upper_(rowOf({headline_, {remark_, 1}}, 6)),
      lower_(rowOf({{detail_, 1}}, 6)) {
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    headline_->setMinimumHeight(fontMetrics().lineSpacing() + 18);
    remark_->setForegroundRole(QPalette::PlaceholderText);
    detail_->setTextFormat(Qt::RichText);
    // Whatever the text, the canvas keeps its size: it must not shift during a drag.
    detail_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    detail_->setFixedHeight(fontMetrics().lineSpacing() * 2 + 6);
    upper_->insertSpacing(1, 6);
    setLayout(withMargins(columnOf({upper_, lower_}, 0), {14, 6, 12, 6}));
    speechDelay_.setSingleShot(true);
    speechDelay_.callOnTimeout(this, &CaptionStrip::speak);
}

void CaptionStrip::say(const Caption& caption, QColor Theme::*tone) {
    caption_ = caption;
    tone_ = tone;
    headline_->setText(caption.headline);
    remark_->setText(caption.remark);
    detail_->setText(caption.detail);
    tint(*headline_, Theme::of(palette()).*tone_);
    speakSoon();
}

void CaptionStrip::resizeEvent(QResizeEvent* /*event*/) {
    detail_->setFixedHeight(fontMetrics().lineSpacing() * (isNarrow() ? 3 : 2) + 6);
}

void CaptionStrip::showEvent(QShowEvent* /*event*/) {
    spoken_.clear();
    speakSoon();
}

// An answer comes in parts, and a drag brings many. Only the words that stay are spoken.
void CaptionStrip::speakSoon() {
    if (QAccessible::isActive() && isVisible()) {
        speechDelay_.start(std::chrono::milliseconds(250));
    }
}

void CaptionStrip::speak() {
    // The dots only give the moves their colours.
    QStringList parts{
        caption_.headline, caption_.remark,
        QTextDocumentFragment::fromHtml(caption_.detail).toPlainText().remove(u'●').simplified()};
    parts.removeAll(QString());
    if (const QString words = parts.join(u'\n'); !quiet_ && std::exchange(spoken_, words) != words) {
        announce(*this, words);
    }
}

void CaptionStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        tint(*headline_, Theme::of(palette()).*tone_);
    }
}

} // namespace linkleap
