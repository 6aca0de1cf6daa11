#pragma once

#include "formats/text/text_decoding.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <span>

namespace linkleap {

/// An object in one of the files that the program writes for itself. A field that is missing, of another
/// type or out of range throws an InputError that names it.
class StoredObject {
    Q_DECLARE_TR_FUNCTIONS(StoredObject)

public:
    /// The top object of a file whose "format" is `format` and whose "version" is at most `newest`.
    static StoredObject parse(const DecodedText& text, QLatin1StringView format, int newest = 1);
    /// "format" comes first, because the limit on a file's size is chosen by its first bytes.
    static QByteArray serialise(const QJsonObject& object, QLatin1StringView format, int version = 1);
    /// Whether the text is an object that names that format, whole or cut short.
    static bool isOfFormat(const QByteArray& utf8, QLatin1StringView format);

    explicit StoredObject(QJsonObject object) : object_(std::move(object)) {}

    bool has(const char* field) const { return object_.contains(QLatin1StringView(field)); }
    std::int64_t integer(const char* field, std::int64_t low, std::int64_t high) const;
    int count(const char* field) const { return static_cast<int>(integer(field, 0, 1'000'000'000)); }
    /// `usual` if the field is missing.
    int countOr(const char* field, int usual) const { return has(field) ? count(field) : usual; }
    /// Zero if the field is missing. It is stored as text, since JSON's numbers do not hold 64 bits.
    std::uint64_t wideNumber(const char* field) const;
    bool flag(const char* field) const { return value(field, QJsonValue::Bool).toBool(); }
    /// False if the field is missing.
    bool isSet(const char* field) const { return has(field) && flag(field); }
    QString text(const char* field) const { return value(field, QJsonValue::String).toString(); }
    std::vector<StoredObject> objects(const char* field) const;
    std::vector<int> counts(const char* field) const;
    std::vector<std::int64_t> integers(const char* field, std::int64_t most) const;
    QStringList texts(const char* field) const;
    /// An object of objects of texts.
    std::map<QString, std::map<QString, QString>> dictionaries(const char* field) const;

    /// The enumerator at the field's place in `names`.
    template <class Enum>
    Enum choice(const char* field, std::span<const QLatin1StringView> names) const {
        const auto found = std::find(names.begin(), names.end(), text(field));
        if (found == names.end()) {
            throw damaged(field);
        }
        return static_cast<Enum>(found - names.begin());
    }

    static InputError damaged(const char* field);

private:
    QJsonValue value(const char* field, QJsonValue::Type type) const;

    QJsonObject object_;
};

} // namespace linkleap
