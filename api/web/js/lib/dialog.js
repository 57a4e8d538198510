import { h, newId } from "./dom.js";
import { iconButton } from "./icons.js";

/** A modal dialog, which leaves the page when it closes. */
export function openDialog(title, content, kind = "plain") {
  const id = newId();
  const heading = h(
    "header",
    {},
    h("h2", { id }, title),
    iconButton("close", "Close", () => dialog.close()),
  );
  const dialog = h(`dialog.${kind}`, { "aria-labelledby": id, onclose: () => dialog.remove() }, heading, content);
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("[data-start-here]")?.focus();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
