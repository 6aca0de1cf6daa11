import { page } from "./data.mjs";
import { byId, make, svgAddress, userText } from "./dom.mjs";
/** @import { Look } from "./data.mjs" */

const SHAPES = 7;
/** @type {Map<number, Element>} */
const drawings = new Map();

/**
 * One of Linkleap's own pictures. As an image, each would be a document of its own, and slow to load on a phone.
 * @param {number} art
 */
function drawingOf(art) {
  let drawing = drawings.get(art);
  if (!drawing) {
    const svg = page.drawings[art].replace(/ id="|url\(#/g, `$&art${art}-`);
    drawing = document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    // The copies share them, so they must outlast any tile.
    byId("gradients").append(...drawing.querySelectorAll("[id]"));
    drawings.set(art, drawing);
  }
  return /** @type {Element} */ (drawing.cloneNode(true));
}

/** The look's picture or photo, or null if it is made of words. @param {Look} look */
export function imageOf(look) {
  if (look.kind === "photo") {
    const { type, start, length } = page.photos[look.art];
    return Object.assign(make("img", "art"), { alt: look.name, src: `data:${type};base64,${page.source.slice(start, start + length)}` });
  }
  if (look.kind !== "picture") return null;
  const drawing = drawingOf(look.art);
  drawing.setAttribute("class", "art");
  drawing.setAttribute("role", "img");
  drawing.setAttribute("aria-label", look.name);
  return drawing;
}

/** @param {number[]} shapes */
function shapeRow(shapes) {
  return make("span", "shapes", ...shapes.map((shape) => make("i", `shape-${shape % SHAPES}`)));
}

/** A badge whose shapes are the number's digits, in base seven with no zero. @param {number} number */
function markOf(number) {
  const digits = [];
  for (let rest = number; rest > 0; rest = Math.floor((rest - 1) / SHAPES)) digits.unshift(rest);
  const mark = shapeRow(digits);
  mark.classList.add("mark");
  mark.style.background = `hsl(${140 + number * 137}, 75%, 33%)`;
  return mark;
}

/** The top of a tile. @param {Look} look */
export function faceOf(look) {
  const face = make("span", "face", imageOf(look) ?? userText("span", look.name, "text"));
  const colour = `hsl(${look.art * 137}, 80%, 32%)`;
  if (look.kind === "symbol") face.style.color = colour;
  if (look.kind === "caption") {
    const emblem = shapeRow([look.art, look.art + Math.floor(look.art / SHAPES)]);
    emblem.style.color = colour;
    face.prepend(emblem);
  }
  if (look.mark) face.append(markOf(look.mark));
  return face;
}

/** @param {number} number */
export function showScenery(number) {
  const day = page.sceneries[number];
  // `fill="#fff" data-night-fill="#000"` becomes `fill="#000"`.
  const night = day.replace(/"[^" ]*" data-night-[a-z-]+=/g, "");
  for (const [time, svg] of Object.entries({ day, night })) {
    document.documentElement.style.setProperty(`--${time}`, `url("${svgAddress(svg)}")`);
  }
}
