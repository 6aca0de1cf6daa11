#pragma once

#include <QCoreApplication>

namespace linkleap {

/// The translations of what is said about files, for the functions that are in no class.
struct FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)
};

/// `text` with the values, texts or numbers, in place of %1, %2 and so on. They go in all at once, so a
/// user's "%2" stays as it is, which a chain of `arg` would replace.
template <class... Values>
QString filled(const QString& text, const Values&... values) {
    const auto written = []<class Value>(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            return QString::number(value);
        } else {
            return QString(value);
        }
    };
    return text.arg(written(values)...);
}

} // namespace linkleap
