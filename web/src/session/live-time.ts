import type { Color, View } from "../go/protocol";
import type { Report } from "./reports";
import type { Time } from "./time";

type Seen = Pick<View, "clock" | "ticking" | "moves" | "end"> & { scene: { turn: Color } };

/**
 * The least time that each side can have. `told` is the game in the report, and `shown` has the player's
 * unanswered moves too, which stop no clock until the server has them. While the page is `unsure` of the
 * server, the turn may have passed unseen, and so a clock that stood runs from the last that was heard.
 */
export function liveTime(report: Report, told: Seen, shown: Seen, unsure: boolean): Time | null {
  const { clock, ticking, end, scene } = told;
  if (!clock) return null;
  const { you, wait } = report.game;
  const running = ticking ? scene.turn : null;
  // Each side's first move is free.
  const mayRun = (color: Color) =>
    color === shown.scene.turn ? shown.ticking : color === you && shown.moves > 0;
  const spent = (color: Color) => {
    if (color === running) return Math.max(0, report.age() - wait);
    return unsure && !end && mayRun(color) ? report.silence() : 0;
  };
  return { running, left: (color) => Math.max(0, clock[color] - spent(color)) };
}
