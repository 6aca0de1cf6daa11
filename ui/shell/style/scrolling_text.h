#pragma once

#include <QTextEdit>

#include <map>

namespace linkleap {

/// Plain text of any length that never widens its window. It wraps, within a word if it must, and is as tall
/// as its lines up to its maximum height, beyond which it scrolls.
class ScrollingText : public QTextEdit {
    Q_OBJECT

public:
    explicit ScrollingText(Qt::Alignment alignment);

    void showText(const QString& text);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

private:
    /// By font and width. A layout asks again and again, and each answer costs a setting of the whole text.
    mutable std::map<std::pair<QFont, int>, int> heights_;
};

} // namespace linkleap
