import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { DESKTOP, PHONE, browserTest, pageOf, pick, press, run, stateOf, statusOf, tile, tilesOf, winByHints } from "./browser.js";

const board = (settings, rows) => `linkleap board 3\n${settings}\n\n${rows}\n`;
const dealt = (...options) => run("linkleap-cli", ["deal", "--seed", "1", ...options]);
const LESSON = board("name: Pets\nmessage: Well done\nshow: text\npair: cat 猫\npair: dog 狗\npair: fish 鱼", "cat dog 猫\n狗 fish 鱼");

browserTest("a refusal shows why, and undo and restart take moves back", async (open) => {
  const tab = await open(pageOf(board("segments: 2\nborder: closed", "1 2 1 #\n. . . #\n3 3 # 2")));
  await pick(tab, "1,1", "3,1");
  assert.equal(await statusOf(tab), "Too many turns: this link needs 2, and the limit is 1.");
  assert.equal(await tab.locator("#overlay .red .line").count(), 1);
  await pick(tab, "2,1", "4,3");
  assert.match(await statusOf(tab), /shut in/);
  assert.equal(await tab.locator("#overlay .region").count(), 1);
  for (const command of ["Undo", "Restart"]) {
    await pick(tab, "1,3", "2,3");
    assert.equal(await stateOf(tab), "stuck");
    await tab.locator("nav").getByRole("button", { name: command }).click();
    assert.equal(Object.keys(await tilesOf(tab)).length, 6);
    assert.match(await statusOf(tab), /cannot be cleared/);
  }
  await press(tab, "Hint");
  assert.match(await statusOf(tab), /not known/);
});

browserTest("ice and locks say what they wait for, and a face-down tile shows only while picked", async (open) => {
  const tab = await open(pageOf(board("ice: 3,1\nlock: 2 5,1\nhidden: 1,1", "1 1 2 2 3 3")));
  await pick(tab, "3,1", "4,1");
  assert.match(await statusOf(tab), /^Under ice/);
  assert.equal(await tab.locator('.tile[aria-pressed="true"]').count(), 0);
  await pick(tab, "6,1", "5,1");
  assert.match(await statusOf(tab), /^Locked/);
  assert.equal(await tile(tab, "5,1").getAttribute("aria-label"), "star, under lock 1, column 5, row 1");
  assert.match(await tile(tab, "1,1").getAttribute("aria-label"), /^face-down tile/);
  assert.equal(await tile(tab, "1,1").locator(".art").isVisible(), false);
  await pick(tab, "1,1");
  assert.equal(await tile(tab, "1,1").locator(".art").isVisible(), true);
  await pick(tab, "2,1", "3,1", "4,1", "5,1", "6,1");
  assert.equal(await stateOf(tab), "won");
});

browserTest("a stuck game goes back to where a win is known", async (open) => {
  const tab = await open(pageOf(board("segments: 1\nborder: closed", "1 1 3\n1 . 3\n. 2 2\n. 1 .")));
  await pick(tab, "3,1", "3,2", "1,1", "2,1", "2,3", "3,3");
  assert.equal(await stateOf(tab), "stuck");
  await press(tab, "Go back");
  assert.equal(Object.keys(await tilesOf(tab)).length, 6);
  await winByHints(tab);
  assert.equal(await tab.getAttribute("#card .stars", "aria-label"), "Stars: 1 of 3");
});

