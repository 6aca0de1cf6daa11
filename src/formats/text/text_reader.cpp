#include "formats/text/text_reader.h"

#include "formats/identify.h"
#include "formats/text/text_decoding.h"

#include <QStringConverter>

#include <charconv>
#include <limits>

namespace linkleap {
namespace {

constexpr std::size_t longestLine = std::size_t{1} << 20;

constexpr bool isLineEnd(char byte) {
    return byte == '\n' || byte == '\r';
}

constexpr bool isSpace(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

} // namespace

// Waits for one byte at most, so that what is typed at a terminal is answered line by line.
std::string TextReader::readAvailable() {
    std::string bytes;
    if (source_.peek() != std::istream::traits_type::eof()) {
        constexpr std::streamsize chunk = 16384;
        bytes.resize(chunk);
        bytes.resize(static_cast<std::size_t>(source_.readsome(bytes.data(), chunk)));
        if (bytes.empty()) { // an unbuffered stream never says what it holds
            bytes.push_back(static_cast<char>(source_.get()));
        }
    }
    if (source_.bad()) {
        throw InputError(0, tr("the file cannot be read"));
    }
    return bytes;
}

std::string TextReader::readStart() {
    constexpr std::size_t longestMark = 4;
    std::string bytes = readAvailable();
    while (!bytes.empty() && bytes.size() < longestMark && !isLineEnd(bytes.back()) && !source_.eof()) {
        bytes += readAvailable();
    }
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked.value_or(QStringConverter::Utf8) != QStringConverter::Utf8) {
        while (!source_.eof()) {
            bytes += readAvailable();
            requireSizeWithin(std::ssize(bytes), largestOwnFile);
        }
        return decodeText(QByteArray::fromStdString(bytes)).utf8.toStdString();
    }
    if (bytes.find('\0') < longestMark) {
        throw InputError(1, tr("this is not UTF-8: save the file again with that encoding"));
    }
    while (bytes.starts_with(utf8Mark)) {
        bytes.erase(0, utf8Mark.size());
    }
    return bytes;
}

bool TextReader::refill() {
    buffer_.erase(0, std::exchange(next_, 0));
    const std::size_t had = buffer_.size();
    buffer_ += std::exchange(started_, true) ? readAvailable() : readStart();
    return buffer_.size() > had;
}

void TextReader::skipOne() {
    const char byte = buffer_[next_++];
    line_ += byte == '\r' ? 1 : 0;
    line_ += !afterCarriageReturn_ && byte == '\n' ? 1 : 0;
    afterCarriageReturn_ = byte == '\r';
}

template <class Predicate>
std::size_t TextReader::lengthUntil(Predicate isEnd) {
    lineOfLastRead_ = line_;
    afterCarriageReturn_ = false;
    std::size_t length = 0;
    do {
        const std::string_view rest = std::string_view(buffer_).substr(next_);
        length =
            static_cast<std::size_t>(std::find_if(rest.begin() + length, rest.end(), isEnd) - rest.begin());
        if (length > longestLine) {
            throw error(QCoreApplication::translate("FileText", "the line is longer than 1 MB"));
        }
    } while (next_ + length == buffer_.size() && refill());
    return length;
}

std::optional<std::string_view> TextReader::readLine() {
    if (afterCarriageReturn_ && hasMore() && buffer_[next_] == '\n') {
        skipOne();
    }
    if (!hasMore()) {
        return std::nullopt;
    }
    const std::size_t length = lengthUntil([](char byte) { return isLineEnd(byte); });
    const std::string_view line(buffer_.data() + next_, length);
    next_ += length;
    if (next_ < buffer_.size()) {
        skipOne();
    }
    return line;
}

std::optional<std::string_view> TextReader::readWord() {
    while (hasMore() && isSpace(buffer_[next_])) {
        skipOne();
    }
    if (!hasMore()) {
        return std::nullopt;
    }
    const std::size_t length = lengthUntil([](char byte) { return isSpace(byte); });
    next_ += length;
    return std::string_view(buffer_.data() + next_ - length, length);
}

std::optional<std::int64_t> TextReader::takeNumber(std::int64_t low, std::int64_t high) {
    constexpr std::ptrdiff_t mostSafeDigits = 18;
    // A string ends in a null, which stops each loop.
    while (isSpace(buffer_[next_])) {
        skipOne();
    }
    const bool isNegative = buffer_[next_] == '-';
    const char* const digits = buffer_.data() + next_ + (isNegative ? 1 : 0);
    const char* end = digits;
    std::uint64_t size = 0;
    for (; *end >= '0' && *end <= '9'; ++end) {
        size = 10 * size + static_cast<std::uint64_t>(*end - '0');
    }
    const auto number = static_cast<std::int64_t>(size * (isNegative ? ~std::uint64_t{0} : 1));
    if (end == digits || end - digits > mostSafeDigits || !isSpace(*end) || number < low || number > high) {
        return std::nullopt;
    }
    lineOfLastRead_ = line_;
    afterCarriageReturn_ = false;
    next_ = static_cast<std::size_t>(end - buffer_.data());
    return number;
}

bool TextReader::mayWait() const {
    const std::string_view rest = std::string_view(buffer_).substr(next_);
    const auto lineEnd = std::find_if(std::ranges::find_if_not(rest, isSpace), rest.end(), isLineEnd);
    return lineEnd == rest.end() && source_.rdbuf()->in_avail() <= 0;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    std::int64_t value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (fault == std::errc::invalid_argument || end != text.data() + text.size()) {
        return std::nullopt;
    }
    if (fault == std::errc::result_out_of_range) {
        constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
        return text.starts_with('-') ? -largest : largest;
    }
    return value;
}

} // namespace linkleap
