import { BoardView, LEAVING_TIME } from "./board_view.mjs";
import { card, clockText, throwConfetti } from "./cards.mjs";
import { say } from "./data.mjs";
import { byId, make } from "./dom.mjs";
import { anyMove, findLink, reachOf } from "./links.mjs";
import { linkDrawing, reachDrawing } from "./overlay.mjs";
import { showHold, showRefusal } from "./refusal.mjs";
/** @import { Choice } from "./cards.mjs" */
/** @import { Game } from "./game.mjs" */

/** @typedef {{changed: () => void, won: () => void, restart: () => void}} Host */

/** A game on the screen. It takes picks and commands, and says what came of them. */
export class Table {
  /** @param {Game} game @param {Host} host */
  constructor(game, host) {
    this.game = game;
    this.host = host;
    this.view = new BoardView(game.position, null);
    /** @type {number | null} */
    this.selected = null;
    /** The tile that was picked last, if ice or a lock held it. @type {number | null} */
    this.held = null;
    this.isStuck = false;
    this.winTimer = 0;
    this.update();
  }

  /** Before another game takes the screen. */
  leave() {
    clearTimeout(this.winTimer);
  }

  /** @param {string} text @param {{tone?: string, spoken?: string, choice?: Choice}} options */
  tell(text, { tone = "", spoken = "", choice } = {}) {
    // Only what changed is read out, so the standing tip is not repeated after each pick.
    const shown = make("span", "", text);
    if (spoken && !tone) shown.setAttribute("aria-hidden", "true");
    byId("status").replaceChildren(shown, make("span", "unseen", ` ${spoken}`));
    byId("status").className = tone;
    Object.assign(byId("way-on"), { hidden: !choice, textContent: choice?.text ?? "", onclick: choice?.run ?? null });
  }

  /** Says what holds until something happens. */
  rest(spoken = "") {
    const { game } = this;
    if (game.isWon) {
      this.tell(say("cleared"), { choice: { text: say("result"), run: this.host.won } });
    } else if (this.isStuck) {
      this.tell(say("stuck"), { tone: "red", spoken, choice: this.wayBack() });
    } else if (game.deal.isLost) {
      this.tell(say("lost"), { tone: "gold", spoken });
    } else {
      this.tell(game.level.tip || game.level.rules[0], { spoken });
    }
  }

  /** @returns {Choice | undefined} */
  wayBack() {
    const { game } = this;
    if (game.played.length === 0) return undefined;
    if (game.proof.pairs.length === 0) return { text: say("restart"), run: this.host.restart };
    const run = () => {
      game.helped = true;
      this.rewind(game.proof.safeMoves(game.played));
      this.tell(say("winnableAgain"));
      this.view.moveCursor(this.view.cursor);
    };
    return { text: say("goBack"), run };
  }

  /** After the position has changed. */
  update(spoken = "") {
    const { game } = this;
    this.isStuck = !game.isWon && !anyMove(game.position);
    document.body.dataset.state = game.isWon ? "won" : this.isStuck ? "stuck" : "playing";
    byId("undo").toggleAttribute("disabled", game.played.length === 0 || game.isWon);
    byId("hint").toggleAttribute("disabled", game.isWon || this.isStuck);
    this.showFigures();
    this.rest(spoken);
  }

  showFigures() {
    const { position, level, misses, seconds } = this.game;
    byId("tiles-left").textContent = String(position.left);
    byId("tally").textContent = level.isLesson ? String(misses) : clockText(seconds);
    byId("tally-name").textContent = say(level.isLesson ? "misses" : "time");
  }

  /** A second has passed. */
  tick() {
    if (document.hidden || card.open || this.game.isWon) return;
    this.game.seconds++;
    this.showFigures();
  }

  /** @param {number | null} tile */
  select(tile) {
    const { view, game: { position, level } } = this;
    view.clearMarks();
    if (this.selected !== null) view.select(this.selected, false);
    this.selected = tile;
    this.held = null;
    if (tile === null) return this.rest();
    view.select(tile, true);
    if (!level.isRook) view.mark([], "", reachDrawing(reachOf(position, tile, level.segments), position, view.layout));
    const { kind, name } = view.lookOf(tile);
    // Long words may be small on their tile.
    if (kind !== "picture" && kind !== "photo" && name.length > 12 && !this.isStuck) return this.tell(name);
    return this.rest(say("selected", view.describe(tile)));
  }

