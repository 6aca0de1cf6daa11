// The cards that open over the board: its rules, and a win.
import { page, say } from "./data.mjs";
import { byId, draw, make, userText } from "./dom.mjs";
import { imageOf } from "./faces.mjs";
import { drawPiece } from "./floor.mjs";
/** @import { Game } from "./game.mjs" */
/** @import { Layout } from "./layout.mjs" */

/** @typedef {{text: string, run: () => void}} Choice */

export const card = /** @type {HTMLDialogElement} */ (byId("card"));

/** @param {number} seconds */
export function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} count */
export function starsOf(count) {
  const stars = make("span", "stars", make("span", "earned", "★".repeat(count)), "★".repeat(3 - count));
  stars.setAttribute("role", "img");
  stars.setAttribute("aria-label", say("starCount", count));
  return stars;
}

/** The first choice is the main one. @param {string} title @param {Node[]} content @param {Choice[]} choices @param {...Node} extras */
function showCard(title, content, choices, ...extras) {
  const buttons = choices.map(({ text, run }, index) => Object.assign(make("button", index === 0 ? "action main" : "action", text), {
    onclick() {
      card.close();
      run();
    },
  }));
  const heading = Object.assign(userText("h2", title), { id: "card-title" });
  card.replaceChildren(heading, ...content, make("div", "actions", ...buttons, ...extras));
  if (!card.open) card.showModal();
  buttons[0].focus({ preventScroll: true });
}

/** @param {Layout} layout */
export function showRules(layout) {
  const { tip, rules, isRook } = layout.level;
  /** @type {Element[]} */
  const content = [...rules, tip, layout.isTurned ? say("turned") : ""].filter(Boolean).map((text) => userText("p", text));
  if (!isRook) {
    content.splice(1, 0, draw("svg", { "aria-hidden": "true" }));
    drawPiece(content[1], layout);
  }
  showCard(say("rules"), [...content, make("p", "quiet", say("keys")), make("p", "quiet", say("madeWith"))], [{ text: say("close"), run() {} }]);
}

/** Where the clipboard is closed to the page, the text is shown selected instead. @param {string} text */
function copyButton(text) {
  const button = make("button", "action", say("copyResult"));
  button.setAttribute("aria-live", "polite");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = say("copied");
    } catch {
      const box = Object.assign(make("textarea", ""), { value: text, readOnly: true });
      box.setAttribute("aria-label", say("copyResult"));
      button.replaceWith(box);
      box.focus();
      box.select();
    }
  };
  return button;
}

/** @param {Game} game @param {string} title @param {Choice[]} choices */
export function showWin(game, title, choices) {
  const { level, deal, stars } = game;
  const missed = game.missed.map((pair) => deal.pairs[pair].map((label) => page.looks[deal.looks[label]]));
  const figures = [level.isLesson && say("missCount", game.misses), say("timeTaken", clockText(game.seconds)), game.helped && say("withHelp")]
    .filter(Boolean).join(" · ");
  const content = [starsOf(stars), make("p", "quiet", figures)];
  if (level.message) content.push(userText("p", level.message));
  if (missed.length > 0) {
    const rows = missed.map((looks) => make("li", "", ...looks.map((look) => imageOf(look) ?? userText("span", look.name))));
    content.push(make("h3", "", say("missedPairs")), Object.assign(make("ul", "", ...rows), { tabIndex: 0 }));
  }
  const result = [
    [...new Set([page.title, level.name])].filter(Boolean).join(" · "),
    `${"★".repeat(stars)}${"☆".repeat(3 - stars)} ${figures}`,
    ...missed.map((looks) => `✗ ${looks.map((look) => look.name).join(" = ")}`),
  ];
  showCard(title, content, choices, copyButton(result.join("\n")));
}

export function throwConfetti() {
  for (let count = 0; count < 50; count++) {
    const piece = document.body.appendChild(make("i", "confetti"));
    piece.style.cssText = `left:${Math.random() * 98}%;background:hsl(${count * 47},85%,58%);animation-delay:${Math.random() * 0.9}s`;
    piece.addEventListener("animationend", () => piece.remove());
  }
}
