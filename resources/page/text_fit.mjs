/** @import { Look } from "./data.mjs" */

const SMALLEST_TYPE = 9;
/** A word that would be smaller than this on one line is broken instead. */
const SMALLEST_UNBROKEN = 11;
const LINE_HEIGHT = 1.15;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = "100px system-ui, sans-serif";

/** The widths, in ems, of the parts between which a line may break. @param {string} text @param {RegExp} part */
function partWidths(text, part) {
  return (text.match(part) ?? []).map((piece) => ({
    width: ruler.measureText(piece.trimEnd()).width / 100,
    advance: ruler.measureText(piece).width / 100,
  }));
}

/** @param {{width: number, advance: number}[]} parts @param {number} room In ems. */
function lineCount(parts, room) {
  let lines = 1;
  let used = 0;
  for (const { width, advance } of parts) {
    if (width > room) return Infinity;
    if (used + width > room) [lines, used] = [lines + 1, 0];
    used += advance;
  }
  return lines;
}

/** The largest type, in pixels, at which the look's words fit a cell. @param {Look} look @param {number} width @param {number} height */
export function typeSize(look, width, height) {
  const unit = Math.min(width, height) / 100;
  if (look.kind === "symbol") return 60 * unit;
  const across = width - 18 * unit;
  const down = (height - 20 * unit) * (look.kind === "caption" ? 0.6 : 1);
  const largest = Math.floor((look.name.length <= 2 ? 42 : 30) * unit);
  const largestWith = (/** @type {RegExp} */ part, /** @type {number} */ smallest) => {
    const parts = partWidths(look.name, part);
    for (let size = largest; size >= Math.min(smallest, largest); size--) {
      // A short Chinese word reads badly on two lines, so it shrinks first.
      const mostLines = look.name.length <= 4 && size > 15 ? 1 : down / (size * LINE_HEIGHT);
      if (lineCount(parts, across / size) <= mostLines) return size;
    }
    return 0;
  };
  return largestWith(/[\u2e80-\u9fff][\u3001\u3002\uff01-\uff1f]?\s*|[^\s\u2e80-\u9fff]+\s*/gu, SMALLEST_UNBROKEN)
    || Math.min(largestWith(/./gu, SMALLEST_TYPE) || SMALLEST_TYPE, SMALLEST_UNBROKEN + 2, largest);
}
