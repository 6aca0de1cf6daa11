#include "formats/own/board_comments.h"

#include "formats/identify.h"
#include "formats/own/board_settings.h"

namespace linkleap {

// `writeBoard` puts its one blank line between the settings and the rows.
QByteArray withCommentsOf(const QByteArray& earlier, const QByteArray& board) {
    const Identified input = identify(earlier);
    const QByteArrayList lines = board.split('\n');
    const qsizetype blank = lines.indexOf(QByteArray());
    const auto placeOfSetting = [&](const QByteArray& setting) {
        const QByteArray word = setting.left(setting.indexOf(':') + 1).toLower();
        const qsizetype same = lines.indexOf(setting);
        const auto alike = std::find_if(lines.begin(), lines.begin() + blank,
                                        [&](const QByteArray& line) { return line.startsWith(word); });
        return same >= 0 ? same : alike < lines.begin() + blank ? alike - lines.begin() : blank + 1;
    };

    QByteArrayList commentsAbove(lines.size());
    QByteArray comments;
    bool isPastHeading = false;
    qsizetype rows = 0;
    syntax::Lines reader(input.format == Format::Board ? input.text.view() : "",
                         syntax::Lines::Comments::None);
    while (const auto line = reader.nextFilled()) {
        const QByteArray text = QByteArrayView(syntax::trimmed(line->text)).toByteArray();
        if (text.startsWith("//")) {
            comments += QByteArrayView(line->text).toByteArray() + '\n';
        } else if (!std::exchange(isPastHeading, true)) {
            commentsAbove.first() = std::exchange(comments, {});
        } else if (rows > 0 || !syntax::Settings::isSetting(line->text)) {
            commentsAbove[std::min(blank + ++rows, lines.size() - 1)] += std::exchange(comments, {});
        } else if (!comments.isEmpty()) {
            commentsAbove[placeOfSetting(text)] += std::exchange(comments, {});
        }
    }
    QByteArray merged;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        merged += commentsAbove[place] + lines[place] + '\n';
    }
    return merged.chopped(1) + comments;
}

} // namespace linkleap
