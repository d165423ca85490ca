import { go } from "../go/core";
import type { View } from "../go/protocol";
import { t } from "../messages";
import type { Area } from "../storage/area";
import { gamesFormat, type PastGame } from "../storage/games";
import { Store } from "../storage/store";
import { toast } from "../ui/Toast";

/** My games: every game that was finished on this device, newest first. */
export class PastGames extends Store<{ games: PastGame[] }> {
  constructor(area: Area) {
    super(area, gamesFormat);
  }

  /** Keeps a game if it has just ended. Undoing its last move and making it again keeps it once. */
  keepIfOver(view: View): void {
    if (!view.end || view.moves === 0) return;
    const game = entryOf(view);
    this.#change((games) => (isNewest(game, games) ? games : [game, ...games]));
  }

  /** Forgets a resignation or an agreed draw that is being undone. */
  withdrawConcession(view: View): void {
    if (view.end?.reason !== "resignation" && view.end?.reason !== "agreement") return;
    if (isNewest(entryOf(view), this.data.games)) this.#change((games) => games.slice(1));
  }

  remove({ link, ended }: PastGame): boolean {
    return this.#change((games) => games.filter((it) => it.link !== link || it.ended !== ended));
  }

  putBack(game: PastGame): boolean {
    return this.#change((games) => newestFirst([...games, game]));
  }

  #change(edit: (games: PastGame[]) => PastGame[]): boolean {
    const stored = this.update(({ games }) => ({ games: edit(games) }));
    if (!stored) toast(t("games.unsaved"));
    return stored;
  }
}

/** A game as if it ended now. */
export function entryOf({ save, you, opponent }: View): PastGame {
  const { link, variant, moves, outcome } = go("record.ofSession", save);
  return { link, ended: Date.now(), opponent, you, variant, moves, outcome };
}

export function newestFirst(games: PastGame[]): PastGame[] {
  return games.sort((a, b) => b.ended - a.ended);
}

function isNewest(game: PastGame, [newest]: PastGame[]): boolean {
  return newest?.link === game.link && newest.opponent === game.opponent && newest.you === game.you;
}
