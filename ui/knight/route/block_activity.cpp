#include "knight/route/block_activity.h"

using namespace Qt::StringLiterals;

namespace linkleap {

BlockActivity::BlockActivity(const ActivityContext& context, Activity& route)
    : Activity(
          context,
          {.name = tr("Bl&ock"),
           .icon = u"wall"_s,
           .key = Qt::Key_B,
           .tip = tr("Paint and clear blocked squares"),
           .hint = tr("Click or drag to block squares, or to clear them. Drag with the right button to pan."),
           .allowsHeatMap = true,
           .hasLegend = true,
           .steps = true,
           .takesEveryClick = true,
           .leftButtonPaints = true}),
      route_(route) {}

std::optional<Grip> BlockActivity::gripAt(const Pointer& pointer) const {
    const std::optional<Grip> end = Activity::gripAt(pointer);
    if (end || !scene().squares().contains(pointer.square())) {
        return end;
    }
    return scene().blocked.contains(pointer.square()) ? Grip::Clear : Grip::Block;
}

} // namespace linkleap
