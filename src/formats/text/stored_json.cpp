#include "formats/text/stored_json.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace linkleap {

StoredObject StoredObject::parse(const DecodedText& text, QLatin1StringView format, int newest) {
    const QByteArray& utf8 = text.utf8;
    QJsonParseError fault;
    StoredObject top(QJsonDocument::fromJson(utf8, &fault).object());
    if (fault.error != QJsonParseError::NoError) {
        throw InputError(utf8.left(fault.offset).count('\n') + 1,
                         tr("the file is damaged or cut short (%1)").arg(fault.errorString()));
    }
    if (top.text("format") != format) {
        throw damaged("format");
    }
    if (const int version = top.count("version"); version < 1 || version > newest) {
        throw InputError(0, filled(tr("the file has format version %1, and this Linkleap reads up to version "
                                      "%2. A newer Linkleap may open it"),
                                   version, newest));
    }
    return top;
}

QByteArray StoredObject::serialise(const QJsonObject& object, QLatin1StringView format, int version) {
    // Qt sorts an object's fields, so the first two are an object of their own, joined to the rest.
    const QJsonObject head{{u"format"_s, format}, {u"version"_s, version}};
    return QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1) + (object.isEmpty() ? "" : ",") +
           QJsonDocument(object).toJson(QJsonDocument::Compact).sliced(1) + '\n';
}

bool StoredObject::isOfFormat(const QByteArray& utf8, QLatin1StringView format) {
    return utf8.left(200).trimmed().startsWith('{') &&
           utf8.contains('"' + QByteArray(format.data(), format.size()) + '"');
}

InputError StoredObject::damaged(const char* field) {
    return {0, tr("the file is damaged: its \"%1\" is missing or wrong").arg(QLatin1StringView(field))};
}

QJsonValue StoredObject::value(const char* field, QJsonValue::Type type) const {
    QJsonValue found = object_.value(QLatin1StringView(field));
    if (found.type() != type) {
        throw damaged(field);
    }
    return found;
}

std::int64_t StoredObject::integer(const char* field, std::int64_t low, std::int64_t high) const {
    const std::int64_t number = value(field, QJsonValue::Double).toInteger(low - 1);
    if (number < low || number > high) {
        throw damaged(field);
    }
    return number;
}

std::vector<StoredObject> StoredObject::objects(const char* field) const {
    std::vector<StoredObject> items;
    for (const QJsonArray array = value(field, QJsonValue::Array).toArray(); const auto item : array) {
        if (!item.isObject()) {
            throw damaged(field);
        }
        items.emplace_back(item.toObject());
    }
    return items;
}

std::uint64_t StoredObject::wideNumber(const char* field) const {
    bool isNumber = true;
    const std::uint64_t number = has(field) ? text(field).toULongLong(&isNumber) : 0;
    return isNumber ? number : throw damaged(field);
}

std::vector<std::int64_t> StoredObject::integers(const char* field, std::int64_t most) const {
    std::vector<std::int64_t> items;
    for (const QJsonArray array = value(field, QJsonValue::Array).toArray(); const auto item : array) {
        if (items.emplace_back(item.toInteger(-1)) < 0 || items.back() > most) {
            throw damaged(field);
        }
    }
    return items;
}

std::vector<int> StoredObject::counts(const char* field) const {
    const std::vector<std::int64_t> items = integers(field, std::numeric_limits<int>::max());
    return {items.begin(), items.end()};
}

QStringList StoredObject::texts(const char* field) const {
    QStringList items;
    for (const QJsonArray array = value(field, QJsonValue::Array).toArray(); const auto item : array) {
        items += item.isString() ? item.toString() : throw damaged(field);
    }
    return items;
}

std::map<QString, std::map<QString, QString>> StoredObject::dictionaries(const char* field) const {
    std::map<QString, std::map<QString, QString>> all;
    const QJsonObject outer = value(field, QJsonValue::Object).toObject();
    for (auto named = outer.begin(); named != outer.end(); ++named) {
        const QJsonObject inner = named->isObject() ? named->toObject() : throw damaged(field);
        auto& dictionary = all[named.key()];
        for (auto entry = inner.begin(); entry != inner.end(); ++entry) {
            dictionary[entry.key()] = entry->isString() ? entry->toString() : throw damaged(field);
        }
    }
    return all;
}

} // namespace linkleap
