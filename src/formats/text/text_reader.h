#pragma once

#include "formats/text/input_error.h"

#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace linkleap {

/// Streams UTF-8 as lines or words, in constant memory, with any system's line ends. Text with the byte-order
/// mark of another form of Unicode is decoded whole. A returned view lasts until the next call.
class TextReader {
    Q_DECLARE_TR_FUNCTIONS(TextReader)

public:
    explicit TextReader(std::istream& source) : source_(source) {}

    /// The rest of the line, without its end. Nothing at the end of the input.
    std::optional<std::string_view> readLine();
    /// The next stretch without white space. Nothing at the end of the input.
    std::optional<std::string_view> readWord();

    /// The next word if it is a plain number from `low` to `high`, and is already in hand. Otherwise it takes
    /// only white space, and `readWord` has the last say.
    std::optional<std::int64_t> takeNumber(std::int64_t low, std::int64_t high);

    /// Whether the next line with anything on it has yet to arrive, as at a terminal or from a slow pipe.
    bool mayWait() const;

    /// The line of what was last read.
    std::int64_t lineNumber() const { return lineOfLastRead_; }
    InputError error(const QString& cause) const { return {lineOfLastRead_, cause}; }

private:
    bool hasMore() { return next_ < buffer_.size() || refill(); }
    bool refill();
    std::string readAvailable();
    std::string readStart();
    void skipOne();
    template <class Predicate>
    std::size_t lengthUntil(Predicate isEnd);

    std::istream& source_;
    std::string buffer_;
    std::size_t next_ = 0;
    bool started_ = false;
    bool afterCarriageReturn_ = false;
    std::int64_t line_ = 1;
    std::int64_t lineOfLastRead_ = 0;
};

/// A whole decimal number, with an optional sign. One too large for 64 bits gives the nearest that fits,
/// so that the caller's range check names the real cause.
std::optional<std::int64_t> parseInteger(std::string_view text);

} // namespace linkleap
