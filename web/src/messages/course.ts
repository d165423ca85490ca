import { type MessageId, t } from ".";

/** The message of a lesson, task or drill. Go gives the names, and its tests check that each exists. */
export function courseText(...names: string[]): string {
  return t(names.join(".") as MessageId);
}
