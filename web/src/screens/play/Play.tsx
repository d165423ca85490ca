import "../../features/game/game.css";
import "../../features/game/layout.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { Laurels } from "../../board/Laurels";
import { Surface } from "../../board/sets/Surface";
import { Chips } from "../../features/game/Chips";
import { GameFrame } from "../../features/game/GameFrame";
import { MoveColumn, useMoveColumn } from "../../features/game/MoveColumn";
import { ResignControls } from "../../features/game/ResignControls";
import type { Move, Point } from "../../go/protocol";
import type { Game } from "../../session/game";
import { marksOf } from "../../session/reasons";
import { isVictory } from "../../session/sentences";
import { wrongHand } from "../../session/session";
import type { ScreenProps } from "../screen";
import { Controls } from "./Controls";
import { GameMenu } from "./GameMenu";
import { NextSteps } from "./NextSteps";
import { openRecord } from "./routes";
import { Status } from "./Status";

export function Play({ app }: ScreenProps<"play">) {
  const { game, router } = app;
  const { session, exists } = game;
  const { coordinates, variant } = app.settings.chosen;
  const listsMoves = useMoveColumn();
  const view = session?.view ?? null;
  const advice = game.hint === "thinking" ? null : game.hint;
  const [selecting, setSelecting] = useState(false);
  const [askedToResign, setResigning] = useState(false);
  const resigning = askedToResign && !view?.end;
  useLayoutEffect(() => {
    if (!exists) router.replace({ screen: "start" });
  }, [exists, router]);
  useLayoutEffect(() => reportVisibility(game), [game]);
  // The address without a "#" skips a finished game, so one that ends here is pinned for a reload.
  const [ended, sawInProgress] = [view && view.end !== null, useRef(false)];
  useLayoutEffect(() => {
    if (ended === false) sawInProgress.current = true;
    else if (ended && sawInProgress.current) router.pinAddress();
    else if (ended) router.refreshHome();
    setResigning(false);
  }, [ended, router]);

  const onSelect = (from: Point | null) => {
    setSelecting(from !== null);
    setResigning(false);
    session?.refuse("");
  };
  const onMove = (move: Move) => {
    setResigning(false);
    void game.play(move);
  };
  return (
    <GameFrame view={view} class={view?.prompt ?? ""}>
      <Chips
        view={view && game.standIn ? { ...view, opponent: "master" } : view}
        time={game.time}
        clock={app.clock}
      />
      <GameMenu app={app} view={view} setResigning={setResigning} />
      <Status game={game} selecting={selecting} resigning={resigning} />
      {view ? (
        <Board
          scene={view.scene}
          hint={advice?.move ?? null}
          {...marksOf(advice)}
          coordinates={coordinates || listsMoves || advice !== null}
          onMove={onMove}
          onSelect={onSelect}
          onWrongHand={() => session?.refuse(wrongHand(view))}
        >
          {isVictory(view) && <Laurels />}
        </Board>
      ) : (
        <div class="board">
          <Surface variant={variant} />
        </div>
      )}
      <MoveColumn view={view} onChoose={(move) => openRecord(app, { move })} />
      {view?.end ? (
        <NextSteps app={app} view={view} />
      ) : resigning ? (
        <ResignControls resign={() => game.act("resign")} onAnswered={() => setResigning(false)} />
      ) : (
        <Controls game={game} />
      )}
    </GameFrame>
  );
}

/** Tells the game when its board is in view, until the result is called. */
function reportVisibility(game: Game): () => void {
  const done = new AbortController();
  const report = (event?: Event) => game.setVisible(!document.hidden && event?.type !== "pagehide");
  for (const type of ["visibilitychange", "pagehide", "pageshow"]) {
    addEventListener(type, report, { signal: done.signal });
  }
  report();
  return () => {
    done.abort();
    game.setVisible(false);
  };
}
