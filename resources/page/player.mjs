import { showWin } from "./cards.mjs";
import { page, say } from "./data.mjs";
import { byId } from "./dom.mjs";
import { showScenery } from "./faces.mjs";
import { Game } from "./game.mjs";
import { showLevels } from "./level_list.mjs";
import { PRACTICE_PAIRS, practiceLevel } from "./practice.mjs";
import { Progress } from "./progress.mjs";
import { Table } from "./table.mjs";
/** @import { Choice } from "./cards.mjs" */

/** Decides what is on the screen: the list, a level or its practice, and what follows a win. */
export class Player {
  constructor() {
    this.progress = new Progress();
    this.number = 0;
    /** @type {Table | null} */
    this.table = null;
    /** While practising: the lesson as it was won, and the pairs to come after those on the board. @type {{lesson: Game, waiting: number[]} | null} */
    this.practice = null;
  }

  showList() {
    this.keep();
    this.table?.leave();
    this.table = null;
    byId("tiles").replaceChildren();
    showLevels(this.progress, (number) => this.open(number));
  }

  /** Goes on with the level's unfinished game, if it has one. @param {number} number */
  open(number) {
    const level = page.levels[number];
    const kept = this.progress.games[number];
    const game = kept && Game.restored(level, kept);
    this.number = number;
    this.practice = null;
    this.start(game && !game.isWon ? game : new Game(level, 0));
  }

  /** @param {Game} game */
  start(game) {
    const { level } = game;
    const isFirst = this.table === null && !page.isPack;
    byId("levels").hidden = true;
    byId("table").hidden = false;
    byId("to-levels").hidden = !page.isPack;
    byId("deal").hidden = level.deals.length === 1;
    byId("name").textContent = level.name || (page.isPack ? say("levelNumber", this.number + 1) : page.title);
    byId("detail").textContent = [
      page.isPack ? `${this.number + 1} / ${page.levels.length}` : `${level.width} × ${level.height}`,
      level.deals.length > 1 && say("dealNumber", game.dealNumber + 1),
    ].filter(Boolean).join(" · ");
    showScenery(level.scenery);
    this.table?.leave();
    this.table = new Table(game, { changed: () => this.keep(), won: () => this.showResult(game), restart: () => this.restart() });
    if (!isFirst) this.table.view.moveCursor(this.table.view.cursor);
  }

  keep() {
    const game = this.table?.game;
    if (game && !this.practice) this.progress.keep(this.number, game.isWon ? undefined : game.kept(), game.isWon ? game.stars : 0);
  }

  /** Help and misses stay with a deal until it is won, or a restart would wipe the slate. */
  restart() {
    const game = this.table?.game;
    if (!game) return;
    const { helped, misses, missed } = game;
    this.start(Object.assign(new Game(game.level, game.dealNumber), game.isWon ? {} : { helped, misses, missed }));
    this.keep();
  }

  /** The level's next deal, or its only one. */
  dealAgain() {
    const game = this.practice?.lesson ?? this.table?.game;
    if (!game) return;
    this.practice = null;
    this.start(new Game(game.level, (game.dealNumber + 1) % game.level.deals.length));
    this.keep();
  }

  /** @param {Game} lesson @param {number[]} pairs */
  practise(lesson, pairs) {
    const count = Math.ceil(pairs.length / Math.ceil(pairs.length / PRACTICE_PAIRS));
    const level = practiceLevel(lesson.level, lesson.deal, pairs.slice(0, count).map((pair) => lesson.deal.pairs[pair]));
    this.practice = { lesson, waiting: pairs.slice(count) };
    this.start(new Game({ ...level, name: say("practice"), tip: "", message: "", rules: [say("practiceRule")] }, 0));
  }

  /** @param {Game} game */
  showResult(game) {
    const lesson = this.practice?.lesson ?? game;
    const pairs = [...new Set([...(this.practice?.waiting ?? []), ...game.missed])];
    /** @type {Choice[]} */
    const choices = [];
    if (pairs.length > 0) choices.push({ text: say(game.missed.length > 0 ? "practise" : "practiseMore"), run: () => this.practise(lesson, pairs) });
    if (this.progress.isOpen(this.number + 1)) choices.push({ text: say("nextLevel"), run: () => this.open(this.number + 1) });
    else if (page.isPack) choices.push({ text: say("levels"), run: () => this.showList() });
    choices.push({ text: say("playAgain"), run: () => this.dealAgain() });
    const isAllWon = page.isPack && !this.practice && !this.progress.stars.includes(0);
    showWin(game, say(isAllWon ? "packCleared" : "cleared"), choices);
  }
}
