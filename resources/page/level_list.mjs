import { starsOf } from "./cards.mjs";
import { page, say } from "./data.mjs";
import { byId, draw, make, userText } from "./dom.mjs";
import { showScenery } from "./faces.mjs";
/** @import { Level } from "./data.mjs" */
/** @import { Progress } from "./progress.mjs" */

/** @param {Level} level */
function silhouetteOf({ width, height, deals }) {
  const squares = deals[0].cells.map((code, index) => (code > 0 ? `M${index % width} ${Math.floor(index / width)}h.84v.84h-.84z` : ""));
  return draw("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, draw("path", { d: squares.join("") }));
}

/** @param {Progress} progress @param {(level: number) => void} play */
export function showLevels(progress, play) {
  const list = byId("level-list");
  const next = progress.nextLevel();
  byId("table").hidden = true;
  byId("levels").hidden = false;
  document.body.dataset.state = "levels";
  byId("author").textContent = page.author;
  byId("stars-earned").textContent = `${progress.stars.reduce((sum, stars) => sum + stars)} / ${3 * page.levels.length}`;
  showScenery(page.levels[next].scenery);
  list.replaceChildren();
  const buttons = page.levels.map((level, number) => {
    if (level.chapter) list.append(userText("h2", level.chapter));
    if (level.chapter || number === 0) list.append(make("ol", ""));
    const button = make("button", number === next ? "level next" : "level", silhouetteOf(level),
      userText("span", level.name || say("levelNumber", number + 1)), starsOf(progress.stars[number]));
    button.disabled = !progress.isOpen(number);
    button.title = button.disabled ? say("locked") : "";
    button.onclick = () => play(number);
    list.lastElementChild?.append(make("li", "", button));
    return button;
  });
  buttons[next].focus();
}
