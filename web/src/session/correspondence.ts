/**
 * Games by message. A link names no game, so it is known by its moves: it belongs to the game that
 * waits for just its last one.
 */
import { uniqueName } from "../browser/names";
import { go } from "../go/core";
import type { Color, Sheet } from "../go/protocol";
import { type KeptGame, plain, summaryOf } from "../storage/kept";
import type { Library } from "../storage/library";

/** The link to a game's first moves. */
export function linkUntil(link: string, moves: number): string {
  return go("record.until", { link, moves }).link;
}

/** The game by message that stands just as a link has it. */
export function gameAtLink({ games }: Library, link: string): KeptGame | undefined {
  return games?.find((game) => game.kind === "message" && game.link === link && !game.deleted);
}

/** The games by message that have been where a record ends, finished and deleted ones too. */
function gamesThrough({ games }: Library, { link, moves }: Sheet): KeptGame[] {
  return (games ?? []).filter(
    (game) => game.kind === "message" && moves > 0 && linkUntil(game.link, moves) === link,
  );
}

/** An unfinished game by message that has gone on from where a record ends. */
export function gameBeyond(library: Library, sheet: Sheet): KeptGame | undefined {
  return gamesThrough(library, sheet).find(
    ({ moves, outcome, deleted }) => moves > sheet.moves && outcome === "unfinished" && !deleted,
  );
}

/** Keeps a friend's move, from a link that the player has opened. An old link changes nothing. */
export function receive(library: Library, sheet: Sheet): void {
  const { link, moves, turn, outcome } = sheet;
  if (moves === 0 || gameAtLink(library, link)) return;
  const before = linkUntil(link, moves - 1);
  const waiting = gameAtLink(library, before);
  const own = library.games?.some((game) => game.kind === "played" && game.link === link);
  if (waiting?.you === turn) {
    advance(library, waiting, sheet);
  } else if (!own && gamesThrough(library, sheet).length === 0) {
    const game = begin(library, before, turn);
    if (game.began || outcome === "unfinished") advance(library, game, sheet);
  }
}

/** Keeps the player's own move, or their taking it back. */
export function answer(library: Library, from: Sheet, to: Sheet): void {
  const game = gameAtLink(library, from.link);
  if (game || !gameAtLink(library, to.link)) {
    advance(library, game ?? begin(library, from.link, from.turn), to);
  }
}

type Heading = Pick<KeptGame, "id" | "you" | "began">;

/** A first move is made in a game for two players, and sent from there. */
function begin({ games }: Library, link: string, you: Color): Heading {
  const sent = games?.find(
    (game) =>
      game.kind === "played" && game.opponent === "person" && game.link === link && !game.deleted,
  );
  return { id: uniqueName(), you, began: sent && { id: sent.id, link } };
}

function advance(library: Library, { id, you, began }: Heading, sheet: Sheet): void {
  const changed = Date.now();
  void library.put([{ ...plain, ...summaryOf(sheet), id, you, began, kind: "message", changed }]);
}
