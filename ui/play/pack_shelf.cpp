#include "play/pack_shelf.h"

#include "formats/own/pack_file.h"
#include "formats/text/files.h"
#include "shell/data_folder.h"
#include "shell/mode.h"
#include "shell/settings.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QDir shelfFolder() {
    return {dataFolder() + u"/packs"_s};
}

QString shelvedPath(const std::string& key) {
    return shelfFolder().filePath(QString::fromStdString(key) + u".linkpack"_s);
}

/// Titles are among the settings, so that listing the packs reads none of them.
QString titleSetting(const QString& key) {
    return u"packTitles/"_s + key;
}

struct Shelved {
    SharedPack pack{};
    QString failure{};
};

auto readingOf(const std::string& key) {
    return [path = shelvedPath(key)](const std::stop_token& /*stop*/) -> Shelved {
        try {
            return {std::make_shared<const OpenPack>(readPack(readFile(path)))};
        } catch (const InputError& error) {
            return {nullptr, error.describe(QDir::toNativeSeparators(path))};
        }
    };
}

} // namespace

PackShelf::PackShelf(Background& solver, QWidget* owner)
    : solver_(solver), owner_(owner),
      saver_(owner, tr("The pack could not be kept. To play it after quitting, open its file again.")) {}

std::vector<PackShelf::Entry> PackShelf::entries() {
    std::vector<Entry> entries;
    for (const QFileInfo& file : shelfFolder().entryInfoList({u"*.linkpack"_s}, QDir::Files, QDir::Time)) {
        const QString key = file.completeBaseName();
        entries.push_back({key.toStdString(), QSettings().value(titleSetting(key), key).toString()});
    }
    return entries;
}

void PackShelf::add(Pack pack, const Receiver& receiver) {
    requested_ = solver_.ask(
        [pack = std::move(pack)](const std::stop_token& /*stop*/) {
            return std::make_shared<const OpenPack>(pack);
        },
        [this, receiver](const SharedPack& opened) {
            atHand_[opened->key()] = opened;
            shelfFolder().mkpath(u"."_s);
            saver_.save(shelvedPath(opened->key()), [opened] { return writePack(opened->pack()); });
            storeSettings({{titleSetting(QString::fromStdString(opened->key())), opened->title()}});
            receiver(opened);
        });
}

void PackShelf::fetch(const std::string& key, const Receiver& receiver) {
    requested_ = solver_.ask(readingOf(key), [this, key, receiver](const Shelved& shelved) {
        if (shelved.pack) {
            receiver(atHand_[key] = shelved.pack);
        } else {
            showProblem(owner_, tr("The pack could not be opened."), shelved.failure);
        }
    });
}

bool PackShelf::remove(const std::string& key) {
    saver_.finish(); // it may have been opened only a moment ago
    QFile copy(shelvedPath(key));
    if (copy.exists() && !copy.remove()) {
        showProblem(owner_, tr("The pack could not be removed."),
                    QDir::toNativeSeparators(copy.fileName()) + u": "_s + copy.errorString());
        return false;
    }
    QSettings().remove(titleSetting(QString::fromStdString(key)));
    emit changed();
    return true;
}

SharedPack PackShelf::packOf(const Origin& origin) {
    const std::optional<std::string> key = OpenPack::keyOf(origin);
    if (!key) {
        return nullptr;
    }
    if (key->empty()) {
        return OpenPack::campaign();
    }
    if (const auto known = atHand_.find(*key); known != atHand_.end()) {
        return known->second;
    }
    // A saved game may come from a pack that is not here. It then plays as a board of its own.
    lookingUp_[*key] = solver_.ask(readingOf(*key), [this, key](const Shelved& shelved) {
        atHand_.emplace(*key, shelved.pack);
        emit changed();
    });
    return nullptr;
}

} // namespace linkleap
