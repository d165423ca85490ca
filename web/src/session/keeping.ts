import { sleep } from "../browser/pauses";
import { go } from "../go/core";
import type { Listing } from "../go/protocol";
import type { KeptGame } from "../storage/kept";
import type { Library } from "../storage/library";

/** In milliseconds: the player's move is drawn first. Meanwhile the save has the game. */
const delay = 100;

/** Brings the library up to date with the games in a save. */
export async function keep(library: Library, save: string): Promise<void> {
  await sleep(delay);
  for (const { game, blank } of go("shelf.list", save)) {
    void library.update(game.id, (kept) => {
      if (kept ? unchanged(kept, game) : blank) return undefined;
      return { ...game, kind: "played", changed: Date.now() };
    });
  }
}

function unchanged(kept: KeptGame, game: Listing): boolean {
  return (["link", "undone", "step", "helped", "practice"] as const).every(
    (field) => kept[field] === game[field],
  );
}
