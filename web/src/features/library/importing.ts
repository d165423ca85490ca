/** Reads files and pasted text, and adds their games to the library. */
import { coach, coachProgram } from "../../go/coach";
import { goReady } from "../../go/game";
import { GoError } from "../../go/instance";
import type { Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { linkUntil } from "../../session/correspondence";
import { seatlessEntry } from "../../session/live-entry";
import type { LibraryGame } from "../../storage/library-game";
import type { App } from "../app";
import { addProgress, addTraining } from "../exercises/progress";
import { ArchiveError, readGame, readPlainGame, readProgress, readTraining } from "./archive";

/** In bytes: what Go reads at most, and the most that is read without a worker. */
export const maxSize = 10_000_000;
const smallSize = 100_000;

class Unloaded extends Error {}

/** Go gets the bytes, and works out their encoding. */
export async function sheetsIn(app: App, source: Blob, signal: AbortSignal) {
  if (source.size > maxSize) throw new RangeError("the file is too large");
  const bytes = new Uint8Array(await source.arrayBuffer());
  if (!(await coachProgram.load())) throw new Unloaded();
  if (source.size <= smallSize) return coach("record.read", bytes);
  return app.coachWorker.ask("record.read", bytes, signal);
}

/** Puts a failure of `sheetsIn` or `importSheets` into words. */
export function refusalOf(error: unknown): string {
  if (error instanceof Unloaded) return t("loading.failed");
  const cause = () => {
    if (error instanceof GoError) return inWords(error.cause);
    if (error instanceof RangeError) return t("fault.tooLarge");
    return t(error instanceof ArchiveError ? "open.badArchive" : "open.unreadable");
  };
  return t("open.refused", { cause: cause() });
}

/** Adds what the loaded library lacks, with any progress, and says what that was. Twice is as once. */
export async function importSheets(app: App, sheets: Sheet[]): Promise<string> {
  await goReady;
  const here = app.library.games ?? [];
  const byId = new Map(here.map((game) => [game.id, game]));
  const contents = new Set(here.flatMap((it) => (it.deleted ? [] : [it.text ?? it.link])));
  const held = app.game.savedIds;
  const progress = sheets.flatMap((sheet) => readProgress(sheet) ?? []);
  const training = sheets.flatMap((sheet) => readTraining(sheet) ?? []);
  const games = sheets.flatMap((sheet) => {
    const exported = readGame(sheet);
    if (exported) {
      const game = merged(exported, byId, held);
      if (game) byId.set(game.id, game);
      // An export has no seat. If this device has one, the server will say so.
      return game ? seatlessEntry(game) : [];
    }
    const game = readPlainGame(sheet);
    if (game.kind === "study") return studyIn(here, sheet) ? [] : game;
    const onlyProgress = sheet.moves === 0 && readProgress(sheet);
    const bare = sheet.comments.length === 0 && !sheet.annotated && !game.title;
    const known = contents.has(game.text ?? game.link) || (bare && contents.has(game.link));
    return onlyProgress || known ? [] : game;
  });

  for (const more of progress) addProgress(app, more);
  for (const more of training) addTraining(app, more);
  if (!(await app.library.put(games))) return t("games.unsaved");
  const count = games.filter(({ deleted }) => !deleted).length;
  const added = count > 0 ? t("games.added", { count }) : t("games.known");
  const noted = sheets.filter(({ notes }) => notes.length > 0).length;
  return [
    added,
    ...(progress.length > 0 ? [t("games.progress")] : []),
    ...(noted > 0 ? [t("games.noted", { noted })] : []),
  ].join(" ");
}

/** The study in the library that has just a record's text. */
export function studyIn(games: LibraryGame[], { text }: Sheet): LibraryGame | undefined {
  return games.find((game) => game.kind === "study" && !game.deleted && game.text === text);
}

/** What to store for an exported game. It replaces only an earlier state of itself. */
function merged(
  game: LibraryGame,
  byId: Map<string, LibraryGame>,
  held: string[],
): LibraryGame | null {
  const kept = byId.get(game.id);
  if (!kept) return game;
  const study = game.kind === "study" || kept.kind === "study";
  if (study ? kept.text === game.text : kept.link === game.link || leadsTo(game, kept)) {
    return kept.deleted && !game.deleted ? { ...kept, deleted: undefined } : null;
  }
  if (!study && leadsTo(kept, game) && !held.includes(game.id)) {
    return kept.names ? { names: kept.names, ...game } : game;
  }
  return merged({ ...game, id: `${game.id}.2` }, byId, held);
}

function leadsTo(early: LibraryGame, late: LibraryGame): boolean {
  return linkUntil(late.link, early.moves) === early.link;
}
