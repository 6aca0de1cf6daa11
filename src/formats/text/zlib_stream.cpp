#include "formats/text/zlib_stream.h"

#include <array>
#include <zlib.h>

namespace linkleap {

QByteArray deflated(const QByteArray& bytes) {
    constexpr int sizeThatQtPrepends = 4;
    return qCompress(bytes, 9).sliced(sizeThatQtPrepends);
}

// qUncompress must be told the size, and takes no limit.
QByteArray inflated(QByteArray stream, qsizetype mostBytes) {
    z_stream state{};
    state.next_in = reinterpret_cast<Bytef*>(stream.data());
    state.avail_in = static_cast<uInt>(stream.size());
    QByteArray bytes;
    int status = inflateInit(&state);
    for (std::array<char, 1 << 14> chunk{}; status == Z_OK && bytes.size() <= mostBytes;) {
        state.next_out = reinterpret_cast<Bytef*>(chunk.data());
        state.avail_out = chunk.size();
        status = inflate(&state, Z_NO_FLUSH);
        bytes.append(chunk.data(), std::ssize(chunk) - state.avail_out);
    }
    inflateEnd(&state);
    return status == Z_STREAM_END || bytes.size() > mostBytes ? bytes : QByteArray();
}

} // namespace linkleap
