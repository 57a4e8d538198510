import { request } from "../api/client.js";
import { openDialog } from "../lib/dialog.js";
import { button, fill, grid, h, select } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { coalesced } from "../lib/tasks.js";
import { sessionName } from "../lib/words.js";

// Only the little Markdown that a recap uses. Whatever people typed arrives escaped, and stays text.
const unescaped = (text) => text.replace(/\\(.)/g, "$1");
const SPANS = /\*((?:\\.|[^\\*])+)\*|`([^`]+)`|((?:\\.|[^\\*`])+)/g;
const CELLS = /((?:\\.|[^\\|])+)\|/g;

function inline(text) {
  return [...text.matchAll(SPANS)].map(([, stressed, code, words]) =>
    stressed ? h("em", {}, unescaped(stressed)) : code ? h("code", {}, code) : unescaped(words),
  );
}

function block(text) {
  const lines = text.trim().split("\n");
  const heading = /^(#+) (.*)/.exec(text);
  if (heading) return h(`h${heading[1].length + 2}`, {}, inline(heading[2]));
  if (text.startsWith("- "))
    return h(
      "ul",
      {},
      lines.map((line) => h("li", {}, inline(line.slice(2)))),
    );
  if (!text.startsWith("|")) return h("p", {}, inline(text));
  const [headings, , ...rows] = lines.map((line) => [...line.matchAll(CELLS)].map(([, cell]) => inline(cell.trim())));
  return grid(headings, rows);
}

export function openRecap(table) {
  const choices = table.sessions.map((session) => [session.number, sessionName(session)]);
  const session = select(choices, table.shown.session ?? choices.at(-1)[0], {
    "aria-label": "Session",
    onchange: () => load(),
  });
  const page = h("div.recap.stack");
  let markdown = "";

  const load = coalesced(async () => {
    try {
      markdown = await (await request("GET", `${table.path}/sessions/${session.value}/recap`)).text();
      fill(page, markdown.split("\n\n").map(block));
    } catch (problem) {
      fill(page, h("p.refusal", {}, problem.message));
    }
  });

  const save = () => saveFile(`${table.campaign.name}, session ${session.value}.md`, new Blob([markdown]));
  openDialog(
    "Session recap",
    h("div.body.stack", {}, h("div.row", {}, session, button("Save as Markdown", save)), page),
    "wide",
  );
  return load();
}
