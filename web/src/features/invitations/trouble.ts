import { type Refusal, refusalValues } from "../../go/protocol";
import type { Link } from "../../live/connection";
import { type Reason, reasonValues } from "../../live/protocol";
import { t } from "../../messages";

/** Says what stands in the way, if anything does. A later server may have reasons of its own. */
export function trouble(cause: Link | Reason | Refusal): string {
  if (cause === "" || cause === "open" || cause === "connecting") return "";
  if (cause === "paused" || cause === "absent" || cause === "notYourTurn")
    return t(`live.${cause}`);
  const [refusal, reason] = [
    refusalValues.find((it) => it === cause),
    reasonValues.find((it) => it === cause),
  ];
  return reason ? t(`live.refused.${reason}`) : t(`refusal.${refusal || "notAllowed"}`);
}
