import { useMemo } from "preact/hooks";
import { LinkedBoard } from "../../board/LinkedBoard";
import { arrived, go } from "../../go/game";
import { GoError, orRefusal } from "../../go/instance";
import type { TurningPoint } from "../../go/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { dateInWords } from "../../messages/dates";
import { opponentName } from "../../messages/opponents";
import { awaitsAnswer, friendOf, type LibraryGame } from "../../storage/library-game";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Page";
import type { App } from "../app";
import { openGame } from "./open-game";
import { detailsOf, resultOf, scores } from "./rows";

interface Props {
  app: App;
  game: LibraryGame;
  /** Deletes the game, or brings it back. Without it, the row has no button for that. */
  onToggle?: () => void;
}

/** A game's row in a list. A press opens the game. */
export function GameRow({ app, game, onToggle }: Props) {
  const { id, you, deleted } = game;
  const title = titleOf(game);
  const clock = game.clock ? controlName(game.clock.control) : "";
  const [date, side] = [dateInWords(game.changed), you ? t(`color.${you}`) : ""];
  const about = detailsOf({ ...game, turned: useTurningPoint(game) }, date, side, clock);
  const marks = (["deleted", "practice", "helped"] as const)
    .filter((mark) => game[mark])
    .map((mark) => t(`games.${mark}`));
  const asked = game.standing === "rematch" ? [t("games.live.asked")] : [];
  return (
    <li class={deleted ? "deleted" : ""} data-game={deleted ? undefined : id}>
      <Row
        picture={<LinkedBoard game={game} />}
        badge={badgeOf(game)}
        title={title}
        details={[...about, ...marks, ...asked]}
        onClick={() => (deleted ? onToggle?.() : openGame(app, game))}
      />
      {onToggle && (
        <button
          type="button"
          class="menu-button"
          aria-label={t(deleted ? "games.putBack" : "games.delete", { game: title })}
          onClick={onToggle}
        >
          <Icon name={deleted ? "undo" : "bin"} />
        </button>
      )}
    </li>
  );
}

/** Where the game turned, if its review has found that. Review opens on the same move. */
function useTurningPoint({ link, you, review }: LibraryGame): TurningPoint | undefined {
  const ready = arrived.value;
  const found = useMemo(
    () => ready && review && orRefusal(() => go("review.turning", { link, you, review })),
    [ready, link, you, review],
  );
  return !found || found instanceof GoError ? undefined : found;
}

function titleOf(game: LibraryGame): string {
  const { kind, you, turn, outcome, title } = game;
  const [result, opponent] = [resultOf(game), opponentName(game.opponent)];
  if (kind === "study") return title ? t("studies.named", { title }) : t("analysis.tab.study");
  const [friend, due] = [friendOf(game), turn === you ? "yours" : "theirs"] as const;
  if (kind === "message" && !friend) return t(`games.message.${result ?? due}`);
  if ((kind === "live" || kind === "message") && you) {
    const status = liveStatusOf(game) ?? result ?? due;
    return t(`games.live.${status}`, { friend: friend || t("games.live") });
  }
  if (you) return t(`games.${result ?? "unfinished"}.against`, { opponent });
  const players = kind === "saved" ? title || t("games.saved") : opponent;
  return `${players}: ${t(`games.outcome.${outcome}`)}`;
}

/** What a live game's title says in place of its result or whose turn it is, if anything. */
function liveStatusOf({ standing, rematchOffered, seatless, moves, outcome }: LibraryGame) {
  if (outcome !== "unfinished") return rematchOffered && "offered";
  // Until both sides have moved, a game that is given up is called off.
  if (standing === "gone") return moves < 2 ? "unplayed" : "gone";
  return seatless ? "seatless" : standing === "invited" ? standing : undefined;
}

function badgeOf(game: LibraryGame) {
  const { kind, outcome } = game;
  const result = resultOf(game);
  if (kind === "study") return { content: <Icon name="branch" />, kind: "" };
  if (result && !game.rematchOffered) {
    const colors = { won: "good", drawn: "", lost: "bad" };
    return { content: t(`games.${result}`).charAt(0), kind: colors[result] };
  }
  if ((outcome !== "unfinished" && !game.rematchOffered) || kind === "saved")
    return { content: scores[outcome], kind: "score" };
  if (kind === "played") return { content: <Icon name="play" />, kind: "open" };
  const icon = kind === "live" ? "friend" : "letter";
  return { content: <Icon name={icon} />, kind: awaitsAnswer(game) ? "open" : "" };
}
