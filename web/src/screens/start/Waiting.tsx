import { useEffect } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import type { followLiveGames } from "../../session/listing";
import { result } from "../../session/sentences";
import { awaitsMove, friendOf, isPutAway, type KeptGame, mayChange } from "../../storage/kept";
import { Icon } from "../../ui/Icon";
import { LinkedBoard } from "../shared/LinkedBoard";
import type { App } from "../shared/screen";
import { Door } from "./Doors";

interface Props {
  app: App;
  following: (() => Promise<typeof followLiveGames>) | undefined;
}

/** Whether there is a game on the board that the player may want to go back to. */
export function hasOwnGame({ game, library }: App): boolean {
  return game.exists && !isPutAway(library.games ?? [], game.session?.view.id);
}

/** The game on the board, and a friend who waits for a move. */
export function Waiting({ app, following }: Props) {
  const { game, router, library, seats } = app;
  const live = library.games?.some(mayChange);
  useEffect(() => {
    if (!live) return undefined;
    const begun = following?.().then(
      (follow) => follow(library, seats),
      () => undefined,
    );
    return () => void begun?.then((stop) => stop?.());
  }, [live]);

  const due = library.games?.filter(awaitsMove) ?? [];
  const [friend] = due;
  const view = game.session?.view;
  // A finished game gives way to a friend. My games has it.
  const own = hasOwnGame(app) && !(view?.end && friend);
  const answer = ({ kind, id, link, thread }: KeptGame) =>
    router.go(
      kind === "live"
        ? { screen: "live", id }
        : { screen: "record", link, thread, from: "message" },
    );
  if (!own && !friend) return null;
  return (
    <div class="waiting">
      {friend && (
        <Door
          kind="due"
          picture={<LinkedBoard game={friend} />}
          name={t("home.yourMove")}
          about={due.length > 1 ? t("home.friends", { count: due.length }) : friendIn(friend)}
          onClick={() => (due.length > 1 ? router.go({ screen: "games" }) : answer(friend))}
        />
      )}
      {own && (
        <Door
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

function friendIn(game: KeptGame): string {
  const friend = friendOf(game);
  return friend ? t("home.friend", { friend }) : t("home.friends", { count: 1 });
}

function describe(view: View): string {
  const state = view.end ? result(view, view.end) : t("games.moves", { count: view.moves });
  return `${opponentName(view.opponent)} · ${state}`;
}
