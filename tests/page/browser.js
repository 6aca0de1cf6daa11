// What the tests share: the built programs, one Chromium, and ways to play a page in it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function run(program, options, input = "") {
  return execFileSync(join(process.env.LINKLEAP_BIN, program), options, { input, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

export const pageOf = (file) => run("linkleap-cli", ["convert", "--to", "html", "-"], file);
export const dataOf = (html) => JSON.parse(html.match(/id="linkleap">(.*?)<\/script>/s)[1]);

export function launch() {
  const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  assert(executablePath, "chromium is not on PATH");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}

/** A test in a browser of its own. `open(html, options)` gives a tab, which may neither throw nor fetch. */
export function browserTest(name, body) {
  test(name, async () => {
    const browser = await launch();
    const folder = mkdtempSync(join(tmpdir(), "linkleap-page-"));
    const faults = [];
    let count = 0;
    const open = async (html, { before, ...options } = DESKTOP) => {
      const file = join(folder, `${count++}.html`);
      const address = pathToFileURL(file).href;
      writeFileSync(file, html);
      const tab = await browser.newPage({ reducedMotion: "reduce", ...options });
      tab.setDefaultTimeout(120_000);
      tab.on("pageerror", (error) => faults.push(error.message));
      tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      tab.on("request", (request) => request.url() === address || request.url().startsWith("data:") || faults.push(request.url()));
      await before?.(tab);
      await tab.goto(address);
      return tab;
    };
    try {
      await body(open);
      assert.deepEqual(faults, []);
    } finally {
      await browser.close();
      rmSync(folder, { recursive: true });
    }
  });
}

export const tile = (tab, cell) => tab.locator(`button[data-cell="${cell}"]`);
export const press = (tab, name) => tab.getByRole("button", { name, exact: true }).click();
export const stateOf = (tab) => tab.getAttribute("body", "data-state");
export const statusOf = (tab) => tab.textContent("#status > :first-child");

/** From each tile's cell to its text. */
export function tilesOf(tab) {
  return tab.$$eval("button[data-cell]", (tiles) => Object.fromEntries(tiles.map((button) => [button.dataset.cell, button.textContent])));
}

export async function pick(tab, ...cells) {
  for (const cell of cells) await tile(tab, cell).click();
}

export async function winByHints(tab) {
  while (await stateOf(tab) !== "won") {
    await press(tab, "Hint");
    assert.match(await statusOf(tab), /can still be cleared/);
    await pick(tab, ...await tab.$$eval("button.hinted", (tiles) => tiles.map((button) => button.dataset.cell)));
  }
}
