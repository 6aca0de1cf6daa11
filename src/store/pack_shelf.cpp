#include "store/pack_shelf.h"

#include "formats/own/pack_file.h"
#include "store/level_id.h"
#include "store/settings.h"
#include "store/store.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString shelvedPath(const QString& name) {
    return Store::current().path(u"packs/%1.linkpack"_s.arg(name));
}

QStringList shelvedNames() {
    QStringList names = Store::current().files().list(Store::current().path(u"packs"_s), u".linkpack"_s);
    for (QString& name : names) {
        name = QFileInfo(name).completeBaseName();
    }
    return names;
}

/// Titles are among the settings, so that listing the packs reads none of them.
QString titleSetting(const QString& name) {
    return u"packTitles/"_s + name;
}

auto hasKey(const std::string& key) {
    return [key = QString::fromStdString(key)](const QString& name) { return name.startsWith(key); };
}

bool isLaterEdition(const Pack& pack, const Pack& earlier) {
    const auto boardsKept = std::ranges::count_if(earlier.levels, [&](const Level& level) {
        return std::ranges::find(pack.levels, level.board, &Level::board) != pack.levels.end();
    });
    return 2 * boardsKept > std::ssize(earlier.levels);
}

} // namespace

std::vector<PackShelf::Entry> PackShelf::entries() {
    std::vector<Entry> entries;
    for (const QString& name : shelvedNames()) {
        const QString title = storedSetting(titleSetting(name), name).toString();
        const QString number = name.section(u'-', 1);
        entries.push_back({name, number.isEmpty() ? title : u"%1 (%2)"_s.arg(title, number)});
    }
    return entries;
}

PackShelf::Contents PackShelf::contents() {
    Contents contents;
    for (const QString& name : shelvedNames()) {
        contents.emplace_back(name, Store::current().files().contentOf(shelvedPath(name)));
    }
    return contents;
}

std::vector<PackShelf::Copy> PackShelf::readCopies(const Contents& contents,
                                                   const std::function<bool(QString)>& isWanted) {
    std::vector<Copy> copies;
    for (const auto& [name, content] : contents) {
        SharedPack pack;
        Store::current().read(
            shelvedPath(name), isWanted(name) ? content : nullptr,
            [&](const QByteArray& bytes) { pack = std::make_shared<const OpenPack>(readPack(bytes)); },
            tr("The pack could not be opened."));
        if (pack) {
            copies.push_back({name, pack});
        }
    }
    return copies;
}

void PackShelf::add(Pack pack, const Receiver& receiver, std::optional<Pack> replaced) {
    readers_.start([this, request = receiver ? ++requests_ : 0, receiver, pack = std::move(pack),
                    replaced = std::move(replaced), shelf = contents()] {
        const auto opened = std::make_shared<const OpenPack>(pack);
        const auto isNamesake = hasKey(opened->key());
        const auto mayBeStale = hasKey(replaced ? packKeyOf(*replaced) : opened->key());
        auto namesakes =
            readCopies(shelf, [&](const QString& name) { return isNamesake(name) || mayBeStale(name); });
        auto stale = namesakes;
        std::erase_if(stale, [&](const Copy& copy) { return replaced != copy.pack->pack(); });
        std::erase_if(namesakes, [&](const Copy& copy) { return !isNamesake(copy.name); });
        return [this, request, receiver, opened, stale, namesakes] {
            keep(opened, namesakes, stale);
            if (receiver && request == requests_) {
                receiver(opened);
            }
        };
    });
}

void PackShelf::keep(const SharedPack& pack, const std::vector<Copy>& namesakes,
                     const std::vector<Copy>& stale) {
    const auto isSame = [&](const Copy& copy) { return copy.pack->pack() == pack->pack(); };
    auto earlier = std::ranges::find_if(namesakes, isSame);
    if (earlier == namesakes.end() && !stale.empty()) {
        earlier = std::ranges::find(namesakes, stale.front().name, &Copy::name);
    }
    if (earlier == namesakes.end()) {
        earlier = std::ranges::find_if(
            namesakes, [&](const Copy& copy) { return isLaterEdition(pack->pack(), copy.pack->pack()); });
    }
    const QString key = QString::fromStdString(pack->key());
    QString name = earlier == namesakes.end() ? key : earlier->name;
    for (int number = 2; earlier == namesakes.end() && shelvedNames().contains(name); ++number) {
        name = u"%1-%2"_s.arg(key).arg(number);
    }
    Store::current().files().write(shelvedPath(name), [pack] { return writePack(pack->pack()); });
    storeSettings({{titleSetting(name), pack->title()}});
    putAtHand({name, pack});
    for (const Copy& copy : stale) {
        if (copy.name != name) {
            remove(copy.name);
        }
    }
}

void PackShelf::putAtHand(const Copy& copy) {
    std::erase_if(atHand_, [&](const Copy& other) { return other.name == copy.name; });
    atHand_.insert(atHand_.begin(), copy);
}

void PackShelf::fetch(const QString& name, const Receiver& receiver) {
    readers_.start([this, request = ++requests_, name, receiver, shelf = contents()] {
        const auto copies = readCopies(shelf, [&](const QString& other) { return other == name; });
        return [this, request, receiver, copies] {
            if (!copies.empty() && request == requests_) {
                putAtHand(copies.front());
                receiver(copies.front().pack);
            }
        };
    });
}

void PackShelf::remove(const QString& name) {
    Store::current().files().remove(shelvedPath(name));
    storeSettings({{titleSetting(name), {}}});
    emit changed();
}

// A saved game may come from a pack that is not here. It then plays as a board of its own.
SharedPack PackShelf::packOf(const Origin& origin) {
    const std::optional<std::string> key = OpenPack::keyOf(origin);
    if (!key || key->empty()) {
        return key ? OpenPack::campaign() : nullptr;
    }
    const auto holdsIt = [&](const Copy& copy) { return copy.pack->levelOf(origin).has_value(); };
    if (const auto found = std::ranges::find_if(atHand_, holdsIt); found != atHand_.end()) {
        return found->pack;
    }
    if (keysLookedUp_.insert(*key).second) {
        readers_.start([this, isWanted = hasKey(*key), shelf = contents()] {
            return [this, copies = readCopies(shelf, isWanted)] {
                atHand_.insert(atHand_.end(), copies.begin(), copies.end());
                emit changed();
            };
        });
    }
    return nullptr;
}

} // namespace linkleap
