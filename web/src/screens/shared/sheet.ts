import { day } from "../../browser/transfer";
import { go } from "../../go/core";
import type { Color, Opponent, Sheet } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";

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
