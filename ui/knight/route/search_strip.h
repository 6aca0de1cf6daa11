#pragma once

#include "knight/route/search_player.h"
#include "knight/strip_controls.h"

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

    SearchPlayer& player_;
    const RouteFinder& finder_;
    QButtonGroup choices_;
};

} // namespace linkleap
