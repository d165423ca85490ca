import { useEffect, useRef, useState } from "preact/hooks";
import type { App } from "../../features/app";
import { addProgress, notePractice } from "../../features/exercises/progress";
import { go } from "../../go/game";
import type { Advice, Color, Explanation, ListedDrill, Move, View } from "../../go/protocol";
import { isAbort } from "../../go/thread";
import { gameAt } from "../../route/game-at";
import { useVisitState } from "../../route/hooks";
import { Session } from "../../session/session";

/** The least time before the opponent's reply, in milliseconds. */
const replyMillis = 600;

/** A drill at one of the player's turns, or at its end. Try again and a reload resume from the latest. */
export interface Checkpoint {
  link: string;
  you: Color;
  /** How many of the link's moves led to the drill's first position. */
  setUpMoves: number;
  /** How many more the player must find, or -1 if it goes on to the end. */
  left: number;
}

type Phase = "loading" | "yourMove" | "waiting" | "wrong" | "done" | "failed";

export type DrillState = ReturnType<typeof useDrill>;

/** A drill being played. Go judges each move, and answers it. */
export function useDrill(app: App, { name, goal, needs }: ListedDrill) {
  const [phase, setPhase] = useState<Phase>("loading");
  const [session, setSession] = useState<Session | null>(null);
  const [checkpoint, setCheckpoint] = useVisitState<Checkpoint | null>("checkpoint", null);
  // Why the last move threw away the win or the draw, if it did.
  const [mistake, setMistake] = useState<Explanation | null>(null);
  const [hint, setHint] = useState<Advice | null>(null);
  const work = useRef(new AbortController());
  const input = () => ({ name, seed: Math.floor(Math.random() * 2 ** 32) });

  /** Runs a task in place of the one before. */
  function run(task: (signal: AbortSignal) => Promise<void>): void {
    work.current.abort();
    work.current = new AbortController();
    const { signal } = work.current;
    task(signal).catch((error) => {
      if (isAbort(error) || signal.aborted) return;
      console.warn(error);
      setPhase("failed");
    });
  }

  function show(reached: Checkpoint, view: View = go("session.explore", gameAt(reached))): void {
    setSession(new Session(view));
    setCheckpoint(reached);
    setMistake(null);
    setHint(null);
    setPhase(reached.left === 0 ? "done" : "yourMove");
  }

  /** Resumes from a checkpoint, or else starts on a new position. */
  function begin(from?: Checkpoint | null): void {
    setPhase("loading");
    run(async (signal) => {
      await app.extracts.fetchAll(needs);
      signal.throwIfAborted();
      if (from) return show(from);
      const { game, left } = await app.coachWorker.ask("drill.start", input(), signal);
      const you = go("session.explore", game).scene.turn;
      show({ link: game.link, you, setUpMoves: game.moves, left });
    });
  }

  function play(move: Move): void {
    if (phase !== "yourMove" || !checkpoint || !session?.play(move)) return;
    work.current.abort();
    setHint(null);
    const { save, scene } = session.view;
    if (scene.takeable.length > 0) return;
    setPhase("waiting");
    run(async (signal) => {
      const pause = app.clock.sleep(replyMillis);
      const played = { ...input(), save, startMoves: checkpoint.setUpMoves };
      const {
        mistake: wrong,
        reply,
        left,
      } = await app.coachWorker.ask("drill.answer", played, signal, {
        masterData: scene.variant,
        // A line from the opening soon leaves the tables, and then Master replies. An endgame never does.
        dataOptional: scene[checkpoint.you].hand === 0,
      });
      if (wrong) {
        setMistake(wrong);
        return setPhase("wrong");
      }
      if (reply) {
        await pause;
        signal.throwIfAborted();
        session.play(reply);
      }
      if (left === 0) notePractice(app);
      show({ ...checkpoint, link: go("record.line", session.view.save).link, left }, session.view);
    });
  }

  function askForHint(): void {
    if (phase !== "yourMove" || !session) return;
    session.refuse("");
    run(async (signal) =>
      setHint(await app.coachWorker.ask("drill.hint", session.view.save, signal)),
    );
  }

  useEffect(() => {
    begin(checkpoint);
    return () => work.current.abort();
  }, []);
  useEffect(() => {
    if (phase === "done") addProgress(app, { lessons: [`drill.${name}`] });
  }, [phase]);
  return { name, goal, phase, session, checkpoint, mistake, hint, begin, play, askForHint };
}
