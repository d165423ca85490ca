import { type MessageId, t } from ".";

/** Go names the lessons, their tasks and the drills, and a test there holds the names against the messages. */
export function words(...names: string[]): string {
  return t(names.join(".") as MessageId);
}
