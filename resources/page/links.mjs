import { EMPTY, WALL } from "./position.mjs";
/** @import { Move } from "./data.mjs" */
/** @import { Position } from "./position.mjs" */

/** @typedef {{cell: number, moves: number, length: number, parent: Visit | null, legs: number[][]}} Visit */
/** @typedef {number[] & {path?: number[]}} Link Its stops. The path also has the corners of lame and bent moves. */

/**
 * The one search: breadth first by moves, through empty cells, from a tile. Each cell keeps the shortest of
 * its routes of fewest moves. It ends with the layer that reaches `target`.
 * @param {Position} position @param {number} start
 * @param {{most?: number, target?: number, moves?: Move[]}} options
 */
export function flood(position, start, { most = Infinity, target = EMPTY, moves = position.level.moves } = {}) {
  /** @type {Visit[]} */
  let layer = [{ cell: start, moves: 0, length: 0, parent: null, legs: [] }];
  const visits = new Map([[start, layer[0]]]);
  while (layer.length > 0 && layer[0].moves < most && !visits.has(target)) {
    /** @type {Visit[]} */
    const next = [];
    for (const from of layer) {
      for (const move of moves) follow(position, from, move, visits, next);
    }
    layer = next;
  }
  return visits;
}

/** @param {Position} position @param {Visit} from @param {Move} move @param {Map<number, Visit>} visits @param {Visit[]} next */
function follow(position, from, { step: [dx, dy], most, legs, corner, lastLeap }, visits, next) {
  const [x, y] = position.pointOf(from.cell);
  if (legs.some((leg) => position.at(x + leg[0], y + leg[1]) !== EMPTY)) return;
  const [aside, along] = corner ?? lastLeap ?? [0, 0];
  for (let steps = 1; most === 0 || steps <= most; steps++) {
    const [across, down] = [aside + dx * steps, along + dy * steps];
    if (lastLeap && position.at(x + dx * steps, y + dy * steps) !== EMPTY) return;
    const content = position.at(x + across, y + down);
    if (content !== WALL) {
      const cell = position.cellAt(x + across, y + down);
      const length = from.length + Math.abs(across) + Math.abs(down);
      const known = visits.get(cell);
      if (!known) {
        const visit = { cell, moves: from.moves + 1, length, parent: from, legs };
        visits.set(cell, visit);
        if (content === EMPTY) next.push(visit);
      } else if (known.moves > from.moves) {
        if (length < known.length) Object.assign(known, { length, parent: from, legs });
      } else if (most === 0 && !corner && !lastLeap && (known.moves < from.moves || known.length <= length)) {
        return; // the same slide from that cell does at least as well
      }
    }
    if (content !== EMPTY && !lastLeap) return;
  }
}

/** The move made backward. A bent one then slides first, and leaps last. @param {Move} move @returns {Move} */
function reversed({ step: [dx, dy], most, legs, corner }) {
  return corner
    ? { step: [-dx, -dy], most, legs: [], lastLeap: [-corner[0], -corner[1]] }
    : { step: [-dx, -dy], most, legs: legs.map(([x, y]) => [x - dx, y - dy]) };
}

/**
 * The cells at which the best link stops, ends included, or null if it takes over `most` moves.
 * @param {Position} position @param {number[]} pair
 */
export function findLink(position, pair, most = Infinity) {
  const [first, second] = pair.map((tile) => position.cellOf[tile]);
  let end = flood(position, first, { most, target: second }).get(second);
  if (!position.level.runsBothWays) {
    end = flood(position, second, { most: end ? end.moves - 1 : most, target: first }).get(first) ?? end;
  }
  if (!end) return null;
  const stops = [];
  const path = [];
  for (let visit = /** @type {Visit | null} */ (end); visit; visit = visit.parent) {
    const from = visit.parent?.cell ?? 0;
    stops.unshift(visit.cell);
    path.unshift(...visit.legs.map(([x, y]) => from + position.cellAt(x, y)), visit.cell);
  }
  return Object.assign(stops, { path });
}

/**
 * The moves from a tile to each empty cell, and those of its link, either way, to each other tile.
 * @param {Position} position @param {number} tile
 */
export function reachOf(position, tile, most = Infinity) {
  const start = position.cellOf[tile];
  const reach = new Map([...flood(position, start, { most })].map(([cell, visit]) => [cell, visit.moves]));
  if (!position.level.runsBothWays) {
    const moves = position.level.moves.map(reversed);
    for (const [cell, visit] of flood(position, start, { most, moves })) {
      if (position.content[cell] >= 0) reach.set(cell, Math.min(visit.moves, reach.get(cell) ?? Infinity));
    }
  }
  reach.delete(start);
  return reach;
}

/** Any two tiles that can go, or null. @param {Position} position */
export function anyMove(position) {
  for (const tile of position.tiles()) {
    for (const cell of flood(position, position.cellOf[tile], { most: position.level.segments }).keys()) {
      const other = position.content[cell];
      if (other >= 0 && position.mayPair(tile, other)) return [tile, other];
    }
  }
  return null;
}
