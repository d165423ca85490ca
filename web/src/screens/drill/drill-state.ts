import { batch, signal } from "@preact/signals";
import type { App } from "../../features/app";
import { go } from "../../go/game";
import type { Advice, Color, Explanation, ListedDrill, Move, View } from "../../go/protocol";
import { isAbort } from "../../go/thread";
import { gameAt } from "../../route/game-at";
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

/** A drill being played. Go judges each move, and answers it. */
export class DrillState {
  readonly drill: ListedDrill;
  readonly phase = signal<Phase>("loading");
  readonly session = signal<Session | null>(null);
  readonly checkpoint = signal<Checkpoint | null>(null);
  /** Why the last move threw away the win or the draw, if it did. */
  readonly mistake = signal<Explanation | null>(null);
  readonly hint = signal<Advice | null>(null);
  readonly #app: App;
  readonly #onCheckpoint: (checkpoint: Checkpoint) => void;
  #work = new AbortController();

  constructor(app: App, drill: ListedDrill, onCheckpoint: (checkpoint: Checkpoint) => void) {
    this.#app = app;
    this.drill = drill;
    this.#onCheckpoint = onCheckpoint;
  }

  /** Resumes from a checkpoint, or else starts on a new position. */
  begin(checkpoint?: Checkpoint | null): void {
    this.phase.value = "loading";
    this.#run(async (signal) => {
      await this.#app.extracts.fetchAll(this.drill.needs);
      signal.throwIfAborted();
      if (checkpoint) return this.#show(checkpoint);
      const { game, left } = await this.#app.coachWorker.ask("drill.set", this.#input(), signal);
      const you = go("session.explore", game).scene.turn;
      this.#show({ link: game.link, you, setUpMoves: game.moves, left });
    });
  }

  play(move: Move): void {
    const [session, checkpoint] = [this.session.value, this.checkpoint.value];
    if (this.phase.value !== "yourMove" || !checkpoint || !session?.play(move)) return;
    this.stop();
    this.hint.value = null;
    if (session.view.scene.takeable.length > 0) return;
    this.phase.value = "waiting";
    this.#run((signal) => this.#judge(session, checkpoint, signal));
  }

  askForHint(): void {
    const session = this.session.value;
    if (this.phase.value !== "yourMove" || !session) return;
    session.refuse("");
    this.#run(async (signal) => {
      this.hint.value = await this.#app.coachWorker.ask("drill.hint", session.view.save, signal);
    });
  }

  stop(): void {
    this.#work.abort();
  }

  async #judge(session: Session, checkpoint: Checkpoint, signal: AbortSignal): Promise<void> {
    const input = { ...this.#input(), save: session.view.save, set: checkpoint.setUpMoves };
    const { scene } = session.view;
    const pause = this.#app.clock.sleep(replyMillis);
    const answer = await this.#app.coachWorker.ask("drill.answer", input, signal, {
      masterData: scene.variant,
      // A line from the opening soon leaves the tables, and then Master replies. An endgame never does.
      dataOptional: scene[checkpoint.you].hand === 0,
    });
    if (answer.slip) {
      this.mistake.value = answer.slip;
      this.phase.value = "wrong";
      return;
    }
    if (answer.reply) {
      await pause;
      signal.throwIfAborted();
      session.play(answer.reply);
    }
    const { link } = go("record.line", session.view.save);
    this.#show({ ...checkpoint, link, left: answer.left }, session.view);
  }

  #show(checkpoint: Checkpoint, view: View = go("session.explore", gameAt(checkpoint))): void {
    batch(() => {
      this.session.value = new Session(view);
      this.checkpoint.value = checkpoint;
      this.mistake.value = this.hint.value = null;
      this.phase.value = checkpoint.left === 0 ? "done" : "yourMove";
      this.#onCheckpoint(checkpoint);
    });
  }

  #input() {
    return { name: this.drill.name, seed: Math.floor(Math.random() * 2 ** 32) };
  }

  /** Runs a task in place of the one before. */
  #run(task: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    task(signal).catch((error) => {
      if (isAbort(error) || signal.aborted) return;
      console.warn(error);
      this.phase.value = "failed";
    });
  }
}