browserTest("a lesson counts misses, lists them, and practises them", async (open) => {
  const tab = await open(pageOf(LESSON), { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await pick(tab, "2,1", "1,2");
  assert.match(await statusOf(tab), /^Right, but blocked/);
  await pick(tab, "1,1", "2,1");
  assert.equal(await statusOf(tab), "Not a pair");
  assert.equal(await tab.locator(".tile.red").count(), 2);
  await pick(tab, "2,2", "3,2");
  await tab.reload();
  assert.equal(await tab.textContent("#tally"), "1");
  await pick(tab, "1,1", "3,1", "2,1", "1,2");
  await press(tab, "Copy result");
  await tab.getByText("Copied").waitFor();
  assert.match(await tab.evaluate(() => navigator.clipboard.readText()), /^Pets\n★★☆ Misses: 1 · .*\n✗ cat = 猫\n✗ dog = 狗$/);
  assert.match(await tab.textContent("#card"), /Well done/);
  assert.deepEqual(await tab.locator("#card li").allTextContents(), ["cat猫", "dog狗"]);
  await press(tab, "Practise these");
  assert.deepEqual(Object.values(await tilesOf(tab)).sort(), ["cat", "dog", "狗", "猫"]);
  await winByHints(tab);
  await press(tab, "Play again");
  assert.equal(Object.keys(await tilesOf(tab)).length, 6);
});

browserTest("a pack opens its levels in turn, with storage or without", async (open) => {
  const levels = [1, 2, 3, 4].map((number) => ({ tip: `Tip ${number}`, message: "Bravo", board: board(`name: L${number}`, "1 1").split("\n") }));
  const html = pageOf(JSON.stringify({ format: "linkleap pack", version: 1, title: "Four", levels }));
  const refuseStorage = (tab) => tab.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } }));
  for (const before of [undefined, refuseStorage]) {
    const tab = await open(html, { ...DESKTOP, before });
    const closed = tab.locator(".level:disabled");
    assert.equal(await closed.count(), 1);
    await tab.locator(".level").first().click();
    assert.equal(await statusOf(tab), "Tip 1");
    await pick(tab, "1,1", "2,1");
    await tab.getByText("Bravo").waitFor();
    await press(tab, "Next level");
    assert.equal(await tab.textContent("#name"), "L2");
    await press(tab, "Levels");
    assert.equal(await closed.count(), 0);
    await tab.reload();
    assert.equal(await closed.count(), before ? 1 : 0);
  }
});

browserTest("a pack's next edition keeps the stars of the boards that it has not changed", async (open) => {
  const edition = (...rows) => pageOf(JSON.stringify({ format: "linkleap pack", version: 1, title: "Two", levels: rows.map((row) => ({ board: board("", row).split("\n") })) }));
  const tab = await open(edition("1 1", "2 2"));
  await tab.locator(".level").first().click();
  await pick(tab, "1,1", "2,1");
  writeFileSync(new URL(tab.url()), edition("3 3", "1 1", "1 1"));
  await tab.reload();
  assert.deepEqual(await tab.locator(".level .earned").allTextContents(), ["", "★★★", ""]);
});

browserTest("practice has none of the lesson's locks", async (open) => {
  const tab = await open(pageOf(board("show: text\npair: a A\npair: b B\nlock: b 1,1", "a A b B")));
  await pick(tab, "2,1", "3,1", "3,1", "4,1", "1,1", "2,1");
  await press(tab, "Practise these");
  assert.equal(await tab.locator(".tile .lock, .tile .key").count(), 0);
  await winByHints(tab);
});

browserTest("a shape has several deals, each with its proof", async (open) => {
  const tab = await open(pageOf(board("link: knight\ngravity: down", "? ? ? ?\n".repeat(4))));
  const faces = () => tab.$$eval(".tile", (tiles) => tiles.map((button) => button.getAttribute("aria-label")));
  const first = await faces();
  await press(tab, "New deal");
  assert.notDeepEqual(await faces(), first);
  await winByHints(tab);
});

browserTest("the keyboard alone wins, and a screen reader is told", async (open) => {
  const tab = await open(pageOf(board("name: Keys", "cat fox\ncat fox")));
  const type = async (...keys) => { for (const key of keys) await tab.keyboard.press(key); };
  await type("Tab", "Enter");
  assert.equal(await tab.getByRole("button", { name: "cat, column 1, row 1", pressed: true }).count(), 1);
  await type("ArrowDown", "Space");
  assert.match(await tab.getByRole("status").textContent(), /Tiles left: 2/);
  await type("Control+z", "Control+z", "ArrowUp", "ArrowLeft", "Enter", "Escape", "Enter", "ArrowDown", "Enter", "Enter", "ArrowUp", "Enter");
  assert.equal(await stateOf(tab), "won");
});

