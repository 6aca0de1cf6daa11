#include "formats/own/rules_json.h"

#include "formats/text/rule_names.h"

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

template <class Parse>
auto readRuleField(const StoredObject& object, const char* field, Parse parse) {
    const auto rule = parse(object.text(field));
    return rule ? *rule : throw StoredObject::damaged(field);
}

} // namespace

void writeRules(const Rules& rules, QJsonObject& object) {
    object.insert(u"segments"_s, segmentsName(rules.segments));
    object.insert(u"border"_s, borderName(rules.border));
    object.insert(u"gravity"_s, gravityName(rules.gravity));
    if (!rules.link.isRook()) {
        object.insert(u"link"_s, linkName(rules.link));
    }
}

Rules readRules(const StoredObject& object) {
    return {readRuleField(object, "segments", parseSegments), readRuleField(object, "border", parseBorder),
            readRuleField(object, "gravity", parseGravity),
            object.has("link") ? readLink(object.text("link")) : LinkPiece()};
}

void writeOrigin(const Origin& origin, QJsonObject& object) {
    object.insert(u"origin"_s, QString::fromUtf8(rulesOf(origin.kind).name));
    object.insert(u"originId"_s, QString::fromStdString(origin.id));
}

Origin readOrigin(const StoredObject& object) {
    const auto row =
        std::ranges::find(wayTable, object.text("origin").toStdString(), &WayRules::name) - wayTable.begin();
    if (row == std::ssize(wayTable)) {
        throw StoredObject::damaged("origin");
    }
    return {static_cast<Origin::Kind>(row), object.text("originId").toStdString()};
}

} // namespace linkleap
