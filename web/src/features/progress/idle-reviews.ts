/** Reviews the finished games that were played here while nothing else is going on, and keeps what it finds. */
import type { Idle } from "../../browser/idle";
import { Background } from "../../go/background";
import { coachProgram } from "../../go/coach";
import { GoError } from "../../go/instance";
import type { KeptReview } from "../../go/protocol";
import { awaitsReview, keepsReview, type LibraryGame } from "../../storage/library-game";
import { dueNow } from "../../storage/training";
import type { App } from "../app";
import { keepReview } from "./keep-review";

/** So many of the latest games are reviewed without a break, and give their mistakes as puzzles. */
const recentGames = 20;

/** The break before an older game, in milliseconds, so that a large import does not drain a battery. */
const restMillis = 30_000;

/** No more mistakes are added unasked while so many wait to be solved. */
const mostDue = 20;

/** It stands for the review of a game that Go refuses, so that it is not tried for ever. */
const refused = "refused";

/** Reviews game after game, the latest first, until none is left or the signal ends it. */
export async function reviewWhileIdle(app: App, idle: Idle, signal: AbortSignal): Promise<void> {
  const worker = new Background({ ready: coachProgram.compile() }, app.workerResources);
  // A review that cannot be stored must not be made again and again.
  const tried = new Set<string>();
  const next = () => {
    const waiting = app.library.games?.filter((game) => awaitsReview(game) && !tried.has(game.id));
    const recent = recentIds(app);
    return waiting?.find(({ id }) => recent.has(id)) ?? waiting?.[0];
  };
  try {
    for (let game = next(); game; game = next()) {
      tried.add(game.id);
      if (!recentIds(app).has(game.id)) {
        worker.close();
        await app.clock.sleep(restMillis, signal);
      }
      const kept = await review(app, worker, game, () => idle.wait(signal), signal);
      const wanted = recentIds(app).has(game.id) && dueNow(app.training.data).length < mostDue;
      await keepReview(app, wanted ? kept : { ...kept, mistakes: [] }, [game]);
    }
  } finally {
    worker.close();
  }
}

/** Games for two are counted apart, so that an evening of them does not push out the player's own. */
function recentIds({ library }: App): Set<string> {
  const games = (library.games ?? []).filter(keepsReview);
  const sorts = [games.filter(({ you }) => you), games.filter(({ you }) => !you)];
  return new Set(sorts.flatMap((sort) => sort.slice(0, recentGames).map(({ id }) => id)));
}

async function review(
  app: App,
  worker: Background<"review.findings">,
  { link, you, variant }: LibraryGame,
  pause: () => Promise<void>,
  signal: AbortSignal,
): Promise<KeptReview> {
  await app.workerResources.masterData.readOffline(variant);
  const options = { continues: true, masterData: variant, dataOptional: true };
  try {
    for (;;) {
      await pause();
      const kept = await worker.ask("review.findings", { link, you }, signal, options);
      if (kept) return kept;
    }
  } catch (error) {
    if (error instanceof GoError) return { findings: refused, mistakes: [] };
    throw error;
  }
}
