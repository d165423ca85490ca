/**
 * The file of "Export all": ordinary records, with two more tags for what only Morris needs. Their
 * values are URL queries, which leave out whatever is empty, false or zero. Each has `version=2`.
 * testing/testdata/export-2.txt is an example.
 *
 * MorrisGame comes before each game:
 *
 *     id, kind           the game's id, and played, message, saved, study or live
 *     changed, deleted   when it last changed and was deleted, in milliseconds since 1970
 *     opponent           a computer's level, or person
 *     you, side          the player's colour, and their choice of it: white, black or alternate
 *     helped             true if Undo or a verdict was used before its end
 *     practice           true if it counts for nothing, as when it went on from a review
 *     serious            true if it is played without Undo and Hint
 *     undone             how many of the record's last moves have been taken back
 *     step               a placing or slide that has closed a mill, and waits for its capture
 *     left               White's and Black's milliseconds on the clock, with a space between
 *     standing           of a live game: invited, rematch (the player has offered one) or gone
 *     thread             of a game by message: the name that its links carry
 *     unanswered         of a game by message: true if the player began it, and no move has come back
 *     review             what the review of a finished game found (Go's progress.Findings)
 *
 * MorrisProgress comes before the first game, or before an empty record if there is none:
 *
 *     lessons            the names of the finished lessons and drills, with spaces between
 *     solved, helped     the keys of the puzzles that were finished without help, and with it
 *     training           the puzzle rating, mistakes and solved days, as JSON (storage/training.ts)
 *
 * The only deleted games in a file are results against a computer, on which the rating rests.
 * Version 1 has no deleted games, and its `training` is version 1 of that format.
 */
import { type GameRecord, opponentValues } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { clockOf, isLibraryGame, type LibraryGame, summaryOf } from "../../storage/library-game";
import type { Progress } from "../../storage/progress";
import { upToDate } from "../../storage/store";
import { type Training, trainingFormat } from "../../storage/training";
import { hasRemarks, isAbandoned, recordOf, savedGame, savedStudy, tagOf } from "../records/record";

const [gameTag, progressTag] = ["MorrisGame", "MorrisProgress"];
const [version, readableVersions] = ["2", ["1", "2"]];

/** A tag that this page cannot read. Nothing of such a file is imported. */
export class ArchiveError extends Error {}

/** The values are percent-encoded, so they need none of a record's own escapes. */
function writeTag(name: string, fields: Record<string, unknown>): string {
  const given = Object.entries({ version, ...fields }).filter(([, value]) => value);
  return `[${name} "${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}"]\n`;
}

function readTag(record: GameRecord, name: string): Partial<Record<string, string>> | null {
  const value = tagOf(record, name);
  const fields = Object.fromEntries(new URLSearchParams(value));
  if (value && !readableVersions.includes(fields.version ?? "")) throw new ArchiveError(name);
  return value ? fields : null;
}

export function writeGame(game: LibraryGame): string {
  const { id, kind, changed, opponent, you, side, helped, practice, undone, step, link } = game;
  const { clock, names, abandoned, standing, serious, thread, unanswered, deleted, review } = game;
  const left = clock && `${clock.white} ${clock.black}`;
  const tag = writeTag(gameTag, {
    ...{ id, kind, changed, opponent, you, side, helped, practice, undone, step },
    ...{ left, standing, serious, thread, unanswered, deleted, review },
  });
  const players = kind === "played" ? { opponent, you } : { names, abandoned };
  const record = game.text ?? recordOf({ link, ended: changed, ...players, ...clockOf(game) }).text;
  return tag + record;
}

/** The progress tag, or "" if there is no progress. */
export function writeProgress({ lessons, solved, helped }: Progress, trained: Training): string {
  const any = trained.skill.tried + trained.mistakes.length + trained.days.length > 0;
  const training = any ? JSON.stringify(trained) : "";
  const fields = {
    lessons: lessons.join(" "),
    solved: solved.join(" "),
    helped: helped.join(" "),
    training,
  };
  return Object.values(fields).some(Boolean) ? writeTag(progressTag, fields) : "";
}

