/** Ending a game whose opponent has left. The server decides when; this counts down to it. */
import { useMemo } from "preact/hooks";
import { leisureDays } from "../../live/protocol";
import { language } from "../../messages";
import { useCountdown } from "../../ui/countdown";
import type { LiveProps } from "./props";

const [second, minute, hour, day] = [1000, 60_000, 3_600_000, 86_400_000];

export interface Claim {
  /** A game is called off, and not won, if a side has yet to make its first move. With "start", the server does that unasked. */
  kind: "win" | "callOff" | "start";
  /** In milliseconds. At 0 the claim can be made. */
  wait: number;
}

/** The claim to show the player, if any, `elapsed` milliseconds after the game's update. */
export function claimOf({ live, game, shown: { view } }: LiveProps, elapsed: number): Claim | null {
  if (typeof game.startIn === "number" && live.connection === "open" && !live.unsent) {
    const wait = Math.max(0, game.startIn - elapsed);
    return wait <= minute || !game[view.scene.turn].here ? { kind: "start", wait } : null;
  }
  if (typeof game.claimIn !== "number" || live.connection !== "open" || view.end) return null;
  const wait = Math.max(0, game.claimIn - elapsed);
  const { time } = live;
  const flagFallsFirst = time?.running && time.left(time.running) < wait;
  // With no clock, a friend is away between most moves.
  const usualPause = wait > (leisureDays - 1) * day;
  return flagFallsFirst || usualPause ? null : { kind: view.moves < 2 ? "callOff" : "win", wait };
}

/** The countdown is coarse, since a screen reader says every change. */
function unitOf(wait: number): [millis: number, unit: Intl.RelativeTimeFormatUnit, count: number] {
  if (wait > day) return [day, "day", 1];
  if (wait > hour) return [hour, "hour", 1];
  return wait > minute ? [minute, "minute", 1] : [10 * second, "second", 10];
}

/** Such as "in 3 minutes". A wait is rounded up and a deadline down, so that neither promises too much. */
export function waitInWords(wait: number, round = Math.ceil): string {
  const [millis, unit, count] = unitOf(wait);
  const steps = Math.max(1, round(wait / millis));
  return new Intl.RelativeTimeFormat(language()).format(count * steps, unit);
}

export function useClaim(props: LiveProps): Claim | null {
  const { app, game } = props;
  // An update arrives after it was sent, so this count never ends before the server's.
  const update = useMemo(() => ({ game, at: Date.now() }), [game]);
  const elapsed = Date.now() - update.at;
  const wait = (game.claimIn ?? game.startIn ?? 0) - elapsed;
  const [step] = unitOf(wait);
  useCountdown(app.clock, wait, step);
  return claimOf(props, elapsed);
}
