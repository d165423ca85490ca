import { day } from "../../browser/dates";
import { uniqueName } from "../../browser/names";
import { go } from "../../go/game";
import type { Color, GameRecord, Opponent } from "../../go/protocol";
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
export function recordOf(game: GameDetails): GameRecord {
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
export function titleOf(record: GameRecord): string {
  const players = [tagOf(record, "White"), tagOf(record, "Black")].filter(Boolean);
  return players.join(" – ") || tagOf(record, "Title");
}

export function tagOf({ tags }: GameRecord, wanted: string): string {
  return tags.find(({ name }) => name === wanted)?.value ?? "";
}

/** Whether a record has comments, marks or variations, which its link lacks. */
export function hasRemarks(record: GameRecord): boolean {
  return record.annotated || record.comments.length > 0;
}

/** Whether the game was won by a claim against a player who had left. */
export function isAbandoned(record: GameRecord): boolean {
  const conceded = record.end?.reason === "resignation";
  return conceded && tagOf(record, "Termination").toLowerCase() === "abandoned";
}

/** An opened record, as the library keeps it. */
export function savedGame(record: GameRecord): LibraryGame {
  const about = {
    id: uniqueName(),
    changed: Date.now(),
    text: record.text,
    title: titleOf(record),
  };
  return { ...defaultFields, ...summaryOf(record), ...about, kind: "saved" };
}

/** A study's record, as the library keeps it. */
export function savedStudy(record: GameRecord): LibraryGame {
  return { ...savedGame(record), kind: "study", title: tagOf(record, "Title") || titleOf(record) };
}
