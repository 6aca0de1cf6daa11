#include "formats/own/records_file.h"

#include "formats/own/rules_json.h"
#include "formats/text/play_names.h"
#include "formats/text/rule_names.h"
#include "formats/text/stored_json.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView recordsFormat("linkleap records");

Category readCategory(const StoredObject& entry) {
    Category category{
        {entry.choice<Origin::Kind>("origin", originNames), entry.text("originId").toStdString()},
        entry.choice<Pace>("pace", paceNames),
        entry.count("width"),
        entry.count("height"),
        entry.text("name").toStdString()};
    category.rules = readRules(entry);
    category.faces = entry.countOr("faces", 0);
    if (entry.has("difficulty")) {
        category.difficulty = entry.choice<Difficulty>("difficulty", difficultyNames);
    }
    category.unlikePairs = entry.has("unlikePairs") && entry.flag("unlikePairs");
    category.layout = entry.wideNumber("layout");
    return category;
}

Record readResult(const StoredObject& entry) {
    return {readCategory(entry),
            entry.flag("helped"),
            Milliseconds(entry.integer("timeMs", 0, std::int64_t{1} << 50)),
            entry.count("score"),
            static_cast<int>(entry.integer("stars", 1, 3)),
            static_cast<int>(entry.integer("wins", 1, Record::mostWins)),
            entry.text("date").toStdString(),
            entry.wideNumber("deal"),
            entry.countOr("attempt", 1),
            entry.countOr("boards", 0)};
}

/// Writes version 2's fields only where they say something, and notes whether any did.
class RecordsWriter {
public:
    int version() const { return version_; }

    void putNew(QJsonObject& entry, const char* field, const QJsonValue& value, const QJsonValue& usual) {
        if (value != usual) {
            entry.insert(QLatin1StringView(field), value);
            version_ = 2;
        }
    }

    QJsonObject write(const Category& category) {
        QJsonObject entry{{u"origin"_s, nameIn(originNames, category.origin.kind)},
                          {u"originId"_s, QString::fromStdString(category.origin.id)},
                          {u"pace"_s, nameIn(paceNames, category.pace)},
                          {u"width"_s, category.width},
                          {u"height"_s, category.height},
                          {u"name"_s, QString::fromStdString(category.name)}};
        writeRules(category.rules, entry);
        if (needsVersionTwo(category.rules)) {
            version_ = 2;
        }
        putNew(entry, "faces", category.faces, 0);
        if (category.difficulty) {
            putNew(entry, "difficulty", nameIn(difficultyNames, *category.difficulty), {});
        }
        putNew(entry, "unlikePairs", category.unlikePairs, false);
        putNew(entry, "layout", QString::number(category.layout), u"0"_s);
        return entry;
    }

    QJsonObject write(const Record& result) {
        QJsonObject entry = write(result.category);
        entry.insert(u"helped"_s, result.helped);
        entry.insert(u"timeMs"_s, qint64{result.time.count()});
        entry.insert(u"score"_s, result.score);
        entry.insert(u"stars"_s, result.stars);
        entry.insert(u"wins"_s, result.wins);
        entry.insert(u"date"_s, QString::fromStdString(result.date));
        putNew(entry, "deal", QString::number(result.deal), u"0"_s);
        putNew(entry, "attempt", result.attempt, 1);
        putNew(entry, "boards", result.boards, 0);
        return entry;
    }

private:
    int version_ = 1;
};

} // namespace

bool isRecordsFile(const QByteArray& utf8) {
    return StoredObject::isOfFormat(utf8, recordsFormat);
}

Records readRecords(const QByteArray& bytes) {
    const StoredObject file = StoredObject::parse(decodeText(bytes), recordsFormat, 2);
    const auto listed = [&](const char* field) {
        return file.has(field) ? file.objects(field) : std::vector<StoredObject>();
    };
    Records records;
    for (const StoredObject& entry : file.objects("records")) {
        records.restore(readResult(entry));
    }
    for (const StoredObject& entry : listed("played")) {
        records.restore(GamesPlayed{readCategory(entry), entry.count("count")});
    }
    for (const StoredObject& entry : listed("seen")) {
        records.restore(DealNote{entry.wideNumber("deal"), entry.count("attempts"),
                                 entry.text("date").toStdString(), entry.text("helpedOn").toStdString()});
    }
    return records;
}

QByteArray writeRecords(const Records& records) {
    RecordsWriter writer;
    QJsonArray results;
    for (const Record& result : records.all()) {
        results.append(writer.write(result));
    }
    QJsonArray played;
    for (const auto& [category, count] : records.gamesPlayed()) {
        QJsonObject entry = writer.write(category);
        entry.insert(u"count"_s, count);
        played.append(entry);
    }
    QJsonArray seen;
    for (const auto& [deal, note] : records.dealNotes()) {
        seen.append(QJsonObject{{u"deal"_s, QString::number(deal)},
                                {u"attempts"_s, note.attempts},
                                {u"date"_s, QString::fromStdString(note.date)},
                                {u"helpedOn"_s, QString::fromStdString(note.helpedOn)}});
    }
    QJsonObject file{{u"records"_s, results}};
    writer.putNew(file, "played", played, QJsonArray());
    writer.putNew(file, "seen", seen, QJsonArray());
    return StoredObject::serialise(file, recordsFormat, writer.version());
}

} // namespace linkleap
