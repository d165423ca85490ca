/** The opponents above Master, who cannot play every game on every site. */
import { goLater } from "../go/game";
import type { Opponent, Rules } from "../go/protocol";
import type { MessageId } from "../messages";
import { isTop, playing } from "../messages/opponents";

export async function whoPlays(chosen: Opponent, rules: Rules): Promise<Opponent> {
  return isTop(chosen) ? playing(chosen, await goLater("computer.top", rules)) : chosen;
}

/** Says why Master plays for an opponent at the top. */
export function whyMasterPlays(opponent: Opponent): MessageId {
  return opponent === "perfect" ? "notice.absent" : "notice.unproved";
}
