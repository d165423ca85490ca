import type { KeptReview } from "../../go/protocol";
import type { LibraryGame } from "../../storage/library-game";
import type { App } from "../app";
import { addTraining } from "../exercises/progress";

/** Stores a review's mistakes as puzzles, and its findings with some games, unless they have changed meanwhile. */
export async function keepReview(app: App, kept: KeptReview, games: LibraryGame[]): Promise<void> {
  const mistakes = kept.mistakes.map((puzzle) => ({ ...puzzle, streak: 0, due: Date.now() }));
  if (mistakes.length > 0) addTraining(app, { mistakes });
  for (const { id, link } of games) {
    await app.library.update(id, (game) =>
      game?.link === link ? { ...game, review: kept.findings } : undefined,
    );
  }
}
