#include "board/tiles/fitted_text.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <algorithm>

namespace linkleap {
namespace {

/// Text is laid out at this size and scaled, so it breaks at the same places at every zoom and on paper.
constexpr int layoutFontSize = 64;
/// In characters. More could not be read, and would be slow to lay out.
constexpr int longestText = 1000;

/// Such as 10 + 10 or 3 x 4, which on two lines would read as two things.
bool isShortSum(const QString& text) {
    static const QRegularExpression sum(QStringLiteral(R"(\A(?=.*\d)(?!.*\pL\pL).{1,12}\z)"));
    return text.contains(sum);
}

/// Breaks the text into centred lines about x = 0, and returns the room that they take.
QSizeF breakLines(QTextLayout& layout, double width, QTextOption::WrapMode mode) {
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto); // the text's own, and not the window's
    option.setWrapMode(mode);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    QSizeF taken(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({-line.naturalTextWidth() / 2, taken.height()});
        taken = {std::max(taken.width(), line.naturalTextWidth()), taken.height() + line.height()};
    }
    layout.endLayout();
    return taken;
}

struct LineBreaks {
    QTextOption::WrapMode mode;
    double width;
    double scale;
};

LineBreaks largestFit(QTextLayout& layout, QSizeF room, double mostScale, QTextOption::WrapMode mode) {
    const auto tryScale = [&](double scale) {
        const QSizeF taken = breakLines(layout, room.width() / scale, mode).expandedTo({1, 1});
        return LineBreaks{
            mode, room.width() / scale,
            std::min({mostScale, room.width() / taken.width(), room.height() / taken.height()})};
    };
    LineBreaks best = tryScale(mostScale);
    double tooLarge = mostScale;
    for (int halving = 0; halving < 7 && best.scale < tooLarge * 0.98; ++halving) {
        const double scale = (best.scale + tooLarge) / 2;
        const LineBreaks tried = tryScale(scale);
        tooLarge = tried.scale < scale ? scale : tooLarge;
        best = tried.scale > best.scale ? tried : best;
    }
    return best;
}

} // namespace

void paintWholeText(QPainter& painter, const QString& text, const QRectF& area, double largest) {
    QFont font;
    font.setPixelSize(layoutFontSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QTextLayout layout(text.size() > longestText ? text.left(longestText) + u'…' : text, font);
    layout.setCacheEnabled(true);

    // Each way of breaking reads worse than the one before, so it must make the text this much larger.
    const double mostScale = largest / layoutFontSize;
    LineBreaks best = largestFit(layout, area.size(), mostScale, QTextOption::NoWrap);
    for (const auto& [mode, gain] :
         {std::pair{QTextOption::WordWrap, 1.2}, {QTextOption::WrapAtWordBoundaryOrAnywhere, 1.7}}) {
        if (best.scale * gain < mostScale && !isShortSum(text)) {
            const LineBreaks tried = largestFit(layout, area.size(), mostScale, mode);
            best = tried.scale > best.scale * gain ? tried : best;
        }
    }
    const QSizeF taken = breakLines(layout, best.width, best.mode);
    painter.save();
    painter.translate(area.center());
    painter.scale(best.scale, best.scale);
    layout.draw(&painter, {0, -taken.height() / 2});
    painter.restore();
}

double roughWidthOf(const QString& text, int lines) {
    constexpr char16_t firstFullWidth = 0x2E80;
    double whole = 0;
    double word = 0;
    double longestWord = 0;
    for (const QChar unit : text.left(longestText)) {
        // Chinese, Japanese, Korean and emoji are square, and a line may break after any of them.
        const bool isSquare = unit.unicode() >= firstFullWidth;
        const double width = unit.isLowSurrogate() || unit.isMark() ? 0 : isSquare ? 1 : 0.58;
        whole += width;
        word = isSquare || unit.isSpace() ? 0 : word + width;
        longestWord = std::max(longestWord, word);
    }
    return isShortSum(text) ? whole : std::max(longestWord, whole / lines);
}

} // namespace linkleap
