import { type Refusal, refusalValues } from "../../go/protocol";
import type { ConnectionState } from "../../live/connection";
import { type Reason, reasonValues } from "../../live/protocol";
import { t } from "../../messages";

type Cause = ConnectionState | Reason | Refusal;

/** Puts into words the first of the causes that is a problem, or returns "". */
export function problemText(...causes: Cause[]): string {
  const cause = causes.find((it) => it !== "" && it !== "open" && it !== "connecting");
  if (!cause) return "";
  if (cause === "paused" || cause === "absent" || cause === "notYourTurn")
    return t(`live.${cause}`);
  const reason = reasonValues.find((it) => it === cause);
  if (reason) return t(`live.refused.${reason}`);
  // A later server may have reasons that this page does not know.
  return t(`refusal.${refusalValues.find((it) => it === cause) || "notAllowed"}`);
}

/** A screen's status line. A problem takes the place of its usual text. */
export function StatusLine({ problem, text }: { problem: string; text?: string | false }) {
  return (
    <p role="status" class={problem ? "refusal" : ""}>
      {problem || text}
    </p>
  );
}
