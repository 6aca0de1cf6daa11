#include "formats/text/text_decoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace linkleap {
namespace {

std::int64_t lineAt(const QByteArray& text, qsizetype offset) {
    const QByteArray before = text.left(offset);
    return 1 + before.count('\n') + before.count('\r') - before.count("\r\n");
}

void refuseControls(const QByteArray& text) {
    const auto control = std::ranges::find_if(
        text, [](std::uint8_t byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; });
    if (control != text.end()) {
        throw InputError(
            lineAt(text, control - text.begin()),
            FileText::tr("the line holds a control character, code %1").arg(static_cast<int>(*control)));
    }
}

} // namespace

bool isKnownEncoding(const QString& name) {
    return !name.isEmpty() && QStringDecoder(name.toLatin1().constData()).isValid();
}

DecodedText decodeText(const QByteArray& bytes, const QString& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = marked               ? QByteArray(QStringConverter::nameForEncoding(*marked))
                            : encoding.isEmpty() ? QByteArray("UTF-8")
                                                 : encoding.toLatin1();
    // A decoder holds back a last character that is cut short. A line end after it brings that fault out.
    QStringDecoder decoder(name.constData());
    const QByteArray lineEnd =
        QStringEncoder(name.constData(), QStringEncoder::Flag::Stateless).encode(u"\n");
    const QString wide = decoder.decode(bytes + lineEnd);
    DecodedText text{wide.toUtf8()};
    // Zeros are what UTF-16 without its mark looks like in any other encoding.
    const qsizetype zero = text.utf8.indexOf('\0');
    if (decoder.hasError() || !wide.isValidUtf16() || !wide.endsWith(u'\n') || zero >= 0) {
        const qsizetype fault = zero >= 0 ? zero : text.utf8.indexOf("\uFFFD");
        throw EncodingError(fault < 0 ? 0 : lineAt(text.utf8, fault),
                            FileText::tr("this is not text in %1").arg(QLatin1StringView(name)));
    }
    text.utf8.chop(text.utf8.endsWith("\x1A\n") ? 2 : 1); // with DOS's end-of-file mark
    while (text.view().starts_with(utf8Mark)) {
        text.utf8.remove(0, utf8Mark.size());
    }
    refuseControls(text.utf8);
    return text;
}

} // namespace linkleap
