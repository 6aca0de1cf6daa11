/** @import { Deal, Level } from "./data.mjs" */

/** As many as a phone shows in large type. */
export const PRACTICE_PAIRS = 6;

/** @template T @param {T[]} items */
function shuffled(items) {
  return items.map((item) => ({ item, order: Math.random() })).sort((a, b) => a.order - b.order).map(({ item }) => item);
}

/**
 * A board of these pairs of labels, in two columns. Tiles on opposite sides always link round the outside
 * when any number of turns is allowed, so it needs no dealer, and its pairs in any order are a proof.
 * @param {Level} level @param {Deal} deal @param {number[][]} pairs @returns {Level}
 */
export function practiceLevel(level, deal, pairs) {
  const left = shuffled(pairs);
  const right = shuffled(pairs);
  const stride = 4;
  return {
    ...level,
    width: 2,
    height: pairs.length,
    isOpen: true,
    segments: Infinity,
    moves: [[1, 0], [-1, 0], [0, 1], [0, -1]].map((step) => ({ step, most: 0, legs: [] })),
    isRook: true,
    runsBothWays: true,
    keepsColour: false,
    runs: [],
    deals: [{
      ...deal,
      cells: left.flatMap((pair, row) => [pair[0] + 1, right[row][1] + 1]),
      proof: left.flatMap((pair, row) => [(row + 1) * stride + 1, (right.indexOf(pair) + 1) * stride + 2]),
      isLost: false,
      marks: [],
      keys: [],
      hidesAll: false,
    }],
  };
}
