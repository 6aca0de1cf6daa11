#include "formats/own/packed_code.h"

#include "formats/text/zlib_stream.h"

using namespace Qt::StringLiterals;

namespace linkleap {

QString PackedCode::write(const QString& start, const QByteArray& content) {
    const QByteArray packed = deflated(content);
    if (content.size() > UnpackingLimit(packed.size()).left()) {
        return {};
    }
    // Not the URL-safe alphabet: chat programs take its underscores for emphasis.
    return start + QString::fromLatin1(packed.toBase64(QByteArray::OmitTrailingEquals));
}

QRegularExpression PackedCode::patternFor(const QString& name) {
    return QRegularExpression(name + uR"((\d+):([A-Z0-9+/\s>]*+))"_s,
                              QRegularExpression::CaseInsensitiveOption);
}

PackedCode::PackedCode(const QRegularExpressionMatch& found, const QString& text)
    : line(1 + QStringView(text).left(found.capturedStart()).count(u'\n')), version(found.captured(1)),
      bytes(QByteArray::fromBase64(found.capturedView(2).toLatin1())) {}

QByteArray PackedCode::unpacked(int knownVersion, UnpackingLimit& limit) const {
    if (version != QString::number(knownVersion)) {
        throw InputError(
            line,
            FileText::tr("the share code is of version %1: it needs a newer Linkleap").arg(excerpt(version)));
    }
    QByteArray content = inflated(bytes, limit.left());
    limit.spend(content.size(), line);
    return content;
}

InputError PackedCode::damaged() const {
    return {line, FileText::tr("the share code is damaged or cut short: copy the whole of it again")};
}

} // namespace linkleap
