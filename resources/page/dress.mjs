// What a tile wears besides its face: ice, a lock, a key, or its back.
import { say } from "./data.mjs";
import { make } from "./dom.mjs";
/** @import { Position } from "./position.mjs" */

const KEY_COLOURS = ["#c97a00", "#c8285c", "#1666c8", "#14803c", "#803cb8"];

/** Places among the deal's keys, or -1: of the one that the tile waits for, and the one that it is. @param {Position} position @param {number} tile */
function keyPlacesOf(position, tile) {
  const { keys } = position.deal;
  return { lock: keys.indexOf(position.keyFor(tile) ?? -1), key: keys.indexOf(position.labelOf[tile]) };
}

/** Brings the tile's button up to date. What it has lost stays for page.css to take away. @param {HTMLElement} button @param {Position} position @param {number} tile */
export function dress(button, position, tile) {
  const wear = (/** @type {string} */ kind, /** @type {number} */ place) => {
    const worn = button.querySelector(`.${kind}:not(.lost)`);
    if (worn?.getAttribute("data-place") === String(place)) return;
    worn?.classList.add("lost");
    if (place < 0) return;
    const badge = make("span", kind, kind !== "ice" && position.deal.keys.length > 1 ? String(place + 1) : "");
    badge.dataset.place = String(place);
    badge.style.setProperty("--key", KEY_COLOURS[place % KEY_COLOURS.length]);
    button.append(badge);
  };
  const { lock, key } = keyPlacesOf(position, tile);
  button.classList.toggle("down", position.isHidden(tile));
  wear("ice", position.iced.has(tile) ? 0 : -1);
  wear("lock", lock);
  wear("key", key);
}

/** For a screen reader. @param {string | null} name Null while the face does not show. @param {Position} position @param {number} tile */
export function dressedName(name, position, tile) {
  const { lock, key } = keyPlacesOf(position, tile);
  let words = name ?? say("faceDown");
  if (position.iced.has(tile)) words = say("iced", words);
  if (lock >= 0) words = say("underLock", words, lock + 1);
  return key >= 0 && name !== null ? say("isKey", words, key + 1) : words;
}
