import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form, submitButton } from "../lib/form.js";
import { counted, titled } from "../lib/words.js";
import { facesIn } from "./faces.js";

/** Asks what the dice on the table show. Gives null if the dialog is closed instead. */
export function askForFaces({ label, sides, count }, name) {
  return new Promise((answer) => {
    const input = h("input.faces", {
      required: true,
      autocomplete: "off",
      "aria-label": "Faces",
      "data-start-here": true,
    });
    if (count === 1) input.inputMode = "numeric";
    const ask = count === 1 ? "Type the face that came up." : `Type the ${count} faces, with spaces between.`;

    function take() {
      const faces = facesIn(input.value);
      if (faces.length !== count || !faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides)) {
        throw new Error(`That needs ${counted(count, "number")} from 1 to ${sides}.`);
      }
      answer(faces);
      dialog.close();
    }

    const fields = h(
      "div.stack",
      {},
      h("p", {}, h("strong", {}, titled(label), name && ` for ${name}`, ". "), ask),
      input,
    );
    const dialog = openDialog(`Roll ${count}d${sides}`, form("form", fields, submitButton("Enter"), take), "narrow");
    dialog.addEventListener("close", () => answer(null));
  });
}
