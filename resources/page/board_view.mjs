import { page, say } from "./data.mjs";
import { byId, make } from "./dom.mjs";
import { dress, dressedName } from "./dress.mjs";
import { faceOf } from "./faces.mjs";
import { drawPiece, floorOf } from "./floor.mjs";
import { Layout } from "./layout.mjs";
import { linkDrawing } from "./overlay.mjs";
import { WALL } from "./position.mjs";
import { fittedType } from "./text_fit.mjs";
/** @import { Position } from "./position.mjs" */

/** In milliseconds: a little longer than page.css takes to fade a pair and its link. */
export const LEAVING_TIME = 650;

/** A position on the screen, with a button for each tile. One of them is in the tab order: the cursor. */
export class BoardView {
  /** @param {Position} position @param {boolean | null} zoom */
  constructor(position, zoom) {
    this.position = position;
    this.zoom = zoom;
    this.hasText = position.labelOf.some((_, tile) => this.lookOf(tile).kind === "text");
    this.layout = this.fittedLayout();
    /** @type {Map<number, HTMLButtonElement>} */
    this.buttons = new Map();
    /** @type {Map<number, HTMLElement>} */
    this.walls = new Map();
    /** What `clearMarks` undoes. @type {(() => void)[]} */
    this.marks = [];
    const hadFocus = byId("tiles").contains(document.activeElement);
    const tiles = document.createDocumentFragment();
    position.content.forEach((content, cell) => {
      if (content >= 0) {
        const button = make("button", "tile", faceOf(this.lookOf(content)));
        button.tabIndex = -1;
        button.setAttribute("aria-pressed", "false");
        this.buttons.set(content, tiles.appendChild(button));
      } else if (content === WALL) {
        this.walls.set(cell, tiles.appendChild(make("div", "wall", make("span", "face"))));
      }
    });
    byId("tiles").replaceChildren(tiles);
    this.cursor = position.tiles()[0];
    this.arrange(this.layout); // measuring the stage again would lay the new tiles out twice
    this.moveCursor(this.cursor, hadFocus);
  }

  /** @param {number} tile */
  lookOf(tile) {
    return page.looks[this.position.deal.looks[this.position.labelOf[tile]]];
  }

  /** @param {number} tile */
  describe(tile, showsFace = true) {
    return say("tileAt", dressedName(showsFace ? this.lookOf(tile).name : null, this.position, tile), ...this.layout.placeOf(this.position.cellOf[tile]));
  }

  /** The tile that an event is about, if any. @param {Event} event */
  tileOf(event) {
    const place = /** @type {Element} */ (event.target).closest("[data-cell]")?.getAttribute("data-cell");
    const [x, y] = place?.split(",").map(Number) ?? [];
    return place ? this.position.at(x, y) : null;
  }

  fittedLayout() {
    const { offsetWidth, offsetHeight } = byId("stage");
    const padding = offsetWidth < 640 || offsetHeight < 400 ? 4 : 32;
    return new Layout(this.position.level, this.hasText, [offsetWidth - padding, offsetHeight - padding], this.zoom);
  }

  /** Fits the board to the stage. */
  arrange(layout = this.fittedLayout()) {
    const { position } = this;
    this.layout = layout;
    const [width, height] = layout.cell;
    this.clearMarks();
    byId("board").className = position.level.isOpen ? "" : "closed";
    byId("board").style.cssText = `width:${layout.size[0]}px;height:${layout.size[1]}px;--w:${width}px;--h:${height}px;--u:${layout.unit}px`;
    byId("floor").replaceChildren(...floorOf(position, layout));
    byId("overlay").replaceChildren();
    byId("zoom").hidden = !layout.canZoom;
    byId("zoom").setAttribute("aria-pressed", String(layout.isZoomed));
    byId("piece").toggleAttribute("hidden", position.level.isRook);
    drawPiece(byId("piece"), layout);
    this.walls.forEach((wall, cell) => this.put(wall, cell));
    const sizes = new Map();
    this.buttons.forEach((button, tile) => {
      this.place(tile);
      const look = this.lookOf(tile);
      if (look.kind === "picture" || look.kind === "photo") return;
      if (!sizes.has(look)) sizes.set(look, fittedType(look, width, height));
      button.style.fontSize = `${sizes.get(look).size}px`;
      button.style.setProperty("--squeeze", sizes.get(look).squeeze);
    });
  }

