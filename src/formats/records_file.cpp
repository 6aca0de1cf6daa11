#include "formats/records_file.h"

#include "formats/play_names.h"
#include "formats/rule_names.h"
#include "formats/stored_json.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView recordsFormat("linkleap records");

template <class Parse>
auto readRule(const StoredObject& entry, const char* field, Parse parse) {
    const auto rule = parse(entry.text(field));
    if (!rule) {
        throw StoredObject::damaged(field);
    }
    return *rule;
}

} // namespace

bool isRecordsFile(const QByteArray& utf8) {
    return StoredObject::isOfFormat(utf8, recordsFormat);
}

Records readRecords(const QByteArray& bytes) {
    Records records;
    for (const StoredObject& entry :
         StoredObject::parse(decodeText(bytes), recordsFormat).objects("records")) {
        const Category category{
            {entry.choice<Origin::Kind>("origin", originNames), entry.text("originId").toStdString()},
            entry.choice<Pace>("pace", paceNames),
            entry.count("width"),
            entry.count("height"),
            entry.text("name").toStdString(),
            {readRule(entry, "segments", parseSegments), readRule(entry, "border", parseBorder),
             readRule(entry, "gravity", parseGravity)}};
        records.add(
            {category, entry.flag("helped"), Milliseconds(entry.integer("timeMs", 0, std::int64_t{1} << 50)),
             entry.count("score"), static_cast<int>(entry.integer("stars", 1, 3)),
             static_cast<int>(entry.integer("wins", 1, Record::mostWins)), entry.text("date").toStdString()});
    }
    return records;
}

QByteArray writeRecords(const Records& records) {
    QJsonArray entries;
    for (const Record& record : records.all()) {
        const Category& category = record.category;
        entries.append(QJsonObject{{u"origin"_s, nameIn(originNames, category.origin.kind)},
                                   {u"originId"_s, QString::fromStdString(category.origin.id)},
                                   {u"pace"_s, nameIn(paceNames, category.pace)},
                                   {u"width"_s, category.width},
                                   {u"height"_s, category.height},
                                   {u"name"_s, QString::fromStdString(category.name)},
                                   {u"segments"_s, segmentsName(category.rules.segments)},
                                   {u"border"_s, borderName(category.rules.border)},
                                   {u"gravity"_s, gravityName(category.rules.gravity)},
                                   {u"helped"_s, record.helped},
                                   {u"timeMs"_s, qint64{record.time.count()}},
                                   {u"score"_s, record.score},
                                   {u"stars"_s, record.stars},
                                   {u"wins"_s, record.wins},
                                   {u"date"_s, QString::fromStdString(record.date)}});
    }
    return StoredObject::serialise({{u"records"_s, entries}}, recordsFormat);
}

} // namespace linkleap
