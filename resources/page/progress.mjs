import { page } from "./data.mjs";
/** @import { KeptGame } from "./game.mjs" */

/** Stars and unfinished games, by level. Where the browser allows no storage, they last for the visit. */
export class Progress {
  constructor() {
    this.key = `linkleap ${page.key}`;
    this.stars = page.levels.map(() => 0);
    /** @type {Record<number, KeptGame | undefined>} */
    this.games = {};
    this.load();
  }

  load() {
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? "");
      this.stars = this.stars.map((stars, level) => Math.max(stars, kept.stars[level] & 3));
      this.games = { ...kept.games };
    } catch {
      // Nothing is kept yet, or nothing may be.
    }
  }

  /** @param {number} level @param {KeptGame | undefined} game */
  keep(level, game, stars = 0) {
    this.load(); // another tab may have won a level meanwhile
    this.games[level] = game;
    this.stars[level] = Math.max(this.stars[level], stars);
    try {
      localStorage.setItem(this.key, JSON.stringify({ stars: this.stars, games: this.games }));
    } catch {
      // Play goes on without it.
    }
  }

  /** @param {number} level */
  isOpen(level) {
    return level < this.stars.length && this.stars.slice(0, level).filter((stars) => stars === 0).length <= page.mostSkipped;
  }

  /** The level after the furthest one won, if that is open. Otherwise the first with the fewest stars. */
  nextLevel() {
    const onward = this.stars.map((stars) => stars > 0).lastIndexOf(true) + 1;
    return this.isOpen(onward) ? onward : this.stars.indexOf(Math.min(...this.stars));
  }
}
