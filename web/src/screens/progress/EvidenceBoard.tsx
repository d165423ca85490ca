import { size, spotOf } from "../../board/geometry";
import { Thumbnail } from "../../board/Thumbnail";
import type { App } from "../../features/app";
import type { Evidence } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import { clockOf, friendOf } from "../../storage/library-game";

/** One of the player's mistakes, marked on its board. A press opens the review at that move. */
export function EvidenceBoard({
  app: { router, library },
  evidence,
}: {
  app: App;
  evidence: Evidence;
}) {
  const { id, move, label, scene } = evidence;
  const game = library.games?.find((it) => it.id === id);
  if (!game?.you) return null;
  const { link, you, abandoned } = game;
  const opponent = game.kind === "played" ? game.opponent : undefined;
  const name = opponent ? opponentName(opponent) : friendOf(game) || t("games.live");
  const { x, y } = spotOf(scene.variant, scene.last.to);
  return (
    <button
      type="button"
      aria-label={`${t("progress.seeWhy")}: ${name}, ${label}`}
      onClick={() =>
        router.go({ screen: "review", link, move, you, opponent, abandoned, ...clockOf(game) })
      }
    >
      <span class="evidence-board">
        <Thumbnail scene={scene} />
        <i style={{ left: `${(100 * x) / size}%`, top: `${(100 * y) / size}%` }}>?</i>
      </span>
      <small>{t("progress.seeWhy")}</small>
    </button>
  );
}
