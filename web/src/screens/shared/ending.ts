import { other } from "../../board/scene";
import type { End } from "../../go/protocol";
import { t } from "../../messages";
import type { Route } from "../../route/route";
import { drawnBy, isDraw } from "../../session/sentences";

/** Says how a game ended. Only of one played here is it known why the board was left unfinished. */
export function ending(end: End, { you, opponent }: Route<"record" | "review">): string {
  const { winner, reason } = end;
  if (isDraw(reason) || !winner) return drawnBy(end);
  const loser = other(winner);
  const values = { loser: t(`color.${loser}`) };
  if (reason === "resignation" && !opponent) return t("record.conceded", values);
  return t(`lost.${loser === you ? "you" : "side"}.${reason}`, values);
}
