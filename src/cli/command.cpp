#include "cli/command.h"

#include "formats/text/files.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace linkleap::cli {

Refusal badOption(const QString& option, const QString& value, const QString& cause) {
    return Refusal(u"--%1 %2: %3"_s.arg(option, excerpt(value), cause));
}

std::int64_t integerOption(const QCommandLineParser& arguments, const QString& option, std::int64_t low,
                           std::int64_t high) {
    const QString text = arguments.value(option);
    bool isNumber = false;
    const std::int64_t value = text.toLongLong(&isNumber);
    if (!isNumber || value < low || value > high) {
        throw badOption(option, text, u"expected a whole number from %1 to %2"_s.arg(low).arg(high));
    }
    return value;
}

QString displayName(const QString& path) {
    return path == u"-" ? u"<stdin>"_s : path;
}

void withInput(const QString& path, const Console& console, const std::function<void(std::istream&)>& read) {
    try {
        if (path == u"-") {
            read(console.in);
        } else {
            std::ifstream file = openForReading(path);
            read(file);
        }
    } catch (const InputError& error) {
        throw Refusal(error.describe(displayName(path)));
    }
}

void writeJsonLine(std::ostream& out, const QJsonObject& object) {
    const QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact);
    out.write(text.data(), text.size()).put('\n');
}

std::ostream& operator<<(std::ostream& stream, const QString& text) {
    return stream << text.toStdString();
}

} // namespace linkleap::cli
