/** @import { Deal, Level } from "./data.mjs" */

export const EMPTY = -1;
export const WALL = -2;

/** Where the tiles stand. A tile is a number, which it keeps as it falls. */
export class Position {
  /** @param {Level} level @param {Deal} deal */
  constructor(level, deal) {
    this.level = level;
    this.deal = deal;
    this.stride = level.width + 2;
    /** By cell: a tile, EMPTY or WALL. */
    this.content = new Int32Array(this.stride * (level.height + 2)).fill(EMPTY);
    /** By tile: its cell, or EMPTY once it has gone. @type {number[]} */
    this.cellOf = [];
    /** By tile, from 0. @type {number[]} */
    this.labelOf = [];
    deal.cells.forEach((code, index) => {
      const cell = this.cellAt((index % level.width) + 1, Math.floor(index / level.width) + 1);
      if (code > 0) {
        this.content[cell] = this.cellOf.push(cell) - 1;
        this.labelOf.push(code - 1);
      } else if (code < 0) {
        this.content[cell] = WALL;
      }
    });
    this.left = this.cellOf.length;
    /** By label. @type {number[]} */
    this.tilesLeftOf = deal.faces.map(() => 0);
    this.labelOf.forEach((label) => this.tilesLeftOf[label]++);
    const markedWith = (/** @type {number} */ bit) => new Set(deal.marks.filter((mark) => mark[1] & bit).map(([tile]) => tile));
    this.iced = markedWith(1);
    this.hidden = markedWith(2);
    this.keysOf = new Map(deal.marks.map(([tile, , ...keys]) => [tile, keys]));
    /** @type {Map<number, number[]>} */
    this.runOf = new Map();
    for (const [floor, step, length] of level.runs) {
      const run = Array.from({ length }, (_, height) => floor + step * height);
      run.forEach((cell) => this.runOf.set(cell, run));
    }
  }

  /** @param {number} x @param {number} y */
  cellAt(x, y) {
    return y * this.stride + x;
  }

  /** @param {number} cell */
  pointOf(cell) {
    return [cell % this.stride, Math.floor(cell / this.stride)];
  }

  /** As a link sees it: what lies beyond the border is a wall. @param {number} x @param {number} y */
  at(x, y) {
    const { width, height, isOpen } = this.level;
    const ring = isOpen ? 1 : 0;
    const isInside = x > -ring && y > -ring && x <= width + ring && y <= height + ring;
    return isInside ? this.content[this.cellAt(x, y)] : WALL;
  }

  /** @param {number} tile */
  has(tile) {
    return this.cellOf[tile] >= 0;
  }

  tiles() {
    return [...this.cellOf.keys()].filter((tile) => this.has(tile));
  }

  /** The tiles that share an edge with this one. @param {number} tile */
  neighboursOf(tile) {
    return [1, -1, this.stride, -this.stride].map((step) => this.content[this.cellOf[tile] + step]).filter((other) => other >= 0);
  }

  /** The label that the tile's lock waits for, if it is shut. @param {number} tile */
  keyFor(tile) {
    return this.keysOf.get(tile)?.find((key) => this.tilesLeftOf[key] > 0);
  }

  /** Of ice and locks. @param {number} tile */
  isFree(tile) {
    return !this.iced.has(tile) && this.keyFor(tile) === undefined;
  }

  /** @param {number} tile */
  isHidden(tile) {
    return this.deal.hidesAll || this.hidden.has(tile);
  }

  /** @param {number} first @param {number} second */
  match(first, second) {
    const { faces, partners } = this.deal;
    const a = this.labelOf[first];
    const b = this.labelOf[second];
    return first !== second && faces[a] === faces[b] && (!partners[a]?.length || partners[a].includes(b));
  }

  /** Whether the two may go together once they link. @param {number} first @param {number} second */
  mayPair(first, second) {
    return this.match(first, second) && this.isFree(first) && this.isFree(second);
  }

  /** Takes the tiles off, legal or not, and gives those that fall. @param {number[]} pair */
  remove(pair) {
    const cells = pair.map((tile) => this.cellOf[tile]);
    for (const tile of pair) {
      this.neighboursOf(tile).forEach((other) => this.iced.delete(other));
      this.tilesLeftOf[this.labelOf[tile]]--;
      this.content[this.cellOf[tile]] = EMPTY;
      this.cellOf[tile] = EMPTY;
    }
    this.left -= 2;
    return cells.flatMap((cell) => this.settle(this.runOf.get(cell) ?? []));
  }

  /** @param {number[]} run */
  settle(run) {
    const fallen = [];
    let packed = 0;
    for (const cell of run) {
      const tile = this.content[cell];
      if (tile === EMPTY) continue;
      const place = run[packed++];
      if (place !== cell) {
        this.content[cell] = EMPTY;
        this.content[place] = tile;
        this.cellOf[tile] = place;
        fallen.push(tile);
      }
    }
    return fallen;
  }
}
