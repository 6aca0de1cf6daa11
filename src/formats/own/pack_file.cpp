#include "formats/own/pack_file.h"

#include "formats/own/board_file.h"
#include "formats/text/stored_json.h"

#include <QCoreApplication>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QLatin1StringView packFormat("linkleap pack");
constexpr int packVersion = 2;

/// These are left out when empty.
constexpr std::array<std::pair<const char*, std::string Pack::*>, 2> packTexts{
    {{"title", &Pack::title}, {"author", &Pack::author}}};
constexpr std::array<std::pair<const char*, std::string Level::*>, 4> levelTexts{
    {{"tip", &Level::tip}, {"message", &Level::message}, {"chapter", &Level::chapter}, {"id", &Level::id}}};

std::string checkedText(const QString& text, const char* field) {
    if (text.size() > 2 * longestLabel) { // a character may take two units
        throw StoredObject::damaged(field);
    }
    return text.toStdString();
}

void readTexts(const StoredObject& object, const auto& fields, auto& into) {
    for (const auto& [name, member] : fields) {
        into.*member = object.has(name) ? checkedText(object.text(name), name) : std::string();
    }
}

QJsonObject textsOf(const auto& owner, const auto& fields) {
    QJsonObject object;
    for (const auto& [name, member] : fields) {
        if (!(owner.*member).empty()) {
            object.insert(QLatin1StringView(name), QString::fromStdString(owner.*member));
        }
    }
    return object;
}

Level readLevel(const StoredObject& object, std::size_t number) {
    const auto inThisLevel = [number](const QString& cause) {
        return InputError(0, filled(FileText::tr("board %1 of the pack: %2"), number, cause));
    };
    Level level;
    readTexts(object, levelTexts, level);
    const QByteArray text = object.texts("board").join(u'\n').toUtf8();
    if (!text.startsWith("linkleap board")) {
        throw inThisLevel(StoredObject::damaged("board").cause());
    }
    try {
        level.board = readEmbeddedBoard(text);
    } catch (const InputError& error) {
        throw inThisLevel(error.cause());
    }
    if (level.board.tileCount() == 0) {
        throw inThisLevel(FileText::tr("it has no tiles"));
    }
    return level;
}

} // namespace

bool isPackFile(const QByteArray& utf8) {
    return StoredObject::isOfFormat(utf8, packFormat);
}

void checkLevelCount(std::int64_t levels) {
    if (levels < 1 || levels > Pack::mostLevels) {
        throw InputError(
            0, filled(FileText::tr("a pack holds from 1 to %1 boards, not %2"), Pack::mostLevels, levels));
    }
}

Pack readPack(const DecodedText& text) {
    const StoredObject file = StoredObject::parse(text, packFormat, packVersion);
    const std::vector<StoredObject> levels = file.objects("levels");
    checkLevelCount(std::ssize(levels));
    Pack pack;
    readTexts(file, packTexts, pack);
    pack.isLocked = !file.has("locked") || file.flag("locked");
    for (const StoredObject& level : levels) {
        pack.levels.push_back(readLevel(level, pack.levels.size() + 1));
    }
    if (file.has("translations")) {
        for (const auto& [language, dictionary] : file.dictionaries("translations")) {
            Pack::Dictionary& kept = pack.translations[language.toStdString()];
            for (const auto& [original, translation] : dictionary) {
                kept[original.toStdString()] = checkedText(translation, "translations");
            }
        }
    }
    return pack;
}

Pack readPack(const QByteArray& bytes) {
    return readPack(decodeText(bytes));
}

QByteArray writePack(const Pack& pack) {
    QJsonArray levels;
    for (const Level& level : pack.levels) {
        QJsonObject object = textsOf(level, levelTexts);
        object.insert(u"board"_s, QJsonArray::fromStringList(
                                      QString::fromUtf8(writeBoard(level.board)).chopped(1).split(u'\n')));
        levels.append(object);
    }
    QJsonObject translations;
    for (const auto& [language, dictionary] : pack.translations) {
        QJsonObject entries;
        for (const auto& [original, translation] : dictionary) {
            entries.insert(QString::fromStdString(original), QString::fromStdString(translation));
        }
        translations.insert(QString::fromStdString(language), entries);
    }
    QJsonObject file = textsOf(pack, packTexts);
    file.insert(u"levels"_s, levels);
    file.insert(u"locked"_s, pack.isLocked);
    if (!translations.isEmpty()) {
        file.insert(u"translations"_s, translations);
    }
    return StoredObject::serialise(file, packFormat, packVersion);
}

} // namespace linkleap
