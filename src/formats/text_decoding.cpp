#include "formats/text_decoding.h"

#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

std::int64_t lineAt(const QByteArray& text, qsizetype offset) {
    const QByteArray before = text.first(offset);
    return 1 + before.count('\n') + before.count('\r') - before.count("\r\n");
}

std::int64_t firstLineNotUtf8(const QByteArray& text) {
    qsizetype start = 0;
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
        if (!QByteArrayView(text).sliced(start, end - start).isValidUtf8()) {
            break;
        }
        start = end + 1;
    }
    return lineAt(text, start);
}

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    // Without a mark, UTF-16 shows in the zero beside each line end or plain letter.
    const qsizetype zero = bytes.indexOf('\0');
    if (zero < 0 || bytes.size() % 2 != 0) {
        return std::nullopt;
    }
    const bool hasLines =
        bytes.contains(QByteArrayView("\n\0", 2)) || bytes.contains(QByteArrayView("\0\n", 2));
    if (zero > 1 && !hasLines) {
        return std::nullopt;
    }
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
    }
    if (zeros[0] + zeros[1] == 1 && zero > 1 && zero < bytes.size() - 2) {
        return std::nullopt; // one stray byte
    }
    return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

void requireText(const QByteArray& text) {
    const auto isControl = [](char byte) {
        return static_cast<std::uint8_t>(byte) < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    };
    const auto control = std::ranges::find_if(text, isControl);
    if (control == text.end()) {
        return;
    }
    if (text.startsWith("PK\x03\x04") || text.startsWith("\xD0\xCF\x11\xE0")) {
        throw InputError(0, QCoreApplication::translate("Files",
                                                        "this is a workbook or an archive, not text: save "
                                                        "the sheet as CSV, or copy and paste its cells"));
    }
    if (text.contains('\0')) {
        throw InputError(0, QCoreApplication::translate("Files", "this is not a text file"));
    }
    throw InputError(lineAt(text, control - text.begin()),
                     QCoreApplication::translate("Files", "the line holds a control character, code %1")
                         .arg(static_cast<int>(*control)));
}

const char* codePageOf(QLocale::Language language) {
    switch (language) {
    case QLocale::Chinese:
        return QLocale::system().script() == QLocale::TraditionalHanScript ? "Big5" : "GB18030";
    case QLocale::Japanese:
        return "Shift_JIS";
    case QLocale::Korean:
        return "windows-949";
    case QLocale::Russian:
    case QLocale::Ukrainian:
    case QLocale::Bulgarian:
        return "windows-1251";
    case QLocale::Czech:
    case QLocale::Hungarian:
    case QLocale::Polish:
        return "windows-1250";
    default:
        return nullptr;
    }
}

/// Everyday Chinese characters are pairs of high bytes, and a Western accented letter is seldom beside
/// another.
bool looksChinese(const QByteArray& bytes) {
    const auto isHigh = [&](qsizetype at) {
        return at < bytes.size() && static_cast<std::uint8_t>(bytes[at]) >= 0x80;
    };
    qsizetype paired = 0;
    qsizetype single = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (isHigh(at)) {
            ++(isHigh(++at) ? paired : single);
        }
    }
    return paired > 2 * single;
}

DecodedText guessCodePage(const QByteArray& bytes, QLocale::Language language) {
    const std::int64_t line = firstLineNotUtf8(bytes);
    for (const char* name :
         {codePageOf(language), looksChinese(bytes) ? "GB18030" : nullptr, "windows-1252"}) {
        if (name == nullptr) {
            continue;
        }
        // Which code pages there are depends on how Qt was built.
        if (QStringDecoder decoder(name); decoder.isValid()) {
            const QString text = decoder.decode(QByteArray(bytes + '\n')); // ends any half character
            if (!decoder.hasError() && text.endsWith(u'\n') && !text.contains(QChar::ReplacementCharacter) &&
                !text.contains(u'\x1A')) {
                return {text.chopped(1).toUtf8(), QString::fromLatin1(name), line};
            }
        }
    }
    return {QString::fromLatin1(bytes).toUtf8(), u"ISO-8859-1"_s, line};
}

} // namespace

DecodedText decodeText(const QByteArray& bytes, std::optional<QLocale::Language> language) {
    QByteArray text = bytes;
    if (const auto encoding = wideEncodingOf(bytes)) {
        QStringDecoder decoder(*encoding, QStringDecoder::Flag::Stateless);
        const QString wide = decoder.decode(bytes);
        if (bytes.size() % 2 != 0 || decoder.hasError() || !wide.isValidUtf16()) {
            throw InputError(0, QCoreApplication::translate("Files", "this is not a text file"));
        }
        text = wide.toUtf8();
    }
    constexpr QByteArrayView mark = "\xEF\xBB\xBF";
    const bool isMarked = text.startsWith(mark);
    while (text.startsWith(mark)) {
        text.remove(0, mark.size());
    }
    if (text.endsWith('\x1A')) { // DOS's end-of-file mark
        text.chop(1);
    }
    requireText(text);
    if (text.isValidUtf8()) {
        return {text};
    }
    if (isMarked) {
        throw InputError(firstLineNotUtf8(text),
                         QCoreApplication::translate("Files", "the line is not valid UTF-8"));
    }
    return guessCodePage(text, language ? *language : QLocale::system().language());
}

} // namespace linkleap
