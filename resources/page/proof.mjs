// The page has no solver. It knows that a position can be won only by playing out the proof that it was given.
import { findLink } from "./links.mjs";
import { Position } from "./position.mjs";
/** @import { Deal, Level } from "./data.mjs" */

/** The most links to try, times the board's cells, so that a huge board never keeps the player waiting. */
const PROOF_BUDGET = 4e6;

export class Proof {
  /** @param {Level} level @param {Deal} deal */
  constructor(level, deal) {
    this.level = level;
    this.deal = deal;
    /** The tiles of each move. @type {number[][]} */
    this.pairs = [];
    const position = new Position(level, deal);
    for (let index = 0; index < deal.proof.length; index += 2) {
      const pair = deal.proof.slice(index, index + 2).map((cell) => position.content[cell]);
      this.pairs.push(pair);
      position.remove(pair);
    }
  }

  /**
   * A move after which the board can still be cleared, or null if that is not known.
   * @param {number[][]} played
   */
  nextMove(played, budget = { left: PROOF_BUDGET }) {
    if (this.sharedMoves(played) === played.length) return this.pairs[played.length] ?? null;
    const position = new Position(this.level, this.deal);
    played.forEach((pair) => position.remove(pair));
    budget.left -= position.content.length;
    const waiting = this.pairsLeftBy(played);
    const mayGo = (/** @type {number[]} */ pair) => {
      budget.left -= position.content.length;
      return budget.left >= 0 && position.mayPair(pair[0], pair[1]) && findLink(position, pair, this.level.segments);
    };
    let first = null;
    // Always the earliest pair that can go, so that the next hint finds the rest of this same win.
    while (waiting.length > 0) {
      const index = waiting.findIndex(mayGo);
      if (index < 0) return null;
      const [pair] = waiting.splice(index, 1);
      position.remove(pair);
      first = first ?? pair;
    }
    return first;
  }

  /** How many of the moves can be kept with a win still known. @param {number[][]} played */
  safeMoves(played) {
    const budget = { left: PROOF_BUDGET };
    const shared = this.sharedMoves(played);
    for (let count = played.length - 1; count > shared && budget.left > 0; count--) {
      if (this.nextMove(played.slice(0, count), budget)) return count;
    }
    return shared;
  }

  /** How far play has kept to the proof. @param {number[][]} played */
  sharedMoves(played) {
    const first = played.findIndex((pair, index) => !pair.every((tile) => this.pairs[index]?.includes(tile)));
    return first < 0 ? played.length : first;
  }

  /** The proof's other moves. Where play split two of its pairs, the two tiles left over make one. @param {number[][]} played */
  pairsLeftBy(played) {
    if (this.pairs.length === 0) return [];
    /** @type {number[]} */
    const partner = [];
    const join = (/** @type {number} */ a, /** @type {number} */ b) => ([partner[a], partner[b]] = [b, a]);
    this.pairs.forEach(([a, b]) => join(a, b));
    played.forEach(([a, b]) => join(partner[a], partner[b]));
    const taken = new Set(played.flat());
    const left = [];
    for (const tile of this.pairs.flat()) {
      if (taken.has(tile)) continue;
      taken.add(partner[tile]);
      left.push([tile, partner[tile]]);
    }
    return left;
  }
}
