#include "shell/style/user_text.h"

#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace linkleap {

QString isolated(const QString& text) {
    // An isolate, and inside it a right-to-left mark at each end. QPicture and SVG keep each run of letters
    // apart from the rest of its line, so there only the marks hold the punctuation in place.
    return text.isRightToLeft() ? u"\u2067\u200F"_s + text + u"\u200F\u2069"_s : text;
}

QString literalToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString literalButtonText(QString text) {
    return text.replace(u'&', u"&&"_s);
}

} // namespace linkleap
