/** @import { Level } from "./data.mjs" */

/** In pixels: what a finger hits with ease, and the least at which a board starts out whole. */
const TOUCH_SIZE = 44;
const SMALLEST_WHOLE = 22;

/** Where a board's cells are on the screen. A board that does not fit is given a quarter turn. */
export class Layout {
  /**
   * @param {Level} level @param {boolean} hasText
   * @param {number[]} room The stage's width and height.
   * @param {boolean | null} zoom Null until the player has chosen.
   */
  constructor(level, hasText, room, zoom) {
    this.level = level;
    // A rook's link can hug the board. Other pieces need the ring at its true distance to keep their angles.
    const ring = level.isOpen && !level.isRook ? 0.7 : hasText && room[0] < 640 ? 0.16 : 0.3;
    const aspect = hasText ? 1.3 : 1;
    const fitted = (/** @type {number[]} */ counts) => {
      const [width, height] = counts.map((count, axis) => room[axis] / (count + 2 * ring));
      const lower = Math.min(height, width, 112);
      return [hasText ? Math.min(width, lower * 2.2) : lower, lower];
    };
    const ease = (/** @type {number[]} */ [width, height]) => Math.min(width / aspect, height);
    const upright = fitted([level.width, level.height]);
    const turned = fitted([level.height, level.width]);
    // A turn changes which way is down, so a board on which that matters stays upright for longer.
    const enough = hasText ? 64 : level.runs.length > 0 || !level.runsBothWays ? 36 : TOUCH_SIZE;
    this.isTurned = level.width > 2 && ease(upright) < enough && ease(turned) > 1.12 * ease(upright);
    const whole = this.isTurned ? turned : upright;
    const close = hasText ? [84, 56] : [TOUCH_SIZE, TOUCH_SIZE];
    this.canZoom = whole[1] < TOUCH_SIZE || (hasText && whole[0] < 64);
    this.isZoomed = this.canZoom && (zoom ?? ease(whole) < (hasText ? 32 : SMALLEST_WHOLE));
    /** A cell's width and height. */
    this.cell = whole.map((side, axis) => Math.max(1, Math.floor(this.isZoomed ? Math.max(side, close[axis]) : side)));
    this.unit = Math.min(...this.cell) / 100;
    this.counts = this.isTurned ? [level.height, level.width] : [level.width, level.height];
    this.margin = this.cell.map((side) => Math.floor(ring * (level.isRook ? 100 * this.unit : side)));
    this.size = this.counts.map((count, axis) => count * this.cell[axis] + 2 * this.margin[axis]);
  }

  /** A step on the board as a step on the screen. @param {number[]} step */
  turn([x, y]) {
    return this.isTurned ? [-y, x] : [x, y];
  }

  /** The column and row on the screen, from 1. @param {number} cell */
  placeOf(cell) {
    const stride = this.level.width + 2;
    const [x, y] = this.turn([cell % stride, Math.floor(cell / stride)]);
    return [this.isTurned ? x + this.level.height + 1 : x, y];
  }

  /** @param {number} cell */
  cornerOf(cell) {
    return this.placeOf(cell).map((place, axis) => this.margin[axis] + (place - 1) * this.cell[axis]);
  }

  /** @param {number} cell */
  centreOf(cell) {
    return this.cornerOf(cell).map((corner, axis) => {
      const edge = this.level.isRook ? this.margin[axis] / 2 : 0;
      return Math.min(Math.max(corner + this.cell[axis] / 2, edge), this.size[axis] - edge);
    });
  }

  /** The cell's outline as SVG, cut off at the board's edge. @param {number} cell */
  boxOf(cell) {
    const corner = this.cornerOf(cell);
    const [left, top] = corner.map((value) => Math.max(0, value));
    const [right, bottom] = corner.map((value, axis) => Math.min(this.size[axis], value + this.cell[axis]));
    return `M${left} ${top}H${right}V${bottom}H${left}z`;
  }
}
