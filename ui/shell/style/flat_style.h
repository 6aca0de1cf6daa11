#pragma once

#include <QProxyStyle>

namespace linkleap {

/// Fusion with flat, rounded buttons. A default button is filled with the accent colour. Hebrew and Arabic
/// keep their own direction in buttons, lists and menus.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    /// For a button that chooses a page, so that it does not look like a tool that is in use.
    static void markAsTab(QWidget& toolButton);

    using QProxyStyle::polish;
    /// Keeps every dialog from opening larger than its screen.
    void polish(QWidget* widget) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawItemText(QPainter* painter, const QRect& rect, int flags, const QPalette& palette, bool enabled,
                      const QString& text, QPalette::ColorRole role) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
};

} // namespace linkleap
