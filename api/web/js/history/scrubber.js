// Replays the campaign, or one session, as the table saw it after each entry; or a session as corrected.
import { button, drawer, fill, h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { coalesced, pause } from "../lib/tasks.js";
import { figure, sessionName } from "../lib/words.js";
import { wordsOf } from "../log/wording.js";
import { reachesBack } from "../table/table.js";
import { correctedSession } from "./corrected.js";

const MILLISECONDS_A_STEP = 1100;

export function scrubberView(table) {
  const scope = h("select", { "aria-label": "What to replay", onchange: chooseScope });
  const corrects = h("input", { type: "checkbox", role: "switch", onchange: loadReel });
  const about = "Leave out what was undone, and play what was amended or inserted in its place";
  const correctsSwitch = h("label.check.switch", { title: about }, corrects, "Corrected");
  const slider = h("input", {
    type: "range",
    "aria-label": "Moment in the campaign",
    oninput: () => go(slider.valueAsNumber),
  });
  const [marks, position, caption] = [h("div.marks", { "aria-hidden": true }), h("span.position"), h("p.caption")];
  const player = iconButton("play", "Play", () => (playing ? stop() : play()));
  const now = button("Back to now", backToNow, "primary.small");
  const step = (by) => () => go(Math.min(Math.max(here() + by, span().first), span().last));
  let playing = null;
  /** The corrected session. While there is one, a place is a count of its steps, and otherwise a seq. */
  let reel = null;

  const here = () => table.corrected?.entries.length ?? table.at ?? table.live.seq;
  const chosenSession = () => table.sessions.find(({ number }) => String(number) === scope.value);

  function span() {
    if (reel) return { first: 1, last: reel.steps.length };
    const session = chosenSession();
    return {
      first: session?.first_seq ?? 1,
      last: session && session.status !== "open" ? session.last_seq : table.live.seq,
    };
  }

  function look(place) {
    if (reel) return table.lookAtCorrected(reel.frame(place));
    const arrived = table.lookAt(place !== null && place < table.live.seq ? place : null);
    draw();
    return arrived;
  }

  function go(place) {
    stop();
    return look(place);
  }

  function chooseScope() {
    reel = null;
    return Promise.all([go(scope.value ? span().first : null), corrects.checked && loadReel()]);
  }

  async function loadReel() {
    const wanted = () => corrects.checked && chosenSession()?.number;
    const session = wanted();
    const loaded = session && (await correctedSession(table, session));
    if (session !== wanted()) return;
    const seq = table.at ?? table.live.seq;
    reel = loaded?.steps?.length ? loaded : null;
    corrects.checked = Boolean(reel);
    return go(reel ? reel.steps.findLastIndex(({ entry }) => entry.seq <= seq) + 1 || 1 : table.at);
  }

  function backToNow() {
    scope.value = "";
    slider.focus();
    return chooseScope();
  }

  function setPlaying(run) {
    playing = run;
    fill(player, icon(run ? "pause" : "play"));
    player.title = player.ariaLabel = run ? "Pause" : "Play";
  }

  const stop = () => playing && setPlaying(null);

  async function play() {
    const run = Symbol();
    setPlaying(run);
    try {
      let place = here() < span().last ? here() + 1 : span().first;
      for (; playing === run && place <= span().last && !table.signal.aborted; place += 1) {
        await Promise.all([look(place), pause(MILLISECONDS_A_STEP)]);
      }
    } finally {
      if (playing === run) stop();
    }
  }

  const offerScopes = drawer(scope, (sessions) => {
    const chosen = scope.value;
    const option = ([number, name]) => h("option", { value: number, selected: String(number) === chosen }, name);
    return [h("option", { value: "" }, "Whole campaign"), sessions.map(option)];
  });

  const drawMarks = drawer(marks, (starts, { first, last }) =>
    starts
      .filter((seq) => seq > first && seq <= last)
      .map((seq) => {
        const mark = h("i");
        mark.style.left = `${((seq - first) / (last - first)) * 100}%`;
        return mark;
      }),
  );

  const tell = coalesced(async () => {
    const seen = table.at !== null && !table.corrected && (await table.get(`/entries/${table.at}`));
    caption.textContent = table.corrected ? wordsOf(table.corrected.entries[0]) : seen ? wordsOf(seen, seen.text) : "";
  });

  function draw() {
    offerScopes(table.sessions.map((session) => [session.number, sessionName(session)]));
    // The log and the chart can also move the table, always to what it saw.
    if (reel && !table.corrected) {
      [reel, corrects.checked] = [null, false];
      stop();
    }
    if (here() < span().first || here() > span().last) scope.value = "";
    const { first, last } = span();
    Object.assign(slider, { min: first, max: last, value: here() });
    drawMarks(reel ? [] : table.sessions.map(({ first_seq }) => first_seq), { first, last });
    const [unit, all] = reel ? ["Step", last] : ["Entry", table.live.seq];
    position.textContent = table.at === null ? "Live" : `${unit} ${figure(here())} of ${figure(all)}`;
    correctsSwitch.hidden = (chosenSession()?.status ?? "undone") === "undone";
    slider.ariaValueText = position.textContent;
    now.hidden = table.at === null;
  }

  table.watch(draw);
  table.on("change", tell);
  table.on("entry", (entry) => reel && reachesBack(entry) && loadReel());
  const steps = [
    iconButton("back", "One entry back", step(-1), { "data-repeats": true }),
    player,
    iconButton("forward", "One entry on", step(1), { "data-repeats": true }),
  ];
  const track = h("div.track", {}, marks, slider);
  return h(
    "section.scrubber",
    { "aria-label": "Replay" },
    caption,
    scope,
    correctsSwitch,
    h("div.steps", {}, steps),
    track,
    h("div.now", {}, position, now),
  );
}
