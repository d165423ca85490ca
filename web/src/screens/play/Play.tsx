import "../../features/game/game.css";
import "../../features/game/layout.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { Laurels } from "../../board/Laurels";
import { Surface } from "../../board/sets/Surface";
import { Chips } from "../../features/game/Chips";
import { GameFrame } from "../../features/game/GameFrame";
import { MoveColumn } from "../../features/game/MoveColumn";
import { ResignControls } from "../../features/game/ResignControls";
import type { Move, Point } from "../../go/protocol";
import type { Game } from "../../session/game";
import { marksOf } from "../../session/reasons";
import { isVictory } from "../../session/sentences";
import { wrongHand } from "../../session/session";
import type { ScreenProps } from "../screen";
import { Controls } from "./Controls";
import { GameMenu } from "./GameMenu";
import { Offers } from "./NextSteps";
import { openRecord } from "./routes";
import { Status } from "./Status";

/** The game in progress. */
export function Play({ app }: ScreenProps<"play">) {
  const { game, router } = app;
  const { session, exists } = game;
  const { coordinates, variant } = app.settings.chosen;
  const shown = session?.view ?? null;
  const advice = game.hint === "thinking" ? null : game.hint;
  const [selecting, setSelecting] = useState(false);
  const [askedToResign, setResigning] = useState(false);
  const resigning = askedToResign && !shown?.end;
  useLayoutEffect(() => {
    if (!exists) router.replace({ screen: "start" });
  }, [exists, router]);
  useLayoutEffect(() => reportVisibility(game), [game]);
  // The bare address leads to no finished game, but a reload keeps the end that was just reached.
  const [ended, played] = [shown && shown.end !== null, useRef(false)];
  useLayoutEffect(() => {
    if (ended === false) played.current = true;
    else if (ended && played.current) router.pin();
    else if (ended) router.rehome();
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
    <GameFrame view={shown} class={shown?.prompt ?? ""}>
      <Chips
        view={shown && game.standIn ? { ...shown, opponent: "master" } : shown}
        time={game.time}
        clock={app.clock}
      />
      <GameMenu app={app} view={shown} setResigning={setResigning} />
      <Status game={game} selecting={selecting} resigning={resigning} />
      {shown ? (
        <Board
          scene={shown.scene}
          hint={advice?.move ?? null}
          {...marksOf(advice)}
          coordinates={coordinates || advice !== null}
          onMove={onMove}
          onSelect={onSelect}
          onWrongHand={() => session?.refuse(wrongHand(shown))}
        >
          {isVictory(shown) && <Laurels />}
        </Board>
      ) : (
        <div class="board">
          <Surface variant={variant} />
        </div>
      )}
      <MoveColumn view={shown} onChoose={(move) => openRecord(app, { move })} />
      {shown?.end && <Offers app={app} view={shown} />}
      {resigning ? (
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
  const tell = (event?: Event) => game.setVisible(!document.hidden && event?.type !== "pagehide");
  for (const type of ["visibilitychange", "pagehide", "pageshow"]) {
    addEventListener(type, tell, { signal: done.signal });
  }
  tell();
  return () => {
    done.abort();
    game.setVisible(false);
  };
}
