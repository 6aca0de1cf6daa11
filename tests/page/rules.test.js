// Holds the page's links and falls to those of the C++ rules. LINKLEAP_PAGE_SEED picks other boards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../resources/page/game.mjs";
import { anyMove, reachOf } from "../../resources/page/links.mjs";
import { EMPTY } from "../../resources/page/position.mjs";
import { browserTest, dataOf, pageOf, pick, run, tilesOf } from "./browser.js";

const seed = process.env.LINKLEAP_PAGE_SEED ?? "1";
const cases = JSON.parse(run("linkleap-page-cases", [seed]));
const { levels, looks } = dataOf(cases.page);

test("links have as few moves and as short a line, and tiles fall alike", () => {
  cases.games.forEach((steps, number) => {
    const game = new Game(levels[number], 0);
    const { position, deal } = game;
    for (const step of steps) {
      const where = `board ${number + 1}, ${step.cells.join(" and ")}`;
      const pair = step.cells.map((cell) => position.at(...cell.split(",").map(Number)));
      const { link, mayGo } = game.judge(pair);
      const points = link?.map((cell) => position.pointOf(cell));
      const length = points?.slice(1).reduce((sum, [x, y], index) => sum + Math.abs(x - points[index][0]) + Math.abs(y - points[index][1]), 0);
      assert.deepEqual(link ? { moves: link.length - 1, length } : undefined, step.link, where);
      assert.equal(reachOf(position, pair[0]).get(position.cellOf[pair[1]]), step.link?.moves, where);
      assert(link?.path.slice(1, -1).every((cell) => position.content[cell] === EMPTY) ?? true, where);
      assert.equal(position.match(...pair), step.matches, where);
      assert.equal(position.mayPair(...pair), step.matches && step.areFree, where);
      if (mayGo && position.mayPair(...pair)) {
        assert(anyMove(position), where);
        game.remove(pair);
      }
      const tiles = position.tiles().map((left) => [position.pointOf(position.cellOf[left]), looks[deal.looks[position.labelOf[left]]].name]);
      assert.deepEqual(Object.fromEntries(tiles), step.tiles, where);
    }
  });
});

test("a move that is said to keep the win does, also after leaving the proof", () => {
  let strayed = 0;
  const dealt = ["none", "down", "in-x"].map((gravity) => run("linkleap-cli", ["deal", "--size", "8x6", "--gravity", gravity, "--seed", seed]));
  for (const level of [...levels, ...dealt.map((board) => dataOf(pageOf(board)).levels[0])]) {
    const game = new Game(level, 0);
    for (let move = anyMove(game.position); move; move = anyMove(game.position)) {
      game.remove(move);
      const rest = Game.restored(level, game.kept());
      if (rest.proof.pairs.length === 0) continue;
      if (!rest.proof.nextMove(rest.played)) rest.rewind(rest.proof.safeMoves(rest.played));
      strayed += rest.played.length - rest.proof.sharedMoves(rest.played);
      while (!rest.isWon) {
        const pair = rest.proof.nextMove(rest.played);
        assert(pair && rest.position.mayPair(...pair) && rest.judge(pair).mayGo);
        rest.remove(pair);
      }
    }
  }
  assert(strayed > 0, "no game left its proof");
});

browserTest("real clicks leave the same tiles", async (open) => {
  const tab = await open(cases.page);
  for (const [number, steps] of cases.games.slice(0, 12).entries()) {
    await tab.locator(".level").nth(number).click();
    for (const step of steps.filter(({ matches }) => matches).slice(0, 8)) {
      await pick(tab, ...step.cells);
      assert.deepEqual(await tilesOf(tab), step.tiles, `board ${number + 1}`);
      assert.equal(await tab.locator('.tile[aria-pressed="true"]').count(), 0);
    }
    await tab.reload();
  }
});
