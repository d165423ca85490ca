/**
 * The file of "Export all": ordinary records, which any program can read, with what only Morris
 * needs in two more tags. docs/library.md specifies them.
 */
import { opponentValues, type Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { isLibraryGame, type LibraryGame, summaryOf, timing } from "../../storage/library-game";
import type { Progress } from "../../storage/progress";
import { current } from "../../storage/store";
import { type Training, trainingFormat } from "../../storage/training";
import { isAbandoned, savedGame, savedStudy, sheetOf, tagOf } from "../records/sheet";

const [gameTag, progressTag] = ["MorrisGame", "MorrisProgress"];

/** Version 2 adds deleted games, and has the training of version 2. */
const [version, versions] = ["2", ["1", "2"]];

/** A tag that this page cannot read. Nothing of such a file is imported. */
export class ArchiveError extends Error {}

/** The values are percent-encoded, so they need none of a record's own escapes. */
function writeTag(name: string, fields: Record<string, string | number | boolean | null>): string {
  const given = Object.entries({ version, ...fields }).filter(([, value]) => value);
  return `[${name} "${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}"]\n`;
}

function readTag(sheet: Sheet, name: string): Partial<Record<string, string>> | null {
  const value = tagOf(sheet, name);
  const fields = Object.fromEntries(new URLSearchParams(value));
  if (value && !versions.includes(fields.version ?? "")) throw new ArchiveError(name);
  return value ? fields : null;
}

export function writeGame(game: LibraryGame): string {
  const { id, kind, changed, opponent, you, side, helped, practice, undone, step, link } = game;
  const fields = { id, kind, changed, opponent, you, side, helped, practice, undone, step };
  const {
    clock,
    names,
    abandoned,
    standing = null,
    serious = false,
    thread = null,
    unanswered = false,
    deleted = null,
  } = game;
  const players = kind === "played" ? { opponent, you } : { names, abandoned };
  const text = game.text ?? sheetOf({ link, ended: changed, ...players, ...timing(game) }).text;
  const left = clock ? `${clock.white} ${clock.black}` : null;
  return (
    writeTag(gameTag, { ...fields, left, standing, serious, thread, unanswered, deleted }) + text
  );
}

/** A tag to put before a game, or before an empty record if there is none. */
export function writeProgress({ lessons, solved, helped }: Progress, trained: Training): string {
  const any = trained.skill.tried + trained.mistakes.length + trained.days.length > 0;
  const training = any ? JSON.stringify(trained) : "";
  const lists = {
    lessons: lessons.join(" "),
    solved: solved.join(" "),
    helped: helped.join(" "),
    training,
  };
  return Object.values(lists).some(Boolean) ? writeTag(progressTag, lists) : "";
}

export function readProgress(sheet: Sheet): Progress | null {
  const fields = readTag(sheet, progressTag);
  const list = (name: keyof Progress) => fields?.[name]?.split(" ") ?? [];
  return fields && { lessons: list("lessons"), solved: list("solved"), helped: list("helped") };
}

export function readTraining(sheet: Sheet): Training | null {
  const fields = readTag(sheet, progressTag);
  if (!fields?.training) return null;
  try {
    const training = current(trainingFormat, Number(fields.version), JSON.parse(fields.training));
    if (training) return training;
  } catch {
    // It is refused below.
  }
  throw new ArchiveError(progressTag);
}

/** The game that a record was exported as, or null if it has no such tag. */
export function readGame(sheet: Sheet): LibraryGame | null {
  const fields = readTag(sheet, gameTag);
  if (!fields) return null;
  const { id, kind, opponent, you = null, side, step = "", left, standing, thread } = fields;
  const [white, black] = left?.split(" ").map(Number) ?? [];
  const names = { white: tagOf(sheet, "White"), black: tagOf(sheet, "Black") };
  const read = kind === "study" ? savedStudy : kind === "saved" ? savedGame : summaryOf;
  const game = {
    ...read(withoutOwnTags(sheet)),
    ...{ id, kind, opponent, you, side, step },
    ...(kind === "live" && { names, standing }),
    ...(kind === "live" && isAbandoned(sheet) && { abandoned: true }),
    ...(kind === "message" && (names.white || names.black) && { names }),
    ...(thread && { thread }),
    ...(fields.deleted && { deleted: Number(fields.deleted) }),
    ...(fields.unanswered === "true" && { unanswered: true }),
    ...(left && { clock: { control: tagOf(sheet, "TimeControl"), white, black } }),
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
 * Any other record. The first release exported its games with only their players and date, in the
 * player's language, and those are results again.
 */
export function readPlainGame(sheet: Sheet): LibraryGame {
  if (sheet.study) return savedStudy(withoutOwnTags(sheet));
  const saved = savedGame(withoutOwnTags(sheet));
  const [white, black, date] = ["White", "Black", "Date"].map((name) => tagOf(sheet, name));
  const you = white === t("record.player") ? "white" : black === t("record.player") && "black";
  const against = you === "white" ? black : white;
  const opponent = opponentValues.find((level) => opponentName(level) === against);
  const changed = Date.parse(`${date?.replaceAll(".", "-")}T12:00`);
  const bare = sheet.tags.length === 3 && sheet.comments.length === 0 && !sheet.annotated;
  if (!you || !opponent || opponent === "person" || !changed || !bare) return saved;
  return { ...saved, kind: "played", you, opponent, changed, text: undefined, title: undefined };
}

/** Whether a record is a study's, on its own or in an export. */
export function isStudy(sheet: Sheet): boolean {
  const kind = new URLSearchParams(tagOf(sheet, gameTag)).get("kind");
  return kind ? kind === "study" : sheet.study;
}

export function isArchived(sheet: Sheet): boolean {
  return withoutOwnTags(sheet).tags.length < sheet.tags.length;
}

export function withoutOwnTags(sheet: Sheet): Sheet {
  const tags = sheet.tags.filter(({ name }) => name !== gameTag && name !== progressTag);
  // Go writes each tag on a line of its own, at the top.
  const own = new RegExp(`^\\[(${gameTag}|${progressTag}) ".*\\n`, "gm");
  return { ...sheet, tags, text: sheet.text.replace(own, "") };
}
