import { Board } from "../../board/Board";
import { ending } from "../../features/records/ending";
import { recordOf } from "../../features/records/record";
import { go } from "../../go/game";
import type { Frame, GameRecord } from "../../go/protocol";
import { t } from "../../messages";
import { gameName, houseRules } from "../../session/terms";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { BoardPage } from "../../ui/BoardPage";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";
import { ScoreSheet } from "./ScoreSheet";

/** A game to step through, or a position to look at, alone in another site's page. It stores nothing. */
export function Embedded(props: ScreenProps<"record">) {
  const { link } = props.route;
  const read = () => ({ frames: go("record.frames", link), record: recordOf({ link }) });
  return (
    <FromGo title={t("title")} read={read} of={link}>
      {(game) => <EmbeddedViewer {...props} {...game} />}
    </FromGo>
  );
}

function EmbeddedViewer(props: ScreenProps<"record"> & { frames: Frame[]; record: GameRecord }) {
  const { app, route, frames, record } = props;
  const { moves, end, outcome, terms } = record;
  const at = Math.min(route.move ?? moves, moves);
  const goTo = (move: number) =>
    app.router.amend({ ...route, move: Math.max(0, Math.min(move, moves)) });
  useArrowKeys((by) => goTo(at + by));
  const scene = frames[at]?.scene;
  if (!scene) return null;
  const over = at === moves && end;
  return (
    <BoardPage title={gameName(terms.variant)}>
      <Board bare coordinates scene={scene} />
      <div class="board-panel record">
        <p role="status">
          <strong>{t(over ? `games.outcome.${outcome}` : `setup.turn.${scene.turn}`)}.</strong>{" "}
          {over && ending(end, record, route)} {houseRules(terms)}
        </p>
        {moves > 0 && <ScoreSheet record={record} frames={frames} at={at} goTo={goTo} />}
      </div>
      {moves > 0 && (
        <div class="board-controls even">
          <Steppers atStart={at === 0} atEnd={at === moves} onStep={(by) => goTo(at + by)} />
        </div>
      )}
    </BoardPage>
  );
}
