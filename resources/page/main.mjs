// The only file that acts as it loads, so it is joined last. It sends clicks and keys to the player.
import { card, showRules } from "./cards.mjs";
import { page } from "./data.mjs";
import { byId } from "./dom.mjs";
import { Player } from "./player.mjs";

const player = new Player();

/** By the id of its button. @type {Record<string, () => void>} */
const commands = {
  "to-levels": () => player.showList(),
  undo: () => player.table?.undo(),
  restart: () => player.restart(),
  hint: () => player.table?.hint(),
  deal: () => player.dealAgain(),
  zoom: () => player.table?.toggleZoom(),
  rules: () => player.table && showRules(player.table.view.layout),
};

/** @type {Record<string, () => void>} */
const keys = {
  arrowleft: () => player.table?.step([-1, 0]),
  arrowright: () => player.table?.step([1, 0]),
  arrowup: () => player.table?.step([0, -1]),
  arrowdown: () => player.table?.step([0, 1]),
  escape: () => player.table?.select(null),
  h: commands.hint,
  "ctrl+z": commands.undo,
};

for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", command);
byId("tiles").addEventListener("click", (event) => {
  const tile = player.table?.view.tileOf(event) ?? null;
  if (tile !== null) player.table?.pick(tile);
});
addEventListener("keydown", (event) => {
  const command = keys[(event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase()];
  if (!command || event.altKey || event.shiftKey || card.open || !player.table) return;
  event.preventDefault();
  command();
});
addEventListener("resize", () => player.table?.arrange());
document.addEventListener("visibilitychange", () => player.keep());
setInterval(() => player.table?.tick(), 1000);

byId("fallback").hidden = true;
if (page.isPack) player.showList();
else player.open(0);
