import { Thumbnail } from "../../board/Thumbnail";
import { scores } from "../../features/library/rows";
import type { Board, Result, Room, RoomGame } from "../../live/protocol";
import { t } from "../../messages";
import { dateInWords } from "../../messages/dates";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Page";
import { Paged } from "../../ui/Paged";
import { nameOf, type RoomProps, showPart } from "./props";
import { sceneOf } from "./scene";

/** A result as a scoresheet has it. */
export const resultMarks: Record<Result, string> = {
  "": "",
  "1-0": scores.white,
  "0-1": scores.black,
  "1/2-1/2": scores.draw,
  "0-0": "0–0",
};

export function playersOf(room: Room, { white, black }: RoomGame): string {
  return `${nameOf(room, white)} – ${nameOf(room, black)}`;
}

export function resultInWords(room: Room, { white, black }: RoomGame, result: Result): string {
  if (result === "") return t("room.result.running");
  if (result === "0-0") return t("room.result.none");
  if (result === "1/2-1/2") return t("games.outcome.draw");
  return t("room.result.won", { name: nameOf(room, result === "1-0" ? white : black) });
}

interface Props extends RoomProps {
  games: RoomGame[];
  boardOf: (game: string) => Board | null | undefined;
  /** Past games say when they were played, and come a page at a time already. */
  past?: true;
}

/** A press shows a game's board. An organiser can also set its result. */
export function GameList(props: Props) {
  const row = (game: RoomGame) => <GameRow key={game.id} {...props} game={game} />;
  if (props.past) return <ul class="rows">{props.games.map(row)}</ul>;
  return <Paged items={props.games} row={row} />;
}

function GameRow(props: Props & { game: RoomGame }) {
  const { app, membership, room, game, boardOf, past } = props;
  const { id, number, result, ending, round, began } = game;
  const title = playersOf(room, game);
  const details = [
    past && (round ? t("event.round", { round }) : dateInWords(1000 * began)),
    resultInWords(room, game, result),
    ending && t(`room.ending.${ending}`),
  ];
  return (
    <li class="room-game">
      <Row
        picture={<Thumbnail scene={sceneOf(boardOf(id))} />}
        badge={result ? { content: resultMarks[result], kind: "score" } : undefined}
        title={title}
        details={details.flatMap((it) => it || [])}
        onClick={() => app.router.go({ screen: "live", id })}
      />
      {membership.organiser && (
        <button
          type="button"
          class="menu-button"
          aria-label={`${t("room.result.set")}: ${title}`}
          onClick={() => showPart(props, "result", number)}
        >
          <Icon name="pencil" />
        </button>
      )}
    </li>
  );
}
