import { openCommand } from "../commands/dialog.js";
import { perform } from "../commands/perform.js";
import { button, drawer, h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { openMenu } from "../lib/menu.js";
import { isLiving } from "./table.js";

/** The keyboard's focus passes from starting an encounter to its next turn. */
const LEAD = { "data-key": "lead" };

function turnOrder(encounter, cast) {
  const places = encounter.order.map((id) => {
    const who = cast.find((one) => one.id === id) ?? { name: "Someone unseen" };
    const surprised = encounter.surprise_round && encounter.surprised?.includes(id);
    const name = isLiving(who) ? who.name : h("s", {}, who.name);
    return h("li", { "aria-current": id === encounter.turn }, name, surprised && h("small", {}, " surprised"));
  });
  return h("ol.order", { "aria-label": "Turn order" }, places);
}

function duringEncounter(table) {
  const items = [
    ["Roll initiative", () => perform(table, { type: "roll_initiative" })],
    ["Give the order", () => openCommand(table, "roll_initiative")],
    ["Next round", () => perform(table, { type: "next_round" })],
    ["Someone joins", () => openCommand(table, "join_encounter")],
    ["Someone leaves", () => openCommand(table, "leave_encounter")],
    ["End encounter", () => perform(table, { type: "end_encounter" })],
  ];
  return [
    button("Next turn", () => perform(table, { type: "next_turn" }), "primary", LEAD),
    iconButton("more", "Encounter menu", (event) => openMenu(event, items), { "aria-haspopup": "menu" }),
  ];
}

function betweenEncounters(table) {
  const everyone = () => table.live.characters.filter((one) => isLiving(one) && !one.away).map(({ id }) => id);
  return [
    button("Start encounter", () => openCommand(table, "start_encounter", { characters: everyone() }), "", LEAD),
    button("Rest", () => openCommand(table, "rest"), "quiet"),
    button("Pass time", () => openCommand(table, "pass_time"), "quiet"),
    button("Treasure", () => openCommand(table, "gain_gold"), "quiet"),
    button("Award XP", () => openCommand(table, "award_xp"), "quiet"),
    button("Roll a table", () => openCommand(table, "roll_table"), "quiet"),
  ];
}

/** On a phone the order is one line that scrolls. */
function centreTurn(section) {
  const turn = section.querySelector("[aria-current=true]");
  turn?.parentElement.scrollTo({ left: turn.offsetLeft - (turn.parentElement.clientWidth - turn.clientWidth) / 2 });
}

export function encounterView(table) {
  const section = h("section.encounter", { "aria-label": "Encounter" });
  const draw = drawer(section, (encounter, cast, runs) => {
    section.classList.toggle("running", Boolean(encounter));
    if (!encounter) return runs && cast.length > 0 && h("div.actions", {}, betweenEncounters(table));
    return [
      h("h2", {}, encounter.surprise_round ? "Surprise round" : `Round ${encounter.round}`),
      turnOrder(encounter, cast),
      runs && h("div.actions", {}, duringEncounter(table)),
    ];
  });
  table.watch(() => {
    const cast = table.cast(table.shown).map(({ id, name, status }) => ({ id, name, status }));
    draw(table.shown.encounter, cast, table.isGm && table.canAct);
    requestAnimationFrame(() => centreTurn(section));
  });
  return section;
}
