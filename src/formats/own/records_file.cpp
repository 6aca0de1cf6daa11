#include "formats/own/records_file.h"

#include "formats/own/rules_json.h"
#include "formats/text/rule_names.h"
#include "formats/text/stored_json.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView recordsFormat("linkleap records");
constexpr int recordsVersion = 3;

Category readCategory(const StoredObject& entry) {
    Category category{readOrigin(entry), entry.choice<Pace>("pace", paceNames), entry.count("width"),
                      entry.count("height"), entry.text("name").toStdString()};
    category.rules = readRules(entry);
    category.faces = entry.countOr("faces", 0);
    if (entry.has("difficulty")) {
        category.difficulty = entry.choice<Difficulty>("difficulty", difficultyNames);
    }
    category.unlikePairs = entry.isSet("unlikePairs");
    category.layout = entry.wideNumber("layout");
    category.specials = {entry.isSet("ice"), entry.isSet("locks"), entry.isSet("hidden")};
    return category;
}

std::vector<ListedPair> readMissedPairs(const StoredObject& entry) {
    const QStringList labels = entry.has("missed") ? entry.texts("missed") : QStringList();
    std::vector<ListedPair> pairs;
    for (qsizetype at = 0; at + 1 < labels.size(); at += 2) {
        pairs.push_back({labels[at].toStdString(), labels[at + 1].toStdString()});
    }
    return labels.size() % 2 == 0 ? pairs : throw StoredObject::damaged("missed");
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
            entry.countOr("boards", 0),
            entry.has("misses") ? std::optional(entry.count("misses")) : std::nullopt,
            readMissedPairs(entry)};
}

QJsonObject writeCategory(const Category& category) {
    QJsonObject entry{{u"pace"_s, nameIn(paceNames, category.pace)},
                      {u"width"_s, category.width},
                      {u"height"_s, category.height},
                      {u"name"_s, QString::fromStdString(category.name)},
                      {u"faces"_s, category.faces},
                      {u"unlikePairs"_s, category.unlikePairs},
                      {u"layout"_s, QString::number(category.layout)}};
    writeOrigin(category.origin, entry);
    writeRules(category.rules, entry);
    const auto [ice, locks, hidden] = category.specials;
    for (const auto& [field, isSet] :
         {std::pair(u"ice"_s, ice), {u"locks"_s, locks}, {u"hidden"_s, hidden}}) {
        if (isSet) {
            entry.insert(field, true);
        }
    }
    if (category.difficulty) {
        entry.insert(u"difficulty"_s, nameIn(difficultyNames, *category.difficulty));
    }
    return entry;
}

QJsonObject writeResult(const Record& result) {
    QJsonObject entry = writeCategory(result.category);
    entry.insert(u"helped"_s, result.helped);
    entry.insert(u"timeMs"_s, qint64{result.time.count()});
    entry.insert(u"score"_s, result.score);
    entry.insert(u"stars"_s, result.stars);
    entry.insert(u"wins"_s, result.wins);
    entry.insert(u"date"_s, QString::fromStdString(result.date));
    entry.insert(u"deal"_s, QString::number(result.deal));
    entry.insert(u"attempt"_s, result.attempt);
    entry.insert(u"boards"_s, result.boards);
    if (result.misses) {
        QJsonArray labels;
        for (const auto& [first, second] : result.missed) {
            labels << QString::fromStdString(first) << QString::fromStdString(second);
        }
        entry.insert(u"misses"_s, *result.misses);
        entry.insert(u"missed"_s, labels);
    }
    return entry;
}

} // namespace

bool isRecordsFile(const QByteArray& utf8) {
    return StoredObject::isOfFormat(utf8, recordsFormat);
}

Records readRecords(const QByteArray& bytes) {
    const StoredObject file = StoredObject::parse(decodeText(bytes), recordsFormat, recordsVersion);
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
    QJsonArray results;
    for (const Record& result : records.all()) {
        results.append(writeResult(result));
    }
    QJsonArray played;
    for (const auto& [category, count] : records.gamesPlayed()) {
        QJsonObject entry = writeCategory(category);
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
    return StoredObject::serialise({{u"records"_s, results}, {u"played"_s, played}, {u"seen"_s, seen}},
                                   recordsFormat, recordsVersion);
}

} // namespace linkleap