export function readProgress(record: GameRecord): Progress | null {
  const fields = readTag(record, progressTag);
  const list = (name: keyof Progress) => fields?.[name]?.split(" ") ?? [];
  return fields && { lessons: list("lessons"), solved: list("solved"), helped: list("helped") };
}

export function readTraining(record: GameRecord): Training | null {
  const fields = readTag(record, progressTag);
  if (!fields?.training) return null;
  try {
    const training = upToDate(trainingFormat, Number(fields.version), JSON.parse(fields.training));
    if (training) return training;
  } catch {
    // It is refused below.
  }
  throw new ArchiveError(progressTag);
}

/** The game that a record was exported as, or null if it has no such tag. */
export function readGame(record: GameRecord): LibraryGame | null {
  const fields = readTag(record, gameTag);
  if (!fields) return null;
  const { id, kind, opponent, you = null, side, step = "", left, standing, thread } = fields;
  const [white, black] = left?.split(" ").map(Number) ?? [];
  const names = { white: tagOf(record, "White"), black: tagOf(record, "Black") };
  const read = kind === "study" ? savedStudy : kind === "saved" ? savedGame : summaryOf;
  const game = {
    ...read(withoutExportTags(record)),
    ...{ id, kind, opponent, you, side, step },
    ...(kind === "live" && { names, standing }),
    ...(kind === "live" && isAbandoned(record) && { abandoned: true }),
    ...(kind === "message" && (names.white || names.black) && { names }),
    ...(thread && { thread }),
    ...(fields.review && { review: fields.review }),
    ...(fields.deleted && { deleted: Number(fields.deleted) }),
    ...(fields.unanswered === "true" && { unanswered: true }),
    ...(left && { clock: { control: tagOf(record, "TimeControl"), white, black } }),
    changed: Number(fields.changed),
    undone: Number(fields.undone ?? 0),
    helped: fields.helped === "true",
    practice: fields.practice === "true",
    ...(fields.serious === "true" && { serious: true }),
  };
  if (!isLibraryGame(game)) throw new ArchiveError(gameTag);
  return game;
}

/**
 * Reads a record without the game's tag, as a study or a saved game. But the first release exported
 * results with only their players and date, in the page's language, and those become results again.
 */
export function readPlainGame(record: GameRecord, imported: number): LibraryGame {
  if (record.study) return { ...savedStudy(withoutExportTags(record)), changed: imported };
  const saved = { ...savedGame(withoutExportTags(record)), changed: imported };
  const [white, black, date] = ["White", "Black", "Date"].map((name) => tagOf(record, name));
  const you = white === t("record.player") ? "white" : black === t("record.player") && "black";
  const against = you === "white" ? black : white;
  const opponent = opponentValues.find((level) => opponentName(level) === against);
  const changed = Date.parse(`${date?.replaceAll(".", "-")}T12:00`);
  const bare = record.tags.length === 3 && !hasRemarks(record);
  if (!you || !opponent || opponent === "person" || !changed || !bare) return saved;
  return { ...saved, kind: "played", you, opponent, changed, text: undefined, title: undefined };
}

/** Whether a record is a study. An export says so in its tag, and otherwise Go decides. */
export function isStudy(record: GameRecord): boolean {
  const kind = new URLSearchParams(tagOf(record, gameTag)).get("kind");
  return kind ? kind === "study" : record.study;
}

export function isExported(record: GameRecord): boolean {
  return withoutExportTags(record).tags.length < record.tags.length;
}

export function withoutExportTags(record: GameRecord): GameRecord {
  const tags = record.tags.filter(({ name }) => name !== gameTag && name !== progressTag);
  // Go writes each tag on a line of its own, at the top.
  const own = new RegExp(`^\\[(${gameTag}|${progressTag}) ".*\\n`, "gm");
  return { ...record, tags, text: record.text.replace(own, "") };
}
