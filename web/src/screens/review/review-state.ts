import { useLayoutEffect, useState } from "preact/hooks";
import { other } from "../../board/scene";
import type { App } from "../../features/app";
import { keepReview } from "../../features/progress/keep-review";
import { lessonOf } from "../../features/progress/next-step";
import { usePlayback } from "../../features/verdicts/playback";
import type { Options } from "../../go/background";
import type { Frame, Practice, ReviewReport } from "../../go/protocol";
import { useVisitState } from "../../route/hooks";
import type { Route } from "../../route/route";
import { keepsReview } from "../../storage/library-game";
import { useAnswer } from "../../ui/answer";

export type ReviewState = ReturnType<typeof useReview>;

/** A game's review. The address names the move on show. If it names none, the summary is shown. */
export function useReview(app: App, route: Route<"review">, frames: Frame[]) {
  const { report, failed } = useReport(app, route, frames);
  const [last, showsSummary] = [frames.length - 1, route.move === undefined];
  const turningPoint = (report?.graded && report.turningPoint) || undefined;
  const at = Math.min(route.move ?? turningPoint ?? last, last);
  const playback = usePlayback(app.clock);
  useLayoutEffect(playback.stop, [at, showsSummary]);

  const graded = (frame: number) => {
    const move = report?.moves[frame - 1];
    return move?.pending ? undefined : move;
  };
  return {
    frames,
    you: route.you ?? null,
    report,
    failed,
    showsSummary,
    playback,
    /** The frame on show: how many moves have been played. */
    at,
    /** The frame after the move that decided the game, once that is known. */
    turningPoint,
    /** The grade of the move that led to a frame, once there is one. */
    graded,
    /** The same, if that move changed the result. */
    flagged: (frame: number) => (graded(frame)?.grade === "ok" ? undefined : graded(frame)),
    mover: (frame: number) => other(frames[frame]?.scene.turn ?? "black"),
    /** The numbers of the frames that pass a test. */
    framesWhere: (test: (frame: number) => unknown) => [...frames.keys()].filter(test),
    practise: (practice: Practice) => app.router.go(lessonOf(practice)),
    /** Shows a frame, or the summary. */
    goTo: (frame?: number) =>
      app.router.amend({ ...route, move: frame && Math.max(0, Math.min(frame, last)) }),
  };
}

/** Has Go review the game piece by piece, and then keeps what it found of the player's mistakes. */
function useReport(app: App, { link, you }: Route<"review">, frames: Frame[]) {
  // A finished report is remembered, so that coming Back from the analysis board does not repeat it.
  const [finished, setFinished] = useVisitState<ReviewReport | null>("reviewed", null);
  const [report, setReport] = useState(finished);
  const answer = useAnswer(link, async (_, signal) => {
    const options = { continues: true, masterData: frames[0]?.scene.variant };
    if (!finished) await fetchNeeds(app, link, signal, options);
    let latest = finished;
    while (!latest?.done) {
      latest = await app.coachWorker.ask(
        "review.advance",
        { link, you: you ?? null },
        signal,
        options,
      );
      setReport(latest);
    }
    const own = (app.library.games ?? []).filter(keepsReview);
    const games = own.filter((game) => game.link === link && game.you === (you ?? null));
    if (latest.kept) void keepReview(app, latest.kept, games);
    setFinished(latest);
  });
  return { report, failed: answer === "failed" };
}

/** Fetches the extracts that sharpen a review. It does without those that are late, and the next one has them. */
async function fetchNeeds(app: App, link: string, signal: AbortSignal, options: Options) {
  const names = await app.coachWorker.ask("review.needs", link, signal, options);
  await app.workerResources.masterData.briefly(app.extracts.fetchAll(names).catch(console.warn));
}
