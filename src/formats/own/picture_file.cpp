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

constexpr qsizetype pngSignatureSize = 8;

/// A PNG's chunk is a length, a type, the data and a checksum.
struct PngChunk {
    PngChunk(const QByteArray& png, qsizetype at)
        : start(at), length(qFromBigEndian<quint32>(png.data() + at)), type(png.mid(at + 4, 4)) {}
    bool isText() const { return type == "tEXt" || type == "zTXt" || type == "iTXt"; }
    qsizetype dataStart() const { return start + 8; }
    qsizetype end() const { return dataStart() + length + 4; }

    qsizetype start;
    qsizetype length;
    QByteArray type;
};

/// Qt reads the chunks that follow the pixels only by decoding the pixels, so they are walked here.
template <class Visit>
void forEachChunk(const QByteArray& png, Visit visit) {
    for (qsizetype at = pngSignatureSize; at + 8 <= png.size(); at = PngChunk(png, at).end()) {
        visit(PngChunk(png, at));
    }
}

QByteArray codeInPicture(const QByteArray& png) {
    const QByteArray name = QByteArray(pictureChunkName.data(), pictureChunkName.size()) + '\0';
    std::optional<QByteArray> code;
    forEachChunk(png, [&](const PngChunk& chunk) {
        if (!code && chunk.isText() &&
            png.mid(chunk.dataStart(), std::min(chunk.length, name.size())) == name) {
            UnpackingLimit limit(png.size());
            code = textOfChunk(chunk.type, png.mid(chunk.dataStart(), chunk.length).mid(name.size()),
                               limit.left());
            limit.spend(code->size(), 0);
        }
    });
    return code.value_or(QByteArray());
}

} // namespace

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG");
}

bool startsAsSharedPicture(const QByteArray& start) {
    return start.contains(QByteArrayView(pictureChunkName.data(), pictureChunkName.size()));
}

QByteArray withoutPngTexts(const QByteArray& png) {
    QByteArray bare = png.left(pngSignatureSize);
    forEachChunk(png, [&](const PngChunk& chunk) {
        if (!chunk.isText()) {
            bare += png.mid(chunk.start, chunk.end() - chunk.start);
        }
    });
    return bare;
}

Board readBoardPicture(const QByteArray& png) {
    if (auto board = readShareCode(QString::fromLatin1(codeInPicture(png)), png.size())) {
        return *std::move(board);
    }
    throw InputError(0, FileText::tr("the picture carries no board; chat programs and picture editors may "
                                     "strip it, so ask for the share code"));
}

} // namespace linkleap
