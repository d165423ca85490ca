import { isAbort } from "../go/thinker";
import type { View } from "../protocol";
import { thinker } from "./computer";
import { command, hint, notice, refusal, view } from "./table";

/** Offers the computer a draw, on the player's turn. A move or a hint withdraws the offer. */
export async function offerDraw(offered: View): Promise<void> {
  hint.value = null;
  refusal.value = "";
  notice.value = "draw.considering";
  const answer = await thinker
    .ask("computer.acceptsDraw", offered.save, new AbortController().signal)
    .catch((error) => (isAbort(error) ? "withdrawn" : "failed"));
  if (notice.value === "draw.considering") notice.value = null;
  if (view.value !== offered || answer === "withdrawn") return;
  if (answer === true) command("agreeDraw");
  else notice.value = answer === "failed" ? "draw.failed" : "draw.declined";
}
