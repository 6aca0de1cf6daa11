#include "formats/text/text_decoding.h"

#include <QStringDecoder>

#include <uchardet.h>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

std::int64_t lineAt(const QByteArray& text, qsizetype offset) {
    const QByteArray before = text.left(offset);
    return 1 + before.count('\n') + before.count('\r') - before.count("\r\n");
}

/// Where the first line that is not UTF-8 starts.
qsizetype endOfUtf8Lines(const QByteArray& text) {
    qsizetype start = 0;
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
        if (!QByteArrayView(text).sliced(start, end - start).isValidUtf8()) {
            break;
        }
        start = end + 1;
    }
    return start;
}

/// Empty if uchardet cannot tell.
QString detectedEncoding(const QByteArray& sample) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get()));
    return name == u"UHC" ? u"windows-949"_s : name; // Qt knows Korean's code page only by its number
}

/// Gives UTF-8.
QByteArray decodeFrom(const QByteArray& bytes, const QString& encoding) {
    const QByteArray name = encoding.toLatin1();
    const bool isBuiltIn = QStringConverter::encodingForName(name.constData()).has_value();
    QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless);
    // A code page's decoder drops a last character that is cut short, unless a line end follows to expose it.
    const QString text = decoder.decode(isBuiltIn ? bytes : QByteArray(bytes + '\n'));
    const bool isCutShort =
        isBuiltIn ? unicodeFormOf(bytes).value_or(QStringConverter::Utf8) != QStringConverter::Utf8 &&
                        bytes.size() % 2 != 0
                  : !text.endsWith(u'\n');
    QByteArray utf8 = text.toUtf8();
    if (decoder.hasError() || isCutShort || !text.isValidUtf16()) {
        const qsizetype fault = utf8.indexOf("\uFFFD");
        throw EncodingError(fault < 0 ? 0 : lineAt(utf8, fault),
                            QCoreApplication::translate("Files", "the text is not valid %1").arg(encoding));
    }
    return isBuiltIn ? utf8 : utf8.chopped(1);
}

DecodedText decodeByGuess(const QByteArray& bytes) {
    constexpr qsizetype enough = 1 << 16;
    const qsizetype start = endOfUtf8Lines(bytes);
    const std::int64_t line = lineAt(bytes, start);
    const QString name = detectedEncoding(bytes.mid(start, enough));
    if (!isKnownEncoding(name) || name == u"UTF-8") { // uchardet may say UTF-8 of a few bytes that are not
        throw EncodingError(line, QCoreApplication::translate(
                                      "Files", "the line is not UTF-8, and its encoding cannot be told"));
    }
    return {decodeFrom(bytes, name), name, line};
}

void refuseZeros(const QByteArray& text) {
    if (text.contains('\0')) {
        throw InputError(
            0, QCoreApplication::translate(
                   "Files", "this is not a text file: save the board as CSV or plain text, in UTF-8"));
    }
}

void refuseControls(const QByteArray& text) {
    const auto control = std::ranges::find_if(
        text, [](std::uint8_t byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; });
    if (control != text.end()) {
        refuseZeros(text);
        throw InputError(lineAt(text, control - text.begin()),
                         QCoreApplication::translate("Files", "the line holds a control character, code %1")
                             .arg(static_cast<int>(*control)));
    }
}

DecodedText decodeAsItIs(const QByteArray& bytes, const QString& encoding) {
    const auto form = encoding.isEmpty() ? unicodeFormOf(bytes) : QStringConverter::encodingForData(bytes);
    const QString name = form ? QString::fromLatin1(QStringConverter::nameForEncoding(*form)) : encoding;
    if (!name.isEmpty()) {
        if (!isKnownEncoding(name)) {
            throw EncodingError(
                0, QCoreApplication::translate("Files", "unknown encoding %1").arg(excerpt(name)));
        }
        return {decodeFrom(bytes, name), name};
    }
    if (bytes.isValidUtf8()) {
        return {bytes, u"UTF-8"_s};
    }
    refuseZeros(bytes);
    return decodeByGuess(bytes);
}

} // namespace

std::optional<QStringConverter::Encoding> unicodeFormOf(QByteArrayView start) {
    const auto first = std::ranges::find_if(start, [](char byte) { return byte != 0; });
    return QStringConverter::encodingForData(start,
                                             first == start.end() ? 0 : static_cast<std::uint8_t>(*first));
}

bool isKnownEncoding(const QString& name) {
    return !name.isEmpty() && QStringDecoder(name.toLatin1().constData()).isValid();
}

DecodedText decodeText(const QByteArray& bytes, const QString& encoding) {
    DecodedText text = decodeAsItIs(bytes, encoding);
    while (text.view().starts_with(utf8Mark)) {
        text.utf8.remove(0, utf8Mark.size());
    }
    if (text.utf8.endsWith('\x1A')) { // DOS's end-of-file mark
        text.utf8.chop(1);
    }
    refuseControls(text.utf8);
    return text;
}

void requireUnicode(const DecodedText& text) {
    if (text.firstGuessedLine > 0) {
        throw InputError(text.firstGuessedLine,
                         QCoreApplication::translate("BoardFile", "the line is not UTF-8: save the file "
                                                                  "again with the encoding UTF-8"));
    }
}

} // namespace linkleap
