import { geometries, spotOf } from "../../board/geometry";
import { Thumbnail } from "../../board/Thumbnail";
import type { Color } from "../../go/protocol";
import type { RoomGame } from "../../live/protocol";
import { FittedName } from "./FittedName";
import { resultMarks } from "./GameList";
import { nameOf, type RoomProps } from "./props";
import { sceneOf } from "./scene";

/** The width of the space for boards on a 16:9 screen, and the height of a board with its names, each by its other side. */
const [spaceShape, cellShape] = [1.5, 1.36];

/** The number of columns that makes some boards largest. */
export function columnsFor(boards: number): number {
  const side = (columns: number) =>
    Math.min(spaceShape / columns, 1 / (cellShape * Math.ceil(boards / columns)));
  const choices = Array.from({ length: boards }, (_, i) => i + 1);
  return choices.reduce((best, it) => (side(it) > side(best) ? it : best));
}

export function WallBoards({ games, ...props }: RoomProps & { games: RoomGame[] }) {
  return (
    <ul class="wall-boards" style={{ "--columns": columnsFor(games.length) }}>
      {games.map((game) => (
        <WallBoard key={game.id} {...props} game={game} />
      ))}
    </ul>
  );
}

/** It alone is drawn again after a move in its game. */
function WallBoard({ visit, room, game }: RoomProps & { game: RoomGame }) {
  const board = visit.boardOf(game.id);
  const scene = sceneOf(board);
  const { variant } = scene;
  const isOnBoard = board && [...scene.white.board, ...scene.black.board].includes(board.last);
  const last = isOnBoard && !game.result && spotOf(variant, board.last);
  const player = (color: Color) => (
    <p class={!game.result && board?.turn === color ? `${color} to-move` : color}>
      <FittedName name={nameOf(room, game[color])} letters={9} />
    </p>
  );
  return (
    <li class={game.result ? "ended" : ""}>
      <div>
        {player("white")}
        <Thumbnail scene={scene}>
          {last && (
            <circle class="last" cx={last.x} cy={last.y} r={0.2 * geometries[variant].pitch} />
          )}
        </Thumbnail>
        {game.result && <strong>{resultMarks[game.result]}</strong>}
        {player("black")}
      </div>
    </li>
  );
}
