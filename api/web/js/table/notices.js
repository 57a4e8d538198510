// Tells each new entry in a notice, for a phone whose log is out of sight and for screen readers.
import { h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { offerButtons } from "../log/entry.js";
import { reactionsTo } from "../log/reactions.js";
import { diceOf, wordsOf } from "../log/wording.js";

export function noticeEntries(table) {
  let [told, waiting] = [table.live.seq, null];
  table.on("entry", (entry) => {
    if (entry.seq > told && entry.text) [told, waiting] = [entry.seq, entry];
  });
  // Which reactions fit depends on the state that the entry left, so the notice waits for it.
  table.on("change", () => {
    if (!waiting || waiting.seq > table.live.seq) return;
    const offers = table.canAct ? reactionsTo(table, waiting) : [];
    toast([h("p", {}, wordsOf(waiting)), diceOf(table, waiting), offerButtons(table, offers)], "recorded");
    waiting = null;
  });
}
