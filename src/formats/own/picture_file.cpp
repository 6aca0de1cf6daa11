#include "formats/own/picture_file.h"

#include "formats/own/share_code.h"
#include "formats/own/unpacking_limit.h"
#include "formats/text/zlib_stream.h"

#include <QtEndian>

namespace linkleap {
namespace {

/// `content` is what follows the chunk's name and the zero after it.
QByteArray textOfChunk(const QByteArray& type, const QByteArray& content, qsizetype mostBytes) {
    if (type == "tEXt") {
        return content;
    }
    if (type == "zTXt") {
        return inflated(content.mid(1), mostBytes);
    }
    // An iTXt has a flag for compression, a method, a language and a translated name.
    const QByteArray text = content.mid(content.indexOf('\0', content.indexOf('\0', 2) + 1) + 1);
    return content.startsWith('\1') ? inflated(text, mostBytes) : text;
}

/// Qt reads the chunks that follow the pixels only by decoding the pixels, so they are walked here. Each is a
/// length, a type, the data and a checksum.
QByteArray codeInPicture(const QByteArray& png) {
    const QByteArray name = QByteArray(pictureChunkName.data(), pictureChunkName.size()) + '\0';
    for (qsizetype at = 8; at + 8 <= png.size();) {
        const qsizetype length = qFromBigEndian<quint32>(png.data() + at);
        const QByteArray type = png.mid(at + 4, 4);
        if (type == "tEXt" || type == "zTXt" || type == "iTXt") {
            if (const QByteArray data = png.mid(at + 8, length); data.startsWith(name)) {
                UnpackingLimit limit(png.size());
                QByteArray text = textOfChunk(type, data.mid(name.size()), limit.left());
                limit.spend(text.size(), 0);
                return text;
            }
        }
        at += 12 + length;
    }
    return {};
}

} // namespace

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG");
}

bool startsAsSharedPicture(const QByteArray& start) {
    return start.contains(QByteArrayView(pictureChunkName.data(), pictureChunkName.size()));
}

Board readBoardPicture(const QByteArray& png) {
    if (auto board = readShareCode(QString::fromLatin1(codeInPicture(png)), png.size())) {
        return *std::move(board);
    }
    throw InputError(0, FileText::tr("the picture carries no board; chat programs and picture editors may "
                                     "strip it, so ask for the share code"));
}

} // namespace linkleap
