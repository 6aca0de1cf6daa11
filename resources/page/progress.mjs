import { page } from "./data.mjs";
/** @import { KeptGame } from "./game.mjs" */

/** Stars and unfinished games, by level. Where the browser allows no storage, they last for the visit. */
export class Progress {
  constructor() {
    this.keys = page.levels.map((level) => `linkleap ${level.key}`);
    this.stars = page.levels.map(() => 0);
    /** @type {Record<number, KeptGame | undefined>} */
    this.games = {};
    this.load();
  }

  load() {
    this.keys.forEach((key, level) => {
      try {
        const kept = JSON.parse(localStorage.getItem(key) ?? "");
        this.stars[level] = Math.max(this.stars[level], kept.stars & 3);
        this.games[level] = kept.game;
      } catch {
        // Nothing is kept yet, or nothing may be.
      }
    });
  }

  /** @param {number} level @param {KeptGame | undefined} game */
  keep(level, game, stars = 0) {
    this.load(); // another tab may have won a level meanwhile
    this.games[level] = game;
    this.stars[level] = Math.max(this.stars[level], stars);
    try {
      localStorage.setItem(this.keys[level], JSON.stringify({ stars: this.stars[level], game }));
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
