import { uniqueName } from "../../browser/names";
import { day } from "../../browser/transfer";
import { go } from "../../go/core";
import type { Color, Opponent, Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { type KeptGame, plain, summaryOf } from "../../storage/kept";

interface Known {
  link: string;
  ended?: number;
  opponent?: Opponent;
  you?: Color | null;
}

/** The record of a game, with its players and date where they are known. */
export function sheetOf({ link, ended, opponent, you }: Known): Sheet {
  const player = (color: Color, against: Opponent) =>
    color === you ? t("record.player") : opponentName(against);
  const players = (against: Opponent) => [
    { name: "White", value: player("white", against) },
    { name: "Black", value: player("black", against) },
  ];
  const date = ended === undefined ? [] : [{ name: "Date", value: day(ended).join(".") }];
  return go("record.ofLink", {
    link,
    tags: [...(you && opponent ? players(opponent) : []), ...date],
  });
}

/** A record's heading, if its tags give one. */
export function titleOf(sheet: Sheet): string {
  const players = [tagOf(sheet, "White"), tagOf(sheet, "Black")].filter(Boolean);
  return players.join(" – ") || tagOf(sheet, "Title");
}

export function tagOf({ tags }: Sheet, wanted: string): string {
  return tags.find(({ name }) => name === wanted)?.value ?? "";
}

/** An opened record, as the library keeps it. */
export function savedGame(sheet: Sheet): KeptGame {
  const about = { id: uniqueName(), changed: Date.now(), text: sheet.text, title: titleOf(sheet) };
  return { ...plain, ...summaryOf(sheet), ...about, kind: "saved" };
}
