// The public HTTP API. Addresses are relative, so the page also works under a proxy's prefix.
import { pause } from "../lib/tasks.js";
import { currentToken, signOut } from "./token.js";

const RETRY_MILLISECONDS = [300, 1000];

/** A refusal, with the members of its problem document. */
export class Problem extends Error {
  constructor(members) {
    super(members.detail);
    Object.assign(this, members);
  }

  /** Whether the request may have been recorded all the same. */
  get inDoubt() {
    return this.code === "unavailable";
  }
}

const unreachable = () =>
  new Problem({ code: "unavailable", detail: "The ledger cannot be reached. Try again: nothing is recorded twice." });

export async function request(method, path, { query = {}, body, headers, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const address = given.length ? `${path}?${new URLSearchParams(given)}` : path;
  const token = currentToken();
  const options = { method, body, signal, headers: { Authorization: `Bearer ${token}`, ...headers } };
  const response = await fetch(address, options).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  if (response.status === 401 && token === currentToken()) signOut("That link is not valid, or is no longer.");
  throw await response.json().then((members) => new Problem(members), unreachable);
}

const json = (response) => response.json().catch(() => Promise.reject(unreachable()));
const asJson = (body) => ({ body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });

export const get = (path, query) => request("GET", path, { query }).then(json);
export const send = (method, path, body) => request(method, path, asJson(body)).then(json);

// crypto.randomUUID is missing on plain HTTP, which is how phones reach a laptop at the table.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The keys of requests whose answer never came. Sending the same again uses the same key. */
const keysInDoubt = new Map();

async function once(sameness, method, path, options) {
  const key = keysInDoubt.get(sameness) ?? newKey();
  const keyed = { ...options, headers: { ...options.headers, "Idempotency-Key": key } };
  keysInDoubt.delete(sameness);
  for (const wait of [...RETRY_MILLISECONDS, null]) {
    try {
      return await request(method, path, keyed).then(json);
    } catch (problem) {
      if (problem.inDoubt && wait) {
        await pause(wait);
        continue;
      }
      if (problem.inDoubt) keysInDoubt.set(sameness, key);
      throw problem;
    }
  }
}

/** A POST that is recorded once, however often the connection fails. */
export const post = (path, body) => once(path + JSON.stringify(body), "POST", path, asJson(body));

export function upload(method, path, file, type, query) {
  const sameness = JSON.stringify([path, query, file.name, file.lastModified]);
  return once(sameness, method, path, { body: file, query, headers: { "Content-Type": type } });
}
