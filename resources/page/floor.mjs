import { draw } from "./dom.mjs";
/** @import { Layout } from "./layout.mjs" */
/** @import { Position } from "./position.mjs" */

/** What lies under the tiles: a dot in each cell or an arrow for its pull, and a chequer for a piece. @param {Position} position @param {Layout} layout */
export function floorOf(position, layout) {
  const { level } = position;
  const arm = 9 * layout.unit;
  let [dots, arrows, chequer] = ["", "", ""];
  for (let y = 1; y <= level.height; y++) {
    for (let x = 1; x <= level.width; x++) {
      const cell = position.cellAt(x, y);
      const [left, top] = layout.centreOf(cell);
      const run = position.runOf.get(cell);
      if (run) {
        const [floor, above] = run.slice(0, 2).map((other) => position.pointOf(other));
        const [dx, dy] = layout.turn([(floor[0] - above[0]) * arm, (floor[1] - above[1]) * arm]);
        arrows += `M${left - dx / 2 - dy} ${top - dy / 2 - dx}l${dx + dy} ${dy + dx}l${dy - dx} ${dx - dy}`;
      } else {
        dots += `M${left} ${top}h.01`;
      }
      if (!level.isRook && (x + y) % 2 === 1) chequer += layout.boxOf(cell);
    }
  }
  return [
    draw("path", { class: "chequer", d: chequer }),
    draw("path", { d: dots, "stroke-width": 8 * layout.unit }),
    draw("path", { d: arrows, "stroke-width": Math.max(1.5, 4 * layout.unit) }),
  ];
}

/** Fills an SVG element with where the level's piece gets in one move. @param {Element} svg @param {Layout} layout */
export function drawPiece(svg, layout) {
  const { moves } = layout.level;
  const radius = Math.max(2, ...moves.flatMap(({ step, corner = [0, 0] }) => step.map((part, axis) => Math.abs(part) + Math.abs(corner[axis]))));
  svg.setAttribute("class", "diagram");
  svg.setAttribute("viewBox", `${-radius - 0.5} ${-radius - 0.5} ${2 * radius + 1} ${2 * radius + 1}`);
  svg.replaceChildren();
  const squares = Math.min(radius, 8);
  for (let y = -squares; y <= squares; y++) {
    for (let x = -squares; x <= squares; x++) {
      svg.append(draw("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1, opacity: (x + y) % 2 ? 0.8 : 0.35 }));
    }
  }
  for (const { step, most, corner = [0, 0] } of moves) {
    const [dx, dy] = layout.turn(step);
    const [x, y] = layout.turn(corner);
    for (let steps = 1; steps <= (most || radius); steps++) svg.append(draw("circle", { cx: x + dx * steps, cy: y + dy * steps, r: 0.3 }));
  }
  svg.append(draw("circle", { class: "start", r: 0.42 }));
}
