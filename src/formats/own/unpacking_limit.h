#pragma once

#include "formats/identify.h"

namespace linkleap {

/// How much a share code or a picture may still unpack to. A few kilobytes could otherwise fill the memory.
class UnpackingLimit {
public:
    explicit UnpackingLimit(qsizetype packedBytes)
        : left_(std::clamp(20 * packedBytes, qsizetype{16} << 20, largestOwnFile)) {}

    qsizetype left() const { return left_; }

    /// Throws an InputError if fewer are left.
    void spend(qsizetype bytes, std::int64_t line) {
        left_ -= bytes;
        if (left_ < 0) {
            throw InputError(line, FileText::tr("the shared board is too large: it unpacks to over 16 MB, "
                                                "and to over 20 times its own size"));
        }
    }

private:
    qsizetype left_;
};

} // namespace linkleap
