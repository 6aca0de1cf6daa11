#include "shell/style/theme.h"

#include "shell/style/drawn_icon.h"
#include "shell/style/flat_style.h"
#include "shell/style/system_colours.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>
#include <QSvgRenderer>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr Theme light{.dark = false,
                      .table = {0xD9, 0xE8, 0xE3},
                      .mat = {0xA9, 0xCD, 0xC3},
                      .gridLine = {0x8F, 0xB7, 0xAD},
                      .card = {0xFF, 0xFF, 0xFF},
                      .text = {0x1C, 0x2B, 0x2D},
                      .mutedText = {0x55, 0x68, 0x6A},
                      .accent = {0x0B, 0x7A, 0x75},
                      .onAccent = {0xFF, 0xFF, 0xFF},
                      .success = {0x1E, 0x7F, 0x3C},
                      .warning = {0xB4, 0x5A, 0x00},
                      .danger = {0xC6, 0x28, 0x3C}};

constexpr Theme dark{.dark = true,
                     .table = {0x12, 0x1D, 0x21},
                     .mat = {0x1B, 0x31, 0x35},
                     .gridLine = {0x2E, 0x48, 0x4D},
                     .card = {0x27, 0x34, 0x39},
                     .text = {0xE6, 0xEE, 0xEE},
                     .mutedText = {0x9C, 0xB0, 0xB2},
                     .accent = {0x45, 0xCF, 0xC0},
                     .onAccent = {0x0C, 0x1A, 0x1C},
                     .success = {0x6B, 0xD6, 0x8A},
                     .warning = {0xFF, 0xB4, 0x4D},
                     .danger = {0xFF, 0x7B, 0x85}};

QPalette paletteFor(const Theme& theme) {
    const QColor window = theme.dark ? QColor(0x1D, 0x28, 0x2C) : QColor(0xF5, 0xF8, 0xF7);
    QPalette palette(theme.dark ? QColor(0x31, 0x41, 0x47) : theme.card, window);
    palette.setColor(QPalette::Base, theme.dark ? theme.table : theme.card);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Mid, theme.dark ? QColor(0x46, 0x5A, 0x60) : QColor(0xC3, 0xD0, 0xCE));
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(theme.text, 0.36));
    }
    return palette;
}

QPixmap tintedPixmap(const QString& name, QSize size, QIcon::Mode mode) {
    const QColor tint =
        QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                      mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
    const QString key = u"icon %1 %2x%3 %4"_s.arg(name).arg(size.width()).arg(size.height()).arg(tint.rgba());
    QPixmap image;
    if (!size.isEmpty() && !QPixmapCache::find(key, &image)) {
        image = clearPixmap(size);
        QPainter painter(&image);
        QSvgRenderer(u":/icons/%1.svg"_s.arg(name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, image);
    }
    return image;
}

void usePalette(bool isDark) {
    const QPalette palette = paletteFor(isDark ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

const Theme& Theme::of(const QPalette& palette) {
    const bool isDark =
        palette.color(QPalette::Window).lightness() < palette.color(QPalette::Text).lightness();
    return isDark ? linkleap::dark : light;
}

void applyColourScheme(ColourScheme scheme) {
    // The palette that the program starts with is the system's, and is dark under KDE's or GTK's dark themes.
    static const bool startedDark = [] {
        const bool isDark = Theme::of(QApplication::palette()).dark;
        QApplication::setStyle(new FlatStyle);
        return isDark;
    }();
    static QPointer<SystemColours> system;
    delete system;
    if (scheme == ColourScheme::System) {
        system = new SystemColours(qApp);
        const auto follow = [] { usePalette(system->prefersDark().value_or(startedDark)); };
        QObject::connect(system, &SystemColours::changed, system, follow);
        follow();
    } else {
        usePalette(scheme == ColourScheme::Dark);
    }
}

QIcon themedIcon(const QString& name) {
    return QIcon(new DrawnIcon(std::bind_front(tintedPixmap, name)));
}

QIcon svgIcon(const QString& name) {
    QSvgRenderer drawing(u":/icons/%1.svg"_s.arg(name));
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        QPixmap image = clearPixmap({side, side});
        QPainter painter(&image);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(image);
    }
    return icon;
}

QPixmap clearPixmap(QSize size, double devicePixelRatio) {
    QPixmap pixmap(size * devicePixelRatio);
    pixmap.setDevicePixelRatio(devicePixelRatio);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight) {
    if (font.pixelSize() > 0) {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    } else {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    font.setWeight(weight);
    return font;
}

void useInk(QPainter& painter, const QPen& pen, const QBrush& brush) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
}

void setTextSize(QPainter& painter, int pixels, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    painter.setFont(font);
}

} // namespace linkleap