  /** @param {HTMLElement} element @param {number} cell */
  put(element, cell) {
    const [x, y] = this.layout.cornerOf(cell);
    element.style.transform = `translate(${x}px,${y}px)`;
  }

  /** @param {number} tile */
  place(tile) {
    const button = /** @type {HTMLElement} */ (this.buttons.get(tile));
    const [x, y] = this.position.pointOf(this.position.cellOf[tile]);
    this.put(button, this.position.cellOf[tile]);
    button.dataset.cell = `${x},${y}`;
    button.setAttribute("aria-label", this.describe(tile, !this.position.isHidden(tile)));
    if (this.position.deal.hidesAll || this.position.deal.marks.length > 0) dress(button, this.position, tile);
    button.classList.toggle("dark", this.position.level.keepsColour && (x + y) % 2 === 1);
  }

  /** @param {number} tile */
  moveCursor(tile, focuses = true) {
    this.buttons.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = tile;
    this.buttons.get(tile)?.setAttribute("tabindex", "0");
    if (focuses) this.buttons.get(tile)?.focus({ preventScroll: true });
  }

  /** @param {number} tile */
  reveal(tile) {
    this.buttons.get(tile)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * The tile nearest to a cell, or with a direction the nearest that way, straight ahead if any is.
   * @param {number} cell @param {number[]} direction
   */
  nearest(cell, [dx, dy] = [0, 0]) {
    const [x, y] = this.layout.placeOf(cell);
    let best = { tile: this.cursor, cost: Infinity };
    for (const tile of this.buttons.keys()) {
      const [column, row] = this.layout.placeOf(this.position.cellOf[tile]);
      const ahead = (column - x) * dx + (row - y) * dy;
      const aside = Math.abs(column - x) + Math.abs(row - y) - ahead;
      const cost = ahead + (aside > 0 ? 1000 + 2 * aside : 0);
      if ((ahead > 0 || (dx === 0 && dy === 0)) && cost < best.cost) best = { tile, cost };
    }
    return best.tile;
  }

  /** @param {number} tile @param {boolean} isSelected */
  select(tile, isSelected) {
    this.buttons.get(tile)?.setAttribute("aria-pressed", String(isSelected));
  }

  /** Colours tiles and draws over them, until `clearMarks`. @param {number[]} tiles @param {string} tone @param {...Element} drawings */
  mark(tiles, tone, ...drawings) {
    const buttons = tiles.map((tile) => this.buttons.get(tile));
    buttons.forEach((button) => button?.classList.add(tone));
    byId("overlay").append(...drawings);
    this.marks.push(() => {
      buttons.forEach((button) => button?.classList.remove(tone));
      drawings.forEach((drawing) => drawing.remove());
    });
  }

  clearMarks() {
    this.marks.splice(0).forEach((undo) => undo());
  }

  /** Shows a move that the position has already made. @param {number[]} pair @param {number[]} link @param {number[]} fallen */
  showMove(pair, link, fallen) {
    const hadFocus = byId("tiles").contains(document.activeElement);
    /** @type {Element[]} */
    const leaving = [byId("overlay").appendChild(linkDrawing(link, this.layout, "made"))];
    for (const tile of pair) {
      const button = /** @type {HTMLElement} */ (this.buttons.get(tile));
      const ghost = make("div", "tile gold leaving", ...button.children);
      ghost.style.cssText = button.style.cssText;
      ghost.setAttribute("aria-hidden", "true");
      button.replaceWith(ghost);
      this.buttons.delete(tile);
      leaving.push(byId("tiles").insertBefore(ghost, byId("tiles").firstChild));
    }
    setTimeout(() => leaving.forEach((element) => element.remove()), LEAVING_TIME);
    byId("board").classList.add("falling");
    fallen.forEach((tile) => this.place(tile));
    this.position.deal.marks.filter(([tile]) => this.position.has(tile)).forEach(([tile]) => this.place(tile));
    this.moveCursor(this.nearest(link[link.length - 1]), hadFocus);
  }
}
