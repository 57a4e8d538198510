import { post } from "../api/client.js";
import { dismiss } from "../lib/toast.js";
import { askForFaces } from "./dice.js";

/**
 * Sends a request. With physical dice, it asks for each roll that the rules call for.
 * Gives the reply with the faces that were entered, or null if the asking was called off.
 */
export async function submit(table, request) {
  const dice = structuredClone(request.dice ?? {});
  for (;;) {
    try {
      const body = table.physicalDice ? { ...request, manual: true, dice } : request;
      return { ...(await post(`${table.path}/commands`, body)), dice };
    } catch (problem) {
      if (problem.code !== "dice_needed") throw problem;
      const faces = await askForFaces(problem, table.nameOf(problem.character));
      if (!faces) return null;
      dice[problem.label] = [...(dice[problem.label] ?? []), ...faces];
    }
  }
}

/** Gives whether it was recorded. */
export async function record(table, request) {
  const reply = await submit(table, request);
  if (!reply) return false;
  dismiss("refused");
  table.heard(reply.entry);
  return true;
}
