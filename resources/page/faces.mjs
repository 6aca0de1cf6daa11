import { page } from "./data.mjs";
import { make, svgAddress, userText } from "./dom.mjs";
/** @import { Look } from "./data.mjs" */

const SHAPES = 7;
/** @type {Map<Look, string>} */
const addresses = new Map();

/** The look's picture or photo, or null if it is made of words. @param {Look} look */
export function imageOf(look) {
  if (look.kind !== "picture" && look.kind !== "photo") return null;
  let address = addresses.get(look);
  if (!address) {
    const photo = look.kind === "photo" && page.photos[look.art];
    address = photo ? `data:${photo.type};base64,${page.source.slice(photo.start, photo.start + photo.length)}`
      : svgAddress(page.drawings[look.art]);
    addresses.set(look, address);
  }
  return Object.assign(make("img", ""), { alt: look.name, src: address });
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
