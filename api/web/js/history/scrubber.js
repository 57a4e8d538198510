// Replays the campaign, or one session, as the table saw it after each entry.
import { button, drawer, fill, h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { coalesced, pause } from "../lib/tasks.js";
import { figure, sessionName } from "../lib/words.js";
import { wordsOf } from "../log/wording.js";

const MILLISECONDS_A_STEP = 1100;

export function scrubberView(table) {
  const scope = h("select", { "aria-label": "What to replay", onchange: () => go(scope.value ? span().first : null) });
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

  const here = () => table.at ?? table.live.seq;

  function span() {
    const session = table.sessions.find(({ number }) => String(number) === scope.value);
    return {
      first: session?.first_seq ?? 1,
      last: session && session.status !== "open" ? session.last_seq : table.live.seq,
    };
  }

  function look(seq) {
    const arrived = table.lookAt(seq !== null && seq < table.live.seq ? seq : null);
    draw();
    return arrived;
  }

  function go(seq) {
    stop();
    return look(seq);
  }

  function backToNow() {
    scope.value = "";
    slider.focus();
    return go(null);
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
      let seq = here() < span().last ? here() + 1 : span().first;
      for (; playing === run && seq <= span().last && !table.signal.aborted; seq += 1) {
        await Promise.all([look(seq), pause(MILLISECONDS_A_STEP)]);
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
    caption.textContent = table.at === null ? "" : wordsOf(await table.get(`/entries/${table.at}`));
  });

  function draw() {
    offerScopes(table.sessions.map((session) => [session.number, sessionName(session)]));
    if (here() < span().first || here() > span().last) scope.value = "";
    const { first, last } = span();
    Object.assign(slider, { min: first, max: last, value: here() });
    drawMarks(
      table.sessions.map(({ first_seq }) => first_seq),
      { first, last },
    );
    position.textContent = table.at === null ? "Live" : `Entry ${figure(table.at)} of ${figure(table.live.seq)}`;
    slider.ariaValueText = position.textContent;
    now.hidden = table.at === null;
  }

  table.watch(draw);
  table.on("change", tell);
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
    h("div.steps", {}, steps),
    track,
    h("div.now", {}, position, now),
  );
}
