// node tests/page/startup.js PAGE...: the median time to each page's first playable frame, on a slow phone.
import { pathToFileURL } from "node:url";
import { PHONE, launch } from "./browser.js";

const RUNS = 7;
const browser = await launch();
for (const file of process.argv.slice(2)) {
  const times = [];
  while (times.length < RUNS) {
    const tab = await browser.newPage(PHONE);
    await (await tab.context().newCDPSession(tab)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await tab.addInitScript(() => {
      const afterFrame = (done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      window.playable = new Promise((done) => addEventListener("DOMContentLoaded", () => afterFrame(done)));
    });
    await tab.goto(pathToFileURL(file).href);
    times.push(await tab.evaluate(() => window.playable));
    await tab.close();
  }
  console.log(`${file}: ${Math.round(times.sort((one, other) => one - other)[RUNS >> 1])} ms`);
}
await browser.close();
