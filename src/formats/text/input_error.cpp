#include "formats/text/input_error.h"

using namespace Qt::StringLiterals;

namespace linkleap {

QString InputError::describe(const QString& fileName) const {
    return line_ > 0 ? u"%1:%2: %3"_s.arg(fileName, QString::number(line_), cause())
                     : u"%1: %2"_s.arg(fileName, cause());
}

QString excerpt(QStringView text) {
    constexpr qsizetype longest = 30;
    const bool cutsPair = text.size() > longest && text[longest].isLowSurrogate();
    QString shown = text.left(cutsPair ? longest + 1 : longest).toString();
    const bool shortened = shown.size() < text.size();
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control) {
            character = character == u'\t' ? QChar(u' ') : QChar(QChar::ReplacementCharacter);
        }
    }
    return u'"' + shown + (shortened ? u"…\""_s : u"\""_s);
}

QString excerpt(std::string_view utf8) {
    return excerpt(QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size())));
}

} // namespace linkleap
