import { h, labelled } from "../lib/dom.js";
import { titled } from "../lib/words.js";

export const facesIn = (text) =>
  text
    .split(/[\s,+]+/)
    .filter(Boolean)
    .map(Number);

/** An amended entry's dice, by label, for when a face was misread. Only those that are changed are sent. */
export function facesToAmend(rolls) {
  const labels = [...new Set(rolls.map(({ label }) => label))];
  const inputs = labels.map((label) => {
    const faces = rolls.filter((roll) => roll.label === label).flatMap((roll) => roll.faces);
    return [label, h("input", { value: faces.join(" "), required: true, pattern: "[0-9 ,+]+", autocomplete: "off" })];
  });
  const changed = () => inputs.filter(([, input]) => input.value !== input.defaultValue);
  const fields = inputs.map(([label, input]) => labelled(`${titled(label)} dice`, input));
  return {
    node: h("div.fields", { "data-field": inputs.length > 0 && "dice" }, fields),
    read: () => Object.fromEntries(changed().map(([label, input]) => [label, facesIn(input.value)])),
  };
}
