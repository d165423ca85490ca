import { BoardPreview } from "../../board/BoardPreview";
import type { App } from "../../features/app";
import { GameRow } from "../../features/library/GameRow";
import { t } from "../../messages";
import { awaitsAnswer, type LibraryGame, listed } from "../../storage/library-game";
import { Paged } from "../../ui/Paged";

/** More than this would push the invitation far down a phone's screen. */
const shownAtFirst = 3;

/**
 * The games with people that are not over. Those that wait for the player come first, and all of
 * them show. With none, a wide screen has a picture of the board in their place.
 */
export function OngoingGames({ app, games }: { app: App; games: LibraryGame[] }) {
  const ongoing = listed(games).filter(isOngoing);
  if (ongoing.length === 0) return <BoardPreview variant={app.settings.chosen.variant} />;
  const due = ongoing.filter(awaitsAnswer);
  return (
    <section>
      <h2>{t("friend.games")}</h2>
      <Paged
        first={Math.max(shownAtFirst, due.length)}
        items={[...due, ...ongoing.filter((game) => !awaitsAnswer(game))]}
        row={(game) => <GameRow key={game.id} app={app} game={game} />}
      />
    </section>
  );
}

function isOngoing(game: LibraryGame): boolean {
  const { kind, deleted, outcome, standing } = game;
  if ((kind !== "live" && kind !== "message") || deleted || standing === "gone") return false;
  return outcome === "unfinished" || standing === "rematch" || awaitsAnswer(game);
}
