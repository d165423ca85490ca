import { LinkedBoard } from "../../board/LinkedBoard";
import { Thumbnail } from "../../board/Thumbnail";
import type { App } from "../../features/app";
import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { result } from "../../session/sentences";
import { awaitsAnswer, friendOf, isPutAway, type LibraryGame } from "../../storage/library-game";
import { Icon } from "../../ui/Icon";
import { Shortcut } from "./Shortcut";

/** Whether there is a game on the board that the player may want to go back to. */
function hasOwnGame({ game, library }: App): boolean {
  return game.exists && !isPutAway(library.games ?? [], game.session?.view.id);
}

/** The game on the board, and a friend who waits for a move or a rematch. */
export function WaitingGames({ app }: { app: App }) {
  const { game, router, library } = app;
  const due = library.games?.filter(awaitsAnswer) ?? [];
  const [friend] = due;
  const view = game.session?.view;
  // A friend's game takes the place of a finished one, which My games still has.
  const own = hasOwnGame(app) && !(view?.end && friend);
  const answer = ({ kind, id, link, thread }: LibraryGame) =>
    router.go(
      kind === "live"
        ? { screen: "live", id }
        : { screen: "record", link, thread, from: "message" },
    );
  if (!own && !friend) return null;
  return (
    <div class="waiting">
      {friend && (
        <Shortcut
          kind="due"
          picture={<LinkedBoard game={friend} />}
          name={t(due.every((it) => it.rematchOffered) ? "control.again" : "home.yourMove")}
          about={due.length > 1 ? t("home.friends", { count: due.length }) : friendIn(friend)}
          onClick={() => (due.length > 1 ? router.switchTab("people") : answer(friend))}
        />
      )}
      {own && (
        <Shortcut
          kind={view?.end ? "" : "due"}
          picture={view ? <Thumbnail scene={view.scene} /> : <Icon name="play" />}
          name={t(view?.end ? "home.lastGame" : "start.continue")}
          about={view ? describe(view) : ""}
          onClick={() => router.go({ screen: "play" })}
        />
      )}
    </div>
  );
}

function friendIn(game: LibraryGame): string {
  const friend = friendOf(game);
  return friend ? t("home.friend", { friend }) : t("home.friends", { count: 1 });
}

function describe(view: View): string {
  const state = view.end ? result(view, view.end) : t("games.moves", { count: view.moves });
  return `${opponentName(view.opponent)} · ${state}`;
}
