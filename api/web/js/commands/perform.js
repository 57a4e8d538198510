import { toast } from "../lib/toast.js";
import { openPreview } from "./preview.js";
import { record } from "./send.js";

export const CORRECTIONS = new Set(["undo", "redo", "amend", "insert"]);

/** A correction goes by way of its preview, and so does a reaction that later entries conflict with. */
export async function carryOut(table, request) {
  if (CORRECTIONS.has(request.command.type)) return openPreview(table, request);
  try {
    return await record(table, request);
  } catch (problem) {
    if (problem.code !== "correction_conflict" || !table.isGm) throw problem;
    return openPreview(table, request);
  }
}

const underWay = new Set();

/** For a button with no form of its own. A refusal appears as a notice. */
export async function perform(table, command) {
  const sameness = JSON.stringify(command);
  if (underWay.has(sameness)) return;
  underWay.add(sameness);
  try {
    await carryOut(table, { command });
  } catch (problem) {
    toast(problem.message, "refused");
  } finally {
    underWay.delete(sameness);
  }
}
