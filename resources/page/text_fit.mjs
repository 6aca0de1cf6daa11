/** @import { Look } from "./data.mjs" */

const SMALLEST_TYPE = 9;
/** A long word is squeezed this far, and set this small, before it is broken. */
const NARROWEST = 0.72;
const SMALLEST_UNBROKEN = 11;
const EASY_TYPE = 14;
const LINE_HEIGHT = 1.15;
/** A Chinese or Japanese character with its punctuation, or else all up to a space. */
const WORD = /[\u2e80-\u9fff][\u3001\u3002\uff01-\uff1f]?\s*|[^\s\u2e80-\u9fff]+\s*/gu;
const SHORT_SUM = /^(?=.*\d)(?!.*\p{L}{2}).{1,12}$/u;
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

/**
 * The largest type, in pixels, at which the look's words fit a cell, and the share of its width that it keeps.
 * @param {Look} look @param {number} width @param {number} height
 */
export function fittedType(look, width, height) {
  const unit = Math.min(width, height) / 100;
  if (look.kind === "symbol") return { size: 60 * unit, squeeze: 1 };
  const across = width - 18 * unit;
  const down = (height - 20 * unit) * (look.kind === "caption" ? 0.6 : 1);
  const largest = Math.floor((look.name.length <= 2 ? 38 : 27) * unit);
  // A short Chinese word or a sum reads badly on two lines.
  const shrinksFirst = look.name.length <= 4 || SHORT_SUM.test(look.name);
  const largestWith = (/** @type {RegExp} */ part, /** @type {number} */ smallest) => {
    const parts = partWidths(look.name, part);
    const widest = Math.max(...parts.map((piece) => piece.width));
    for (let size = largest; size >= Math.min(smallest, largest); size--) {
      const squeeze = size > EASY_TYPE ? 1 : Math.max(NARROWEST, Math.min(1, (0.99 * across) / (widest * size)));
      const mostLines = shrinksFirst && size > EASY_TYPE ? 1 : down / (size * LINE_HEIGHT);
      if (lineCount(parts, across / (size * squeeze)) <= mostLines) return { size, squeeze };
    }
    return null;
  };
  return largestWith(WORD, SMALLEST_UNBROKEN)
    ?? { size: Math.min(largestWith(/./gu, SMALLEST_TYPE)?.size ?? SMALLEST_TYPE, EASY_TYPE, largest), squeeze: 1 };
}
