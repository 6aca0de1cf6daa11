#pragma once

#include "formats/text/input_error.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

#include <cstdint>
#include <functional>
#include <ostream>
#include <stdexcept>

namespace linkleap::cli {

enum class ExitStatus : std::uint8_t { Answered = 0, OutputFailed = 1, BadInput = 2, Undecided = 3 };

/// The standard streams, which tests replace.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// Progress is shown only to a person.
    bool errIsTerminal = false;
};

/// Bad input or usage. The message is printed as it is, and the status is BadInput.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& message) : std::runtime_error(message.toStdString()) {}
};

struct Command {
    QString name;
    /// What follows the name in the usage line.
    QString usage;
    /// One line for the list of commands.
    QString summary;
    /// The body of --help.
    QString details;
    QList<QCommandLineOption> options;
    qsizetype mostFiles = 0;
    ExitStatus (*run)(const QCommandLineParser& arguments, const Console& console) = nullptr;
};

/// A Refusal that names the option and its value.
Refusal badOption(const QString& option, const QString& value, const QString& cause);

/// What `read` makes of an option's value. An InputError becomes a `badOption`.
template <class Read>
auto readOption(const QString& option, const QString& value, Read read) {
    try {
        return read(value);
    } catch (const InputError& error) {
        throw badOption(option, value, error.cause());
    }
}

/// The option's value as a whole number from `low` to `high`.
std::int64_t integerOption(const QCommandLineParser& arguments, const QString& option, std::int64_t low,
                           std::int64_t high);

/// The name of a FILE argument in messages.
QString displayName(const QString& path);

/// Calls `read` on the file, or on standard input for "-". An InputError becomes "FILE:LINE: cause".
void withInput(const QString& path, const Console& console, const std::function<void(std::istream&)>& read);

/// Whole numbers stay exact in all 64 bits.
template <class Numbers = std::initializer_list<std::int64_t>>
QJsonArray jsonNumbers(const Numbers& numbers) {
    QJsonArray array;
    for (const qint64 number : numbers) {
        array.append(number);
    }
    return array;
}

void writeJsonLine(std::ostream& out, const QJsonObject& object);

std::ostream& operator<<(std::ostream& stream, const QString& text);

} // namespace linkleap::cli
