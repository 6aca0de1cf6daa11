#include "formats/stored_json.h"

#include "formats/text_decoding.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace linkleap {

StoredObject StoredObject::parse(const QByteArray& bytes, QLatin1StringView format) {
    const QByteArray utf8 = decodeText(bytes).utf8; // an editor may have saved it again
    QJsonParseError fault;
    StoredObject top(QJsonDocument::fromJson(utf8, &fault).object());
    if (fault.error != QJsonParseError::NoError) {
        throw InputError(utf8.left(fault.offset).count('\n') + 1,
                         tr("the file is damaged or cut short (%1)").arg(fault.errorString()));
    }
    if (top.text("format") != format) {
        throw damaged("format");
    }
    if (const int version = top.count("version"); version != 1) {
        throw InputError(0, tr("the file has format version %1, and this Linkleap reads only version 1. "
                               "A newer Linkleap may open it")
                                .arg(version));
    }
    return top;
}

QByteArray StoredObject::serialise(const QJsonObject& object, QLatin1StringView format) {
    // Qt sorts the fields, and these two should lead, for whoever looks at the file's start.
    const QByteArray fields = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return R"({"format":")" + QByteArray(format.data(), format.size()) +
           R"(","version":1,)"
           "\n" +
           fields.mid(1) + '\n';
}

bool StoredObject::startsAs(const QByteArray& bytes, QLatin1StringView format) {
    const QByteArray start = bytes.left(200).replace('\0', "");
    return start.left(8).contains('{') &&
           start.contains('"' + QByteArray(format.data(), format.size()) + '"');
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

std::vector<int> StoredObject::counts(const char* field) const {
    std::vector<int> items;
    for (const QJsonArray array = value(field, QJsonValue::Array).toArray(); const auto item : array) {
        if (items.emplace_back(item.toInt(-1)) < 0) {
            throw damaged(field);
        }
    }
    return items;
}

} // namespace linkleap
