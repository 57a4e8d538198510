// A file or pasted text for the library. What was read, skipped and noted is shown before any of it is kept.
import { Intention } from "../api/client.js";
import { openDialog } from "../lib/dialog.js";
import { h, labelled } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { readFirst } from "../lib/read-first.js";
import { toast } from "../lib/toast.js";
import { counted, figure, quoted } from "../lib/words.js";
import { changesAsRead, monstersAsRead } from "./preview.js";

const LARGEST_FILE = 16 * 2 ** 20;
const SHORT_LIST = 10;
const FORMATS = {
  ose: "Stat lines or blocks from an old-school book, as text or Markdown, Foundry actors, or a library’s export.",
  warp5e: "Stat blocks as text or Markdown, files from Foundry, Open5e and other tools, or a library’s export.",
};

const entries = (count) => counted(count, "entry", "entries");

function remarks(title, items, key) {
  const line = (item) => h("li", {}, h("strong", {}, `${item.name}: `), quoted(item[key]));
  const heading = h("summary", {}, `${title} (${figure(items.length)})`);
  return items.length > 0 && h("details", { open: items.length <= SHORT_LIST }, heading, h("ul", {}, items.map(line)));
}

/** The reading is one in which every clash is replaced, so that the GM sees what would replace it. */
function findings({ added, unchanged, names, monsters, clashes, changed, skipped, notes }, replace, keepButton) {
  const shown = new Set(monsters.map(({ name }) => name));
  const more = added > names.length && ` and ${figure(added - names.length)} more`;
  const others = h("p", {}, names.filter((name) => !shown.has(name)).join(" · "), more);
  const heading = h("summary", {}, `Read (${figure(added)})`);
  const differences = changed.map(({ name, changes }) => ({ name, words: changesAsRead(changes) }));
  const total = h("p.notice");
  function count() {
    const kept = added - unchanged - (replace.checked ? 0 : clashes.length);
    const same = unchanged ? ` The library has ${figure(unchanged)} already, unchanged.` : "";
    const left = !kept && clashes.length ? ` ${figure(clashes.length)} would replace your own.` : "";
    total.textContent = `${entries(kept)} to keep.${same}${left}`;
    total.classList.toggle("good", kept > 0);
    keepButton.disabled = kept === 0;
  }
  replace.checked = false;
  replace.onchange = count;
  const view = [
    total,
    clashes.length > 0 && h("label.check", {}, replace, `Replace your own ${clashes.join(" · ")}`),
    remarks("What replacing would change", differences, "words"),
    h("details", { open: added <= SHORT_LIST }, heading, monstersAsRead(monsters), others),
    remarks("Skipped", skipped, "reason"),
    remarks("Noted", notes, "note"),
  ];
  return { view, shown: count };
}

export function openLibraryImport(table) {
  const file = h("input", { type: "file", onchange: readFile });
  const pasted = h("textarea", { rows: 5, "data-start-here": true, oninput: () => (file.value = "") });
  const { found, action, forget, submit } = readFirst("Keep", read);
  const replace = h("input", { type: "checkbox", oninput: (event) => event.stopPropagation() });

  function readFile() {
    pasted.value = "";
    forget();
    if (file.files.length) element.requestSubmit();
  }

  async function read() {
    const [chosen] = file.files;
    if (!chosen && !pasted.value.trim()) throw new Error("Choose a file, or paste the text.");
    if (chosen?.size > LARGEST_FILE) throw new Error("A file is 16 MiB at most. Split it in parts.");
    const body = new Blob([chosen ? await chosen.arrayBuffer() : pasted.value]);
    const sent = ["POST", `${table.path}/library`, body, chosen ? "text/plain" : "text/plain; charset=utf-8"];
    const reading = await new Intention().upload(...sent, { dry_run: true, replace: true });
    return { ...findings(reading, replace, action), keep: () => keep(sent) };
  }

  async function keep(sent) {
    const { added, unchanged } = await new Intention().upload(...sent, { replace: replace.checked });
    dialog.close();
    toast(`The library keeps ${entries(added - unchanged)}.`);
    table.announce("library");
  }

  const formats = FORMATS[table.campaign.ruleset] ?? "A library’s export.";
  const source = [labelled("Paste the text", pasted, formats), labelled("Or choose a file, or drop it here", file)];
  const element = form("form", h("div.stack", { oninput: forget }, source, found), action, submit);
  const dialog = openDialog("Import to the library", element);
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", (event) => {
    const { files } = event.dataTransfer;
    if (!files.length) return;
    event.preventDefault();
    if (files.length > 1) return element.querySelector(".refusal").replaceChildren("Drop one file at a time.");
    file.files = files;
    readFile();
  });
}
