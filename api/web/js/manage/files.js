import { request, upload } from "../api/client.js";
import { goTo } from "../home/links.js";
import { openDialog } from "../lib/dialog.js";
import { h, labelled } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { form, submitButton } from "../lib/form.js";
import { titled } from "../lib/words.js";

export async function exportCampaign(table, format) {
  const response = await request("GET", `${table.path}/export`, { query: { format } });
  saveFile(`${table.campaign.name}.${format}`, await response.blob());
}

export function openImport() {
  const file = h("input", { type: "file", required: true });
  const field = labelled("Archive", file, "A .jsonl export. It becomes a new campaign, and nothing here is changed.");
  const send = async () => goTo(await upload("POST", "v1/campaigns/import", file.files[0], "application/jsonl"));
  openDialog("Import a campaign", form("form", field, submitButton("Import"), send));
}

function openCsvUpload(table, { title, route, columns, option: [option, hint, placeholder] }) {
  const optional = h("input", { placeholder, autocomplete: "off" });
  const name = h("input", { required: true, maxlength: 200, autocomplete: "off" });
  const suggestName = () => (name.value ||= file.files[0]?.name.replace(/\.[^.]*$/, "") ?? "");
  const file = h("input", { type: "file", required: true, onchange: suggestName });

  async function send() {
    const path = `${table.path}/${route}/${encodeURIComponent(name.value.trim())}`;
    const { entry } = await upload("PUT", path, file.files[0], "text/csv", { [option]: optional.value.trim() });
    dialog.close();
    table.heard(entry);
  }

  const about = [labelled("Name", name, "It replaces any of this name."), labelled(titled(option), optional, hint)];
  const fields = h("div.stack", {}, labelled("CSV file", file, columns), h("div.fields", {}, about));
  const dialog = openDialog(title, form("form", fields, submitButton("Upload"), send));
}

export function openTableUpload(table) {
  const option = ["die", "By default, read from the file.", "d100"];
  const columns = "Columns such as roll and result, with ranges like 1-10.";
  openCsvUpload(table, { title: "Upload a roll table", route: "tables", columns, option });
}

export function openClassUpload(table) {
  const option = ["spell_list", "Such as cleric. By default, what the name implies."];
  const columns = "One row a level, under level, xp, hd, thac0, the five saves, and any slots_1, slots_2…";
  openCsvUpload(table, { title: "Upload a class table", route: "classes", columns, option });
}
