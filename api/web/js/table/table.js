// What this window knows of one campaign. Views listen for its events and never talk to each other:
// "change" (anything shown), "entry" (one arrived), "stale" (the log is behind) and "connection".
import { get } from "../api/client.js";
import { follow } from "../api/stream.js";
import { coalesced, pause } from "../lib/tasks.js";
import { verbOf } from "../lib/words.js";

const PHYSICAL_DICE = "ledger-physical-dice";
/** Each moment takes three requests, so dragging the slider freely would use up a member's rate limit. */
const MILLISECONDS_A_MOMENT = 200;

export const isLiving = ({ status }) => status !== "dead" && status !== "retired";

/** Whether an entry may have changed earlier ones. A secret one does not say. */
export const reachesBack = (entry) => !entry.command || "undone" in entry || "revised" in entry;

export class Table extends EventTarget {
  /** The seq that is being looked back at, or null for the present. */
  at = null;
  /** In the corrected replay of a session, the `state` and `entries` to show. */
  corrected = null;
  connected = true;
  /** Their names, for a GM's forms to suggest. */
  rollTables = [];
  #past = null;
  #lastHeard = 0;
  #sessionsStale = false;

  static async open(id, me, signal) {
    const path = `v1/campaigns/${encodeURIComponent(id)}`;
    const [campaign, live] = await Promise.all([get(path), get(`${path}/state`)]);
    const [rules, sessions] = await Promise.all([get(`v1/rulesets/${campaign.ruleset}`), get(`${path}/sessions`)]);
    const table = Object.assign(new Table(), { path, me, signal, campaign, live, rules, sessions: sessions.items });
    follow(path, live.seq, {
      signal,
      onEntry: (entry) => table.heard(entry),
      onConnection: (connected) => table.#connect(connected),
    });
    table.#loadRollTables();
    return table;
  }

  get(route, query) {
    return get(this.path + route, query);
  }

  on(type, listener, signal = this.signal) {
    this.addEventListener(type, ({ detail }) => listener(detail), { signal });
  }

  /** Calls `draw` now, and after each change. */
  watch(draw, signal) {
    this.on("change", draw, signal);
    draw();
  }

  announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  get shown() {
    return this.corrected?.state ?? ((this.at !== null && this.#past) || this.live);
  }

  get isGm() {
    return this.me.role === "admin" || this.me.role === "gm";
  }

  get canAct() {
    return this.at === null && this.me.role !== "spectator" && !this.campaign.archived;
  }

  get mayEnterDice() {
    return this.isGm || (this.me.role === "player" && this.live.options?.player_dice !== "server");
  }

  get physicalDice() {
    return this.mayEnterDice && localStorage.getItem(PHYSICAL_DICE) === "true";
  }

  set physicalDice(wanted) {
    localStorage.setItem(PHYSICAL_DICE, wanted);
  }

  owns(id) {
    return this.me.characters?.includes(id) ?? false;
  }

  controls(id) {
    return this.isGm || this.owns(id);
  }

  has(mechanic) {
    return this.rules.mechanics.some(
      ({ name, included }) => name === mechanic && (included || this.live.borrow?.includes(name)),
    );
  }

  /** Those that this campaign has and this member may send. */
  get commands() {
    if (this.me.role === "spectator") return [];
    return this.rules.commands.filter(
      (one) => (this.isGm || one.for_players) && (!one.mechanic || this.has(one.mechanic)),
    );
  }

  /** By type, with or without the ruleset's prefix. */
  command(name) {
    return this.commands.find(({ type }) => type === name || verbOf(type) === name);
  }

  sheet(id) {
    return this.live.characters.find((sheet) => sheet.id === id);
  }

  /** Everyone who can be named. A player has no sheets of NPCs, only the names of those in the encounter. */
  cast(state = this.live) {
    return [...state.characters, ...(state.npcs ?? [])];
  }

  nameOf(id) {
    return this.cast().find((one) => one.id === id)?.name;
  }

  /** One's own entry comes twice: in the reply, and on the stream. */
  heard(entry) {
    if (entry.seq === this.#lastHeard) return;
    this.#lastHeard = entry.seq;
    if (entry.events?.some(({ type }) => type === "table_defined")) this.#loadRollTables();
    this.#sessionsStale ||= reachesBack(entry) || entry.events?.some(({ type }) => type.startsWith("session_"));
    this.announce("entry", entry);
    // If this fails the stream has dropped too, and its return refreshes everything.
    this.refresh().catch(() => {});
  }

  refresh = coalesced(async () => {
    const wantsSessions = this.#sessionsStale;
    this.#sessionsStale = false;
    // No entry announces that a player was given another character.
    const [live, sessions, me] = await Promise.all([
      this.get("/state"),
      wantsSessions && this.get("/sessions"),
      this.isGm ? this.me : get("v1/me"),
    ]);
    Object.assign(this, { live, me });
    if (sessions) this.sessions = sessions.items;
    this.announce("change");
  });

  /** Also reads again what no entry announces: the campaign's name, and this member's role. */
  async reload() {
    [this.me, this.campaign] = await Promise.all([get("v1/me"), this.get("")]);
    this.#sessionsStale = true;
    this.announce("stale");
    await this.refresh();
  }

  lookAt(seq) {
    [this.at, this.corrected] = [seq, null];
    return this.#fetchPast();
  }

  lookAtCorrected(frame) {
    [this.at, this.corrected] = [frame.state.seq, frame];
    this.announce("change");
  }

  #fetchPast = coalesced(async () => {
    this.#past = this.at === null ? null : await this.get("/state", { at: this.at });
    this.announce("change");
    await pause(MILLISECONDS_A_MOMENT);
  });

  async #loadRollTables() {
    if (this.isGm) this.rollTables = (await this.get("/tables")).items.map(({ name }) => name);
  }

  #connect(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    this.announce("connection");
    if (connected) this.reload().catch(() => {});
  }
}
