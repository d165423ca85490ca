import type { Color, View } from "../go/protocol";
import type { Report } from "./reports";
import type { Time } from "./time";

/**
 * The least time that each side can have. `confirmed` is the server's game, and `shown` adds the player's
 * pending moves, which stop no clock. While the server is `silent`, the turn may have passed unseen, so a
 * stopped clock runs too, from the last message. Time that was not really spent comes back afterwards.
 */
export function liveTime(
  report: Report,
  confirmed: View,
  shown: View,
  silent: boolean,
): Time | null {
  const { clock, ticking, end, scene } = confirmed;
  if (!clock) return null;
  const { you, wait } = report.game;
  const running = ticking ? scene.turn : null;
  // Each side's first move is free.
  const mayRun = (color: Color) =>
    color === shown.scene.turn ? shown.ticking : color === you && shown.moves > 0;
  const spent = (color: Color) => {
    if (color === running) return Math.max(0, report.age() - wait);
    return silent && !end && mayRun(color) ? report.silence() : 0;
  };
  return { running, left: (color) => Math.max(0, clock[color] - spent(color)) };
}
