#pragma once

#include "knight/activity.h"
#include "knight/route/search_player.h"

class QPushButton;

namespace linkleap {

/// Plays the search, and sets the three prunings side by side.
class SearchStrip : public CaptionStrip {
    Q_OBJECT

public:
    SearchStrip(SearchPlayer& player, const RouteFinder& finder, const StepActions& steps);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    bool isWrong(Pruning pruning) const;
    QString verdict() const;
    static QString nameOf(Pruning pruning);

    SearchPlayer& player_;
    const RouteFinder& finder_;
    std::array<QPushButton*, allPrunings.size()> choices_{};
};

} // namespace linkleap
