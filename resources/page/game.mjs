import { findLink } from "./links.mjs";
import { Position } from "./position.mjs";
import { Proof } from "./proof.mjs";
/** @import { Level } from "./data.mjs" */

/** @typedef {{deal: number, played: number[][], misses: number, missed: number[], helped: boolean, seconds: number}} KeptGame */

/** One deal of a level being played. It knows nothing of the document. */
export class Game {
  /** @param {Level} level @param {number} dealNumber */
  constructor(level, dealNumber) {
    this.level = level;
    this.dealNumber = dealNumber;
    this.deal = level.deals[dealNumber];
    this.position = new Position(level, this.deal);
    this.proof = new Proof(level, this.deal);
    /** @type {number[][]} */
    this.played = [];
    this.misses = 0;
    /** Places among the deal's pairs. @type {number[]} */
    this.missed = [];
    this.helped = false;
    this.seconds = 0;
  }

  /** Storage can hold anything, so the moves are replayed. Null if they do not fit. @param {Level} level @param {KeptGame} kept */
  static restored(level, kept) {
    try {
      const game = new Game(level, kept.deal);
      const { position } = game;
      for (const [a, b] of kept.played) {
        if (!position.has(a) || !position.has(b) || !position.mayPair(a, b)) return null;
        game.remove([a, b]);
      }
      game.missed = kept.missed.filter((pair) => Number.isInteger(pair) && pair in game.deal.pairs);
      return Object.assign(game, { misses: kept.misses >>> 0, helped: kept.helped === true, seconds: kept.seconds >>> 0 });
    } catch {
      return null;
    }
  }

  /** @returns {KeptGame} */
  kept() {
    const { played, misses, missed, helped, seconds } = this;
    return { deal: this.dealNumber, played, misses, missed, helped, seconds };
  }

  get isWon() {
    return this.position.left === 0;
  }

  get stars() {
    if (this.helped) return 1;
    if (this.level.isLesson) return this.misses === 0 ? 3 : this.misses <= 2 ? 2 : 1;
    return this.seconds <= this.level.par ? 3 : 2;
  }

  /** The best link of two tiles that match, if there is one, and whether the rules allow it. @param {number[]} pair */
  judge(pair) {
    const link = findLink(this.position, pair);
    return { link, mayGo: link !== null && link.length - 1 <= this.level.segments };
  }

  /** Gives the tiles that fall. @param {number[]} pair */
  remove(pair) {
    this.played.push(pair);
    return this.position.remove(pair);
  }

  /** @param {number} count The moves to keep. */
  rewind(count) {
    this.played.length = count;
    this.position = new Position(this.level, this.deal);
    this.played.forEach((pair) => this.position.remove(pair));
  }

  /** Counts two tiles that are no pair, and notes the right pairs of each. @param {number[]} tiles */
  miss(tiles) {
    const labels = tiles.map((tile) => this.position.labelOf[tile]);
    const concerned = [...this.deal.pairs.keys()].filter((pair) => labels.some((label) => this.deal.pairs[pair].includes(label)));
    this.misses++;
    this.missed = [...new Set([...this.missed, ...concerned])];
  }
}
