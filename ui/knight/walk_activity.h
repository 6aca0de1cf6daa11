#pragma once

#include "knight/activity.h"
#include "knight/walk_strip.h"

namespace linkleap {

/// Hides the answer, and lets the user make the jumps. A puzzle is solved here.
class WalkActivity : public Activity {
    Q_OBJECT

public:
    WalkActivity(const ActivityContext& context, PuzzleDealer& puzzles);

    CaptionStrip& strip() const override { return *strip_; }
    Claim claimOn(const Scene& opened) const override;
    void enter() override;
    std::optional<Rect> closeUp() const override;
    void paint(const Stage& stage) const override;
    QString remarkOn(Point square) const override;
    std::optional<Grip> gripAt(const Pointer& /*pointer*/) const override { return std::nullopt; }
    std::optional<Point> clickableAt(const Pointer& pointer) const override;
    void activate(Point square) override;

private:
    const std::vector<Point>& landings() const;
    bool isLanding(Point square) const;

    WalkStrip* strip_;
    /// A rider on a large board has thousands of landings, so they are found once for each scene.
    mutable std::vector<Point> landings_;
    mutable SceneDocument::Snapshot landingsScene_;
};

} // namespace linkleap
