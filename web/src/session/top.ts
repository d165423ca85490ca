/** The opponents above Master. Unbeatable plays only nine men's, and Perfect needs tables. */
import { goLater } from "../go/game";
import type { Opponent, Rules } from "../go/protocol";
import type { MessageId } from "../messages";
import { actualOpponent, isTop } from "../messages/opponents";

export async function whoPlays(chosen: Opponent, rules: Rules): Promise<Opponent> {
  return isTop(chosen) ? actualOpponent(chosen, await goLater("computer.top", rules)) : chosen;
}

/** Says why Master plays for an opponent at the top. */
export function whyMasterPlays(opponent: Opponent): MessageId {
  return opponent === "perfect" ? "notice.absent" : "notice.unproved";
}
