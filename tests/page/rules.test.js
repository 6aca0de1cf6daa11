// Holds the page's links and falls to those of the C++ rules. LINKLEAP_PAGE_SEED picks other boards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../resources/page/game.mjs";
import { anyMove, reachOf } from "../../resources/page/links.mjs";
import { browserTest, dataOf, pick, run, tilesOf } from "./browser.js";

const cases = JSON.parse(run("linkleap-page-cases", [process.env.LINKLEAP_PAGE_SEED ?? "1"]));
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
      assert.equal(position.mayPair(...pair), step.matches, where);
      if (mayGo && step.matches) {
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
  for (const level of levels) {
    const game = new Game(level, 0);
    for (let pair = anyMove(game.position); pair; pair = anyMove(game.position)) game.remove(pair);
    if (game.proof.pairs.length === 0 || game.isWon) continue;
    game.rewind(game.proof.safeMoves(game.played));
    strayed += game.played.length - game.proof.sharedMoves(game.played);
    while (!game.isWon) {
      const pair = game.proof.nextMove(game.played);
      assert(pair && game.position.mayPair(...pair) && game.judge(pair).mayGo);
      game.remove(pair);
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
