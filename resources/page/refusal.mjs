import { say } from "./data.mjs";
import { reachOf } from "./links.mjs";
import { linkDrawing, reachDrawing, regionDrawing } from "./overlay.mjs";
import { EMPTY } from "./position.mjs";
/** @import { BoardView } from "./board_view.mjs" */

/**
 * Shows why two tiles that match cannot go, and gives that as a sentence: their best link is too long, or one
 * of them is shut in.
 * @param {BoardView} view @param {number[]} pair @param {number[] | null} link @param {"gold" | "red"} tone
 */
export function showRefusal(view, pair, link, tone) {
  const { position, layout } = view;
  const { isRook, segments } = position.level;
  if (link) {
    view.mark(pair, tone, linkDrawing(link, layout, tone));
    return isRook ? say("tooManyTurns", link.length - 2, segments - 1) : say("tooManyMoves", link.length - 1, segments);
  }
  const [smaller] = pair.map((tile) => {
    const reach = reachOf(position, tile);
    const room = [...reach.keys()].filter((cell) => position.content[cell] === EMPTY);
    return { reach, cells: [position.cellOf[tile], ...room] };
  }).sort((a, b) => a.cells.length - b.cells.length);
  view.mark(pair, tone, regionDrawing(isRook ? smaller.cells : smaller.cells.slice(0, 1), layout, tone));
  if (!isRook) view.mark([], tone, reachDrawing(smaller.reach, position, layout));
  return say(isRook ? "shutIn" : "noRoute");
}

/** Shows what ice or a lock waits for, and gives that as a sentence. @param {BoardView} view @param {number} tile */
export function showHold(view, tile) {
  const { position } = view;
  const key = position.keyFor(tile);
  const keys = position.tiles().filter((other) => position.labelOf[other] === key && !position.isHidden(other));
  view.mark(key === undefined ? position.neighboursOf(tile) : keys, "awaited");
  return say(key === undefined ? "heldByIce" : "heldByLock");
}
