#include "shell/style/scrolling_text.h"

#include <QScrollBar>
#include <QtMath>

#include <memory>

namespace linkleap {

ScrollingText::ScrollingText(Qt::Alignment alignment) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->unsetCursor();
    document()->setDocumentMargin(0);
    document()->setDefaultTextOption(QTextOption(alignment));
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    // It is a stop for the Tab key only while there is something to scroll.
    setFocusPolicy(Qt::NoFocus);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
}

void ScrollingText::showText(const QString& text) {
    if (text != toPlainText()) {
        heights_.clear();
        setPlainText(text);
        updateGeometry();
    }
}

int ScrollingText::heightForWidth(int width) const {
    const auto [known, isNew] = heights_.try_emplace({font(), width});
    if (isNew) {
        const std::unique_ptr<QTextDocument> measured(document()->clone());
        measured->setDefaultFont(font());
        measured->setDocumentMargin(0);
        measured->setTextWidth(width);
        known->second = qCeil(measured->size().height());
    }
    return std::min(known->second, maximumHeight());
}

} // namespace linkleap
