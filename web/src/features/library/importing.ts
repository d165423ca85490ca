/**
 * Reads files and pasted text, and adds their games to the library. An import takes nothing away, so
 * importing a file twice is the same as importing it once. One bad game refuses the whole file.
 *
 * An exported game whose id the library has already is merged with that game:
 * - With the same moves or fewer, or as the same study, it only undoes a deletion, and brings a review.
 * - With more moves it replaces the game, unless that is in the save and may still be played on here.
 * - Otherwise both stay, and the imported one has ".2" added to its id.
 *
 * Any other record is added unless the library has the same text, or the record is only moves that
 * the library has. Progress is added to what is here. Of two puzzle ratings, the one from more puzzles stays.
 */
import { coach, coachProgram } from "../../go/coach";
import { goReady } from "../../go/game";
import { GoError } from "../../go/instance";
import type { GameRecord } from "../../go/protocol";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { linkUntil } from "../../session/correspondence";
import { seatlessEntry } from "../../session/live-entry";
import type { LibraryGame } from "../../storage/library-game";
import type { App } from "../app";
import { addProgress, addTraining } from "../exercises/progress";
import { hasRemarks } from "../records/record";
import { ArchiveError, readGame, readPlainGame, readProgress, readTraining } from "./archive";

/** The most that Go reads, and the most that it reads on the page's own thread. */
export const maxFileBytes = 10_000_000;
const maxBytesWithoutWorker = 100_000;

class CoachUnavailable extends Error {}

type ById = Map<string, LibraryGame>;

/** Reads every record of a file. Go is given the bytes, and decodes them. */
export async function readRecords(app: App, source: Blob, signal: AbortSignal) {
  if (source.size > maxFileBytes) throw new RangeError("the file is too large");
  const bytes = new Uint8Array(await source.arrayBuffer());
  if (!(await coachProgram.load())) throw new CoachUnavailable();
  if (source.size <= maxBytesWithoutWorker) return coach("record.read", bytes);
  return app.coachWorker.ask("record.read", bytes, signal);
}

/** Puts a failure of `readRecords` or `importRecords` into words. */
export function failureText(error: unknown): string {
  if (error instanceof CoachUnavailable) return t("loading.failed");
  const cause = () => {
    if (error instanceof GoError) return inWords(error.cause);
    if (error instanceof RangeError) return t("fault.tooLarge");
    return t(error instanceof ArchiveError ? "open.badArchive" : "open.unreadable");
  };
  return t("open.refused", { cause: cause() });
}

/** Imports records into the loaded library, and returns a report for the player. */
export async function importRecords(app: App, records: GameRecord[]): Promise<string> {
  await goReady;
  const stored = app.library.games ?? [];
  const byId = new Map(stored.map((game) => [game.id, game]));
  const contents = new Set(stored.flatMap((it) => (it.deleted ? [] : [it.text ?? it.link])));
  const inSave = app.game.savedIds;
  const progress = records.flatMap((record) => readProgress(record) ?? []);
  const training = records.flatMap((record) => readTraining(record) ?? []);
  const now = Date.now();
  const games = records.flatMap((record, place) => {
    const exported = readGame(record);
    if (exported) {
      const game = merged(exported, byId, inSave);
      if (game) byId.set(game.id, game);
      // An export has no seat. If this device has one, the server will say so.
      return game ? seatlessEntry(game) : [];
    }
    // The list is sorted by time, and games without a date are to keep the order of their file.
    const game = readPlainGame(record, now - place);
    if (game.kind === "study") return findStudy(stored, record) ? [] : game;
    const onlyProgress = record.moves === 0 && readProgress(record);
    const bare = !hasRemarks(record) && !game.title;
    const known = contents.has(game.text ?? game.link) || (bare && contents.has(game.link));
    return onlyProgress || known ? [] : game;
  });

  for (const more of progress) addProgress(app, more);
  for (const more of training) addTraining(app, more);
  if (!(await app.library.put(games))) return t("games.unsaved");
  const listed = new Map(stored.flatMap(({ id, link, deleted }) => (deleted ? [] : [[id, link]])));
  const count = games.filter(({ id, link, deleted }) => !deleted && listed.get(id) !== link).length;
  const added = count > 0 ? t("games.added", { count }) : t("games.known");
  const noted = records.filter(({ notes }) => notes.length > 0).length;
  const withProgress = progress.length > 0 && t("games.progress");
  return [added, withProgress, noted > 0 && t("games.noted", { noted })].filter(Boolean).join(" ");
}

/** The study in the library that has exactly a record's text. */
export function findStudy(games: LibraryGame[], { text }: GameRecord): LibraryGame | undefined {
  return games.find((game) => game.kind === "study" && !game.deleted && game.text === text);
}

/** What to store for an exported game, or null if the library needs no change. */
function merged(game: LibraryGame, byId: ById, inSave: string[]): LibraryGame | null {
  const stored = byId.get(game.id);
  if (!stored) return game;
  const study = game.kind === "study" || stored.kind === "study";
  if (study ? stored.text === game.text : stored.link === game.link || isPrefixOf(game, stored)) {
    const review = stored.review ?? (stored.link === game.link ? game.review : undefined);
    const deleted = game.deleted && stored.deleted;
    return review === stored.review && deleted === stored.deleted
      ? null
      : { ...stored, review, deleted };
  }
  if (!study && isPrefixOf(stored, game) && !inSave.includes(game.id)) {
    return stored.names ? { names: stored.names, ...game } : game;
  }
  return merged({ ...game, id: `${game.id}.2` }, byId, inSave);
}

function isPrefixOf(early: LibraryGame, late: LibraryGame): boolean {
  return linkUntil(late.link, early.moves) === early.link;
}
