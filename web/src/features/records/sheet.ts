import { day } from "../../browser/dates";
import { uniqueName } from "../../browser/names";
import { go } from "../../go/game";
import type { Color, Opponent, Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { defaultFields, type LibraryGame, summaryOf } from "../../storage/library-game";

interface GameDetails {
  link: string;
  ended?: number;
  opponent?: Opponent;
  you?: Color | null;
  /** Of a live game's players. They may be empty. */
  names?: Record<Color, string>;
  clock?: string;
  flag?: true;
  abandoned?: true;
}

/** The record of a game, with its players, date and clock where they are known. */
export function sheetOf(game: GameDetails): Sheet {
  const { link, ended, opponent, you, names, clock, flag, abandoned } = game;
  const player = (color: Color) =>
    names?.[color] ??
    (you && opponent && (color === you ? t("record.player") : opponentName(opponent)));
  const known = {
    White: player("white"),
    Black: player("black"),
    Date: ended !== undefined && day(ended).join("."),
    TimeControl: clock,
    Termination: abandoned ? "abandoned" : flag && "time forfeit",
  };
  const tags = Object.entries(known).flatMap(([name, value]) => (value ? { name, value } : []));
  return go("record.ofLink", { link, tags });
}

/** A record's heading, if its tags give one. */
export function titleOf(sheet: Sheet): string {
  const players = [tagOf(sheet, "White"), tagOf(sheet, "Black")].filter(Boolean);
  return players.join(" – ") || tagOf(sheet, "Title");
}

export function tagOf({ tags }: Sheet, wanted: string): string {
  return tags.find(({ name }) => name === wanted)?.value ?? "";
}

/** Whether a record has comments, marks or variations, which its link lacks. */
export function hasRemarks(sheet: Sheet): boolean {
  return sheet.annotated || sheet.comments.length > 0;
}

/** Whether the game was won by a claim against a player who had left. */
export function isAbandoned(sheet: Sheet): boolean {
  const conceded = sheet.end?.reason === "resignation";
  return conceded && tagOf(sheet, "Termination").toLowerCase() === "abandoned";
}

/** An opened record, as the library keeps it. */
export function savedGame(sheet: Sheet): LibraryGame {
  const about = { id: uniqueName(), changed: Date.now(), text: sheet.text, title: titleOf(sheet) };
  return { ...defaultFields, ...summaryOf(sheet), ...about, kind: "saved" };
}

/** A study's record, as the library keeps it. */
export function savedStudy(sheet: Sheet): LibraryGame {
  return { ...savedGame(sheet), kind: "study", title: tagOf(sheet, "Title") || titleOf(sheet) };
}
