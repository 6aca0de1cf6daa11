#pragma once

#include "knight/caption_strip.h"
#include "knight/search_player.h"

class QPushButton;
class QSlider;

namespace linkleap {

/// Plays the search, and sets the three prunings side by side.
class SearchStrip : public CaptionStrip {
    Q_OBJECT

public:
    SearchStrip(SearchPlayer& player, const RouteFinder& finder, QAction* back, QAction* play,
                QAction* forward);

private:
    void refresh();
    bool isWrong(Pruning pruning) const;
    QString verdict() const;
    static QString nameOf(Pruning pruning);

    SearchPlayer& player_;
    const RouteFinder& finder_;
    QSlider* slider_;
    std::array<QPushButton*, allPrunings.size()> choices_{};
};

} // namespace linkleap