browserTest("on a phone, twelve pairs can be read and a large board turns and zooms", async (open) => {
  const words = "strawberry watermelon pineapple grapefruit blackberry tangerine apricot coconut banana cherry lemon pomegranate".split(" ");
  const list = words.map((word, index) => `${word}\t第${index}种水果`).join("\n");
  const lesson = await open(pageOf(run("linkleap-cli", ["deal", "--pairs", "-", "--seed", "1"], list)), PHONE);
  const measure = (tab) => tab.$$eval("button.tile", (tiles) => tiles.map((button) => {
    const box = button.getBoundingClientRect();
    const text = button.querySelector(".text");
    const isSeen = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return { side: Math.min(box.width, box.height), isSeen, isReadable: text && parseFloat(button.style.fontSize) >= 11 && text.scrollHeight <= text.clientHeight + 4 };
  }));
  assert.deepEqual((await measure(lesson)).filter(({ side, isSeen, isReadable }) => side < 44 || !isSeen || !isReadable), []);

  const large = await open(pageOf(dealt("--size", "18x8", "--gravity", "down")), PHONE);
  assert((await measure(large)).every(({ isSeen }) => isSeen));
  assert.match(await tile(large, "18,8").getAttribute("aria-label"), /column 1, row 18$/);
  await press(large, "Zoom");
  assert((await measure(large)).every(({ side }) => side >= 44));
  await tile(large, "18,8").tap();
  assert.equal(await tile(large, "18,8").getAttribute("aria-pressed"), "true");
});

browserTest("a short sum stays on one line", async (open) => {
  const list = Array.from({ length: 6 }, (_, index) => `1${index} + 100\t11${index}`).join("\n");
  const tab = await open(pageOf(run("linkleap-cli", ["deal", "--pairs", "-", "--seed", "1"], list)), PHONE);
  const lines = await tab.$$eval("button.tile", (tiles) => tiles.map((button) =>
    Math.round(button.querySelector(".text").clientHeight / parseFloat(button.style.fontSize))));
  assert.deepEqual(lines, Array(12).fill(1));
});

browserTest("markup stays text, and a page that cannot run says what to do", async (open) => {
  const markup = "</script><img/src=x>{{data}}%1";
  const html = pageOf(board(`name: </title>${markup}\nshow: text`, `${markup} ${markup}`));
  const tab = await open(html);
  assert.equal(await tab.title(), `</title>${markup}`);
  assert.deepEqual(await tilesOf(tab), { "1,1": markup, "2,1": markup });
  assert(!await tab.isVisible("#fallback"));
  const preview = await open(html, { javaScriptEnabled: false });
  assert.match(await preview.innerText("body"), /Open the file in a web browser/);
});

browserTest("each picture keeps its own colours, also when its first tile has gone", async (open) => {
  const tab = await open(pageOf(board("", "1 1 2 2 3 3 1 1")));
  await pick(tab, "1,1", "2,1");
  await tab.waitForSelector(".leaving", { state: "detached" });
  const fills = await tab.$$eval('.tile [fill^="url"]', (parts) => parts.map((part) => part.getAttribute("fill").slice(4, -1)));
  assert(new Set(fills).size > 1);
  for (const fill of fills) assert.equal(await tab.locator(fill).count(), 1);
});

browserTest("photos show", async (open) => {
  const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
  const tab = await open(pageOf(board(`name: 😀\npicture: me ${pixel}`, "me me")));
  assert.deepEqual(await tab.$$eval(".tile img", (images) => Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth)))), [1, 1]);
});
