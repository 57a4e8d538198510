// A whole sheet, drawn from whatever it holds, so that a new mechanic's values appear with no code here.
import { openCommand } from "../commands/dialog.js";
import { openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { fieldName, leaves, titled, valueText } from "../lib/words.js";
import { explained } from "./readings.js";

const IN_THE_HEADING = new Set(["id", "name", "kind"]);
const LONGEST_CELL = 16;
const isGroup = (value) => value && typeof value === "object" && !Array.isArray(value) && !("current" in value);

export function openSheet(table, sheet) {
  const block = (title, values, prefix = "") => {
    const rows = leaves(values).filter(([, value]) => value !== null && value?.length !== 0);
    const cell = ([path, value]) =>
      h(
        valueText(value).length > LONGEST_CELL ? "div.long" : "div",
        {},
        h("dt", {}, fieldName(path)),
        h("dd", {}, explained(table, sheet, prefix + path, value)),
      );
    return rows.length > 0 && h("section", {}, h("h3", {}, title), h("dl.values", {}, rows.map(cell)));
  };
  const parts = Object.entries(sheet).filter(([name]) => !IN_THE_HEADING.has(name));
  const adjust = () => {
    dialog.close();
    openCommand(table, "adjust_character", { character: sheet.id });
  };
  const content = h(
    "div.body.stack",
    {},
    block("At a glance", Object.fromEntries(parts.filter(([, value]) => !isGroup(value)))),
    parts.filter(([, value]) => isGroup(value)).map(([name, values]) => block(titled(name), values, `${name}.`)),
    table.isGm && table.canAct && h("div.actions", {}, button("Adjust a value", adjust)),
  );
  const dialog = openDialog(sheet.name, content, "wide");
}
