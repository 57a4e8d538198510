import { fill, h } from "./dom.js";
import { submitButton } from "./form.js";

/**
 * For a form that shows how a file is read before it keeps it. `read` gives {view, keep}. `keep` should hold the bytes,
 * so that what is kept is what was shown even if the file is saved again. It may give `shown` too, which is called once
 * the view is up. Call `forget` when the source changes.
 */
export function readFirst(verb, read) {
  const [found, action] = [h("div.stack", { role: "status" }), submitButton()];
  let [keep, edits] = [null, 0];

  function forget() {
    [keep, edits] = [null, edits + 1];
    fill(found);
    action.textContent = "Read it";
    action.disabled = false;
  }

  async function submit() {
    if (keep) return keep();
    const [editsThen, reading] = [edits, await read()];
    if (edits !== editsThen) return;
    keep = reading.keep;
    fill(found, reading.view);
    action.textContent = verb;
    reading.shown?.();
    found.scrollIntoView({ block: "nearest" });
  }

  forget();
  return { found, action, forget, submit };
}
