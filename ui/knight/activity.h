#pragma once

#include "knight/canvas/caption_strip.h"
#include "knight/canvas/heat_layer.h"
#include "knight/canvas/scene_drag.h"
#include "shell/pieces/piece_names.h"

class QAction;

namespace linkleap {

class KnightCanvas;

/// The buttons that step through whatever the chosen activity shows.
struct StepActions {
    QAction* back = nullptr;
    QAction* play = nullptr;
    QAction* forward = nullptr;
};

/// The parts of the mode that every activity works with.
struct ActivityContext {
    SceneDocument& document;
    RouteFinder& finder;
    Background& solver;
    KnightCanvas& canvas;
    StepActions steps;
};

/// Where the mouse is on the canvas.
struct Pointer {
    const Camera& camera;
    QPointF position;

    Point square() const { return camera.cellAt(position); }
    /// From far out, a marker is larger than the square that it stands on.
    bool isOnMarker(Point marked) const;
};

/// One thing to do with a scene: what the canvas shows, what the pointer does on it, and the strip under it.
/// To add one, derive a class and list it in `KnightMode::makeActivities`.
///
/// Unless a class says otherwise, the start and the target can be dragged, Enter or a double click puts the
/// target on a square, and the view is fitted to the shortest route.
class Activity : public QObject {
    Q_OBJECT

public:
    struct Traits {
        /// For its button and its menu entry.
        QString name;
        QString icon;
        Qt::Key key;
        QString tip;
        /// Shown at the foot of the side panel.
        QString hint;

        bool allowsHeatMap = false;
        /// Fitting a board then leaves room for a legend.
        bool hasLegend = false;
        /// Whether `stepBy` and `setPlaying` do anything.
        bool steps = false;
        bool plays = false;
        /// A double click then counts as two clicks, and does not place the target.
        bool takesEveryClick = false;
        /// The side panel then has no field for the target.
        bool ignoresTarget = false;
        /// Whether `giveHint` does anything.
        bool givesHints = false;
        /// It shows nothing of the shortest route, so a puzzle is not given away.
        bool hidesRoute = false;
    };

    /// Whether it can show a scene that has just been opened, or must be the one to.
    enum class Claim : std::uint8_t { Declines, Accepts, Demands };

    const Traits& traits() const { return traits_; }
    /// The mode puts the strip in its layout, and so owns it.
    virtual CaptionStrip& strip() const = 0;

    /// Shown in the side panel while it is chosen. The panel owns them.
    virtual QWidget* sideControls() const { return nullptr; }
    /// Whether the side panel should show how the piece moves, in place of its editor. It is asked again
    /// after every change.
    virtual bool foldsEditor() const { return false; }
    /// Another piece that it shows, whose diagram a figure needs too.
    virtual std::optional<OwnPiece> secondPiece() const { return std::nullopt; }

    /// Its own entries for the Explore menu.
    virtual QList<QAction*> commands() const { return {}; }

    virtual Claim claimOn(const Scene& /*scene*/) const { return Claim::Accepts; }
    /// It has been chosen, perhaps once more.
    virtual void enter() {}
    virtual void leave() {}
    /// Another scene was opened, or an end was typed, while it is chosen.
    virtual void presentAgain() {}

    /// The squares to fit the view to.
    virtual Rect contents() const;
    /// The squares to show instead, when those would be too small to click.
    virtual std::optional<Rect> closeUp() const { return std::nullopt; }
    /// Colours for the squares in view, where the heat map is not shown. `level` is that of the samples.
    virtual std::optional<Shading> shading(Rect /*squares*/, int /*level*/) const { return std::nullopt; }
    /// Whether it puts numbers on squares that could be taken for the heat map's, which are then left out.
    virtual bool countsOnSquares() const { return false; }
    /// Draws over the board and its shading.
    virtual void paint(const Stage& stage) const = 0;
    /// Where its lines would hide a number of the shading.
    virtual Crossings crossings(const Stage& /*stage*/) const { return {}; }
    /// Where the piece is drawn. A square's label says what shuts a move from there.
    virtual Point pieceSquare() const { return scene().start; }
    /// A few words for the square's label, or none.
    virtual QString remarkOn(Point /*square*/) const { return {}; }

    /// What a drag from there edits. If nothing, the drag pans.
    virtual std::optional<Grip> gripAt(const Pointer& pointer) const;
    /// The square that a click there activates, if any.
    virtual std::optional<Point> clickableAt(const Pointer& /*pointer*/) const { return std::nullopt; }
    virtual void activate(Point square);

    virtual void stepBy(int /*steps*/) {}
    virtual bool isPlaying() const { return false; }
    virtual void setPlaying(bool /*playing*/) {}
    virtual void giveHint() {}

signals:
    /// What it paints has changed, or whether it is playing. Edits and answers need no such signal.
    void changed();
    /// The user gives up, and wants to see the shortest route.
    void answerWanted();

protected:
    Activity(const ActivityContext& context, Traits traits) : context_(context), traits_(std::move(traits)) {}

    SceneDocument& document() const { return context_.document; }
    const Scene& scene() const { return context_.document.scene(); }
    const RouteFinder& finder() const { return context_.finder; }
    KnightCanvas& canvas() const { return context_.canvas; }

private:
    ActivityContext context_;
    Traits traits_;
};

} // namespace linkleap
