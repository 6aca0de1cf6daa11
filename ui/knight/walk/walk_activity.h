#pragma once

#include "knight/activity.h"
#include "knight/walk.h"
#include "knight/walk/walk_strip.h"

namespace linkleap {

/// Hides the answer, and lets the user make the jumps. A puzzle is solved here.
class WalkActivity : public Activity {
    Q_OBJECT

public:
    /// `panel` is for the side, while it is chosen.
    WalkActivity(const ActivityContext& context, PuzzleScorer& scorer, QWidget* panel);

    CaptionStrip& strip() const override { return *strip_; }
    QWidget* sideControls() const override { return panel_; }
    bool foldsEditor() const override { return scene().puzzle.has_value(); }
    Claim claimOn(const Scene& opened) const override;
    void enter() override;
    void leave() override { hintQuestion_.cancel(); }
    std::optional<Rect> closeUp() const override;
    void paint(const Stage& stage) const override;
    QString remarkOn(Point square) const override;
    std::optional<Grip> gripAt(const Pointer& /*pointer*/) const override { return std::nullopt; }
    std::optional<Point> clickableAt(const Pointer& pointer) const override;
    void activate(Point square) override;
    void stepBy(int steps) override;
    void giveHint() override;

private:
    const std::vector<Point>& landings() const;
    bool isLanding(Point square) const;
    void takeHint(const WalkHint& hint);
    void scoreArrival();

    Background& solver_;
    PuzzleScorer& scorer_;
    WalkStrip* strip_;
    QWidget* panel_;
    Question hintQuestion_;
    std::optional<Point> hint_;
    /// The last edit was a jump that has not been scored yet. Only such a jump can solve a puzzle: opening or
    /// redoing a walk does not.
    bool hasJumped_ = false;
    /// A rider on a large board has thousands of landings, so they are found once for each scene.
    mutable std::vector<Point> landings_;
    mutable SceneDocument::Snapshot landingsScene_;
};

} // namespace linkleap
