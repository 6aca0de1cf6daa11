#pragma once

#include "linkup/records/records.h"
#include "linkup/ways/pack.h"
#include "linkup/ways/pack_progress.h"

#include <QCoreApplication>

#include <memory>

namespace linkleap {

/// A pack as Play knows it: in the user's language, and with the names that records and saved games give its
/// levels. Levels are numbered from zero.
class OpenPack {
    Q_DECLARE_TR_FUNCTIONS(OpenPack)

public:
    explicit OpenPack(Pack pack);
    static const std::shared_ptr<const OpenPack>& campaign();

    const Pack& pack() const { return pack_; }
    int levelCount() const { return static_cast<int>(pack_.levels.size()); }
    const Level& level(int index) const { return pack_.levels[index]; }

    /// It comes of the title and the author, so a new edition of a pack keeps the stars of the boards that it
    /// has not changed. The campaign's is empty.
    const std::string& key() const { return key_; }
    /// The key of the pack that a game is from, if it is from one.
    static std::optional<std::string> keyOf(const Origin& origin);
    const Origin& originOf(int level) const { return origins_[level]; }
    std::optional<int> levelOf(const Origin& origin) const;
    /// From zero. A pack without chapters is one chapter.
    int chapterOf(int level) const;
    PackProgress progress(const Records& records) const;

    /// The locale code that packs are translated into. For the GUI thread.
    static inline std::string language;
    /// One of the pack's texts, translated.
    QString words(const std::string& text) const;
    QString title() const;
    QString levelTitle(int index) const { return words(level(index).board.name); }
    /// "Level 3: Parcel".
    QString numberedTitle(int index) const;

private:
    void nameLevels();

    Pack pack_;
    std::string key_;
    std::vector<Origin> origins_;
};

using SharedPack = std::shared_ptr<const OpenPack>;

} // namespace linkleap
