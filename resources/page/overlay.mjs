// What is drawn over the tiles: links, and where a tile can get to.
import { draw } from "./dom.mjs";
/** @import { Layout } from "./layout.mjs" */
/** @import { Link } from "./links.mjs" */
/** @import { Position } from "./position.mjs" */

/** More numbers than this are slow to draw, and nobody reads them. */
const MOST_BADGES = 1500;

/** @param {number[]} centre @param {number} number @param {number} radius */
function badge([x, y], number, radius, className = "") {
  return draw("g", { class: `badge ${className}` },
    draw("circle", { cx: x, cy: y, r: radius }),
    draw("text", { x, y, dy: "0.35em", "font-size": radius * (number > 9 ? 1.05 : 1.35) }, String(number)));
}

/** Moves a line's end from the middle of its tile to the edge. @param {number[]} end @param {number[]} next @param {Layout} layout */
function trimmed(end, next, layout) {
  const share = Math.min(...end.map((value, axis) => (0.47 * layout.cell[axis]) / Math.abs(next[axis] - value)));
  return end.map((value, axis) => value + (next[axis] - value) * share);
}

/**
 * A rook's link shows its turns, and another piece's numbers its stops.
 * @param {Link} stops @param {Layout} layout @param {"made" | "hinted" | "gold" | "red"} kind
 */
export function linkDrawing(stops, layout, kind) {
  const points = (stops.path ?? stops).map((cell) => layout.centreOf(cell));
  const last = points.length - 1;
  if (kind !== "made") {
    // The faces stay in sight, since the player has yet to use them.
    [points[0], points[last]] = [trimmed(points[0], points[1], layout), trimmed(points[last], points[last - 1], layout)];
  }
  const width = Math.min(9, Math.max(3, 11 * layout.unit));
  const radius = Math.min(13, Math.max(7, 18 * layout.unit));
  const line = { points: points.join(" "), "stroke-dasharray": kind === "gold" || kind === "red" ? `0 ${width * 1.9}` : "none" };
  const drawing = draw("g", { class: kind },
    draw("polyline", { ...line, class: "halo", "stroke-width": width + 4 }),
    draw("polyline", { ...line, class: "line", "stroke-width": width }));
  if (!layout.level.isRook) {
    stops.slice(1, -1).forEach((cell, index) => drawing.append(badge(layout.centreOf(cell), index + 1, radius)));
  } else if (last > 1) {
    const [from, to] = points.slice(Math.floor(last / 2));
    drawing.append(badge([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], last - 1, radius));
  }
  return drawing;
}

/** The moves to each cell, in grey past the limit. @param {Map<number, number>} reach @param {Position} position @param {Layout} layout */
export function reachDrawing(reach, position, layout) {
  const radius = Math.min(11, Math.max(6, 16 * layout.unit));
  return draw("g", {}, ...[...reach].slice(0, MOST_BADGES).map(([cell, moves]) => {
    const place = position.content[cell] >= 0 ? layout.cornerOf(cell).map((value) => value + radius) : layout.centreOf(cell);
    return badge(place, moves, radius, moves > layout.level.segments ? "far" : "");
  }));
}

/** @param {number[]} cells @param {Layout} layout @param {string} tone */
export function regionDrawing(cells, layout, tone) {
  return draw("path", { class: `region ${tone}`, d: cells.map((cell) => layout.boxOf(cell)).join("") });
}
