/** Notifies a player whose page is hidden that a friend is waiting, in any live game and on any screen. */
import { effect, untracked } from "@preact/signals";
import { other } from "../board/scene";
import { notify } from "../browser/notifications";
import { type MessageId, t } from "../messages";
import { linkTo } from "../route/links";
import { addressOf } from "../route/route";
import type { Library } from "../storage/library";
import { awaitsAnswer, friendOf, type LibraryGame, mayChange } from "../storage/library-game";
import type { Settings } from "../storage/settings";
import { byColor } from "./sentences";

function newsOf(game: LibraryGame): MessageId | undefined {
  if (game.rematchOffered) return "games.live.offered";
  if (game.moves === 0 && !game.standing && !game.seatless) return "notify.begun";
  return awaitsAnswer(game) ? "notify.turn" : undefined;
}

/** Shows news that comes while the page is hidden, until the player is back or it is no longer true. */
export function startNotifications(library: Library, settings: Settings): void {
  let known: Map<string, MessageId | undefined> | undefined;
  const update = (games: LibraryGame[]) => {
    const before = known;
    known = new Map(games.map((game) => [game.id, newsOf(game)]));
    if (!before || !document.hidden || !settings.chosen.notify) return;
    for (const [id, news] of before) if (news && !known.get(id)) void notify({ tag: id });
    for (const game of games) {
      const [{ id }, news] = [game, newsOf(game)];
      if (!news || news === before.get(id)) continue;
      // A title is plain text on every system, so that is where the friend's name goes.
      const title = t(news, { friend: friendOf(game) || byColor(other(game.you ?? "white")) });
      const link = linkTo(addressOf({ screen: "live", id }));
      void notify({ tag: id, shown: { title, body: t("title"), link } });
    }
  };
  effect(() => {
    const games = library.games?.filter(mayChange);
    if (games) untracked(() => update(games));
  });
  const closeAllIfSeen = () => document.hidden || notify({});
  // An earlier page may have left some behind.
  void closeAllIfSeen();
  document.addEventListener("visibilitychange", closeAllIfSeen);
}