  /** @param {number} tile */
  pick(tile) {
    const { game, view, selected } = this;
    view.moveCursor(tile, false);
    if (!game.position.isFree(tile)) return this.refuseHeld(tile);
    // Its twin is the second half of the same try, and not the start of another.
    if (this.held !== null && game.position.match(this.held, tile) && !game.position.isHidden(this.held)) return this.refuseHeld(this.held, false);
    if (selected === tile) return this.select(null);
    if (selected === null) return this.select(tile);
    const pair = [selected, tile];
    const isPair = game.position.mayPair(selected, tile);
    if (!isPair && !game.level.isLesson) return this.select(tile);
    this.select(null);
    return isPair ? this.link(pair) : this.miss(pair);
  }

  /** @param {number} tile */
  refuseHeld(tile, awaitsTwin = this.selected === null && this.held === null) {
    this.select(null);
    this.held = awaitsTwin ? tile : null;
    this.tell(showHold(this.view, tile), { tone: "gold", choice: this.isStuck ? this.wayBack() : undefined });
  }

  /** @param {number[]} tiles */
  miss(tiles) {
    if (!tiles.some((tile) => this.game.position.isHidden(tile))) this.game.miss(tiles);
    this.view.mark(tiles, "red");
    this.tell(say("notAPair"), { tone: "red", choice: this.isStuck ? this.wayBack() : undefined });
    this.showFigures();
    this.host.changed();
  }

  /** @param {number[]} pair */
  link(pair) {
    const { game, view } = this;
    const { link, mayGo } = game.judge(pair);
    if (!link || !mayGo) {
      const tone = game.level.isLesson ? "gold" : "red";
      const reason = showRefusal(view, pair, link, tone);
      this.tell(game.level.isLesson ? say("rightButBlocked", reason) : reason, { tone, choice: this.isStuck ? this.wayBack() : undefined });
      return;
    }
    view.showMove(pair, link, game.remove(pair));
    this.update(say("removed", game.position.left));
    this.host.changed();
    if (game.isWon) {
      throwConfetti();
      this.winTimer = setTimeout(this.host.won, LEAVING_TIME);
    }
  }

  /** @param {number} count The moves to keep. */
  rewind(count) {
    const { cursor, zoom } = this.view;
    this.select(null);
    this.game.rewind(count);
    this.view = new BoardView(this.game.position, zoom);
    this.view.moveCursor(cursor, byId("tiles").contains(document.activeElement));
    this.update(say("undone", this.game.position.left));
    this.host.changed();
  }

  undo() {
    if (this.game.played.length > 0 && !this.game.isWon) this.rewind(this.game.played.length - 1);
  }

  hint() {
    const { game, view } = this;
    const safe = game.proof.nextMove(game.played);
    const pair = safe ?? anyMove(game.position);
    const link = pair && findLink(game.position, pair);
    if (!pair || !link) return;
    game.helped = true;
    this.select(null);
    view.mark(pair, "hinted", linkDrawing(link, view.layout, "hinted"));
    pair.forEach((tile) => view.reveal(tile));
    this.tell(say(safe ? "safeHint" : "plainHint"), {
      tone: "hinted",
      spoken: say("linkThese", ...pair.map((tile) => view.describe(tile))),
      choice: safe ? undefined : this.wayBack(),
    });
    this.host.changed();
  }

  toggleZoom() {
    this.view.zoom = !this.view.layout.isZoomed;
    this.arrange();
    this.view.reveal(this.view.cursor);
  }

  arrange() {
    this.view.arrange();
    if (this.selected !== null) this.select(this.selected);
  }

  /** @param {number[]} direction On the screen. */
  step(direction) {
    const { view } = this;
    if (this.game.isWon) return;
    view.moveCursor(view.nearest(view.position.cellOf[view.cursor], direction));
    view.reveal(view.cursor);
  }
}
