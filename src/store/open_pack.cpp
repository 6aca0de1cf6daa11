#include "store/open_pack.h"

#include "formats/own/pack_file.h"
#include "store/level_id.h"

#include <QResource>

using namespace Qt::StringLiterals;

namespace linkleap {

OpenPack::OpenPack(Pack pack) : pack_(std::move(pack)), key_(packKeyOf(pack_)) {
    nameLevels();
}

const SharedPack& OpenPack::campaign() {
    static const SharedPack campaign = [] {
        auto pack =
            std::make_shared<OpenPack>(readPack(QResource(u":/campaign.linkpack"_s).uncompressedData()));
        pack->key_.clear();
        pack->nameLevels();
        return pack;
    }();
    return campaign;
}

// "01-hello" in the campaign, and "KEY/LEVEL" elsewhere, so that no pack can claim another's stars.
void OpenPack::nameLevels() {
    origins_.clear();
    for (const Level& level : pack_.levels) {
        Origin origin{Origin::Kind::Level, key_.empty() ? "" : key_ + '/'};
        origin.id += level.id.empty() ? levelIdOf(level.board) : level.id;
        while (levelOf(origin)) {
            origin.id += '+'; // the same board again
        }
        origins_.push_back(std::move(origin));
    }
}

std::optional<std::string> OpenPack::keyOf(const Origin& origin) {
    if (origin.kind != Origin::Kind::Level) {
        return std::nullopt;
    }
    // It becomes a file's name, and a saved game from anyone may hold it.
    const bool hasKey = origin.id.find_first_not_of("0123456789abcdef") == idLength;
    return origin.id.substr(0, hasKey ? idLength : 0);
}

std::optional<int> OpenPack::levelOf(const Origin& origin) const {
    const auto found = std::ranges::find(origins_, origin);
    return found == origins_.end() ? std::nullopt : std::optional(static_cast<int>(found - origins_.begin()));
}

int OpenPack::chapterOf(int level) const {
    return static_cast<int>(std::count_if(pack_.levels.begin() + 1, pack_.levels.begin() + level + 1,
                                          [](const Level& later) { return !later.chapter.empty(); }));
}

PackProgress OpenPack::progress(const Records& records) const {
    std::vector<int> stars(origins_.size());
    std::ranges::transform(origins_, stars.begin(),
                           [&](const Origin& origin) { return records.starsFor(origin); });
    // A practised player may begin any chapter of the campaign. Another pack is locked as its author chose.
    std::vector<int> entrances;
    for (int index = 0; key_.empty() && index < levelCount(); ++index) {
        if (!level(index).chapter.empty()) {
            entrances.push_back(index);
        }
    }
    return PackProgress(std::move(stars), pack_.isLocked, std::move(entrances));
}

QString OpenPack::words(const std::string& text) const {
    return QString::fromStdString(pack_.translated(text, language));
}

QString OpenPack::title() const {
    return pack_.title.empty() ? tr("Untitled pack") : words(pack_.title);
}

QString OpenPack::numberedTitle(int index) const {
    const QString name = levelTitle(index);
    return name.isEmpty() ? tr("Level %1").arg(index + 1) : tr("Level %1: %2").arg(index + 1).arg(name);
}

} // namespace linkleap
