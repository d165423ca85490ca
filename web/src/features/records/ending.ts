import { other } from "../../board/scene";
import type { Color, End, GameRecord } from "../../go/protocol";
import { t } from "../../messages";
import type { Route } from "../../route/route";
import { byColor, drawnBy, isDraw } from "../../session/sentences";
import { isAbandoned } from "./record";

type Players = Pick<Route<"record">, "you" | "opponent">;

/** Says how a game ended. A record from elsewhere cannot tell a resignation from a forfeit. */
export function ending(end: End, record: GameRecord, { you, opponent }: Players): string {
  const { winner, reason } = end;
  if (isDraw(reason) || !winner) return drawnBy(end);
  const loser = other(winner);
  if (isAbandoned(record)) return abandonedBy(loser, you);
  const values = { loser: t(`color.${loser}`) };
  if (reason === "resignation" && !opponent) return t("record.conceded", values);
  return t(`lost.${loser === you ? "you" : "side"}.${reason}`, values);
}

/** Says that a live game was lost by leaving it. */
export function abandonedBy(loser: Color, you: Color | "" | undefined, name = byColor): string {
  return t(`lost.${loser === you ? "you" : "side"}.abandoned`, { loser: name(loser) });
}
