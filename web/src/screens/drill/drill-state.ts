import { batch, signal } from "@preact/signals";
import type { App } from "../../features/app";
import { go } from "../../go/game";
import type { Advice, Color, Explanation, ListedDrill, Move, View } from "../../go/protocol";
import { isAbort } from "../../go/thread";
import { gameAt } from "../../route/game-at";
import { Session } from "../../session/session";

/** The least time before the opponent's reply, in milliseconds. */
const replyMillis = 600;

/** A drill at one of the player's turns, or at its end. A reload goes on from the last of these. */
export interface Turn {
  link: string;
  you: Color;
  /** How many moves the game had when it was set. */
  set: number;
  /** How many more the player must find, or -1 if it goes on to the end. */
  left: number;
}

type Phase = "setting" | "asking" | "waiting" | "slipped" | "done" | "failed";

/** A drill being played. Go judges each move, and answers it. */
export class Drilling {
  readonly drill: ListedDrill;
  readonly phase = signal<Phase>("setting");
  readonly session = signal<Session | null>(null);
  readonly turn = signal<Turn | null>(null);
  /** Why the last move let the result slip. */
  readonly slip = signal<Explanation | null>(null);
  readonly hint = signal<Advice | null>(null);
  readonly #app: App;
  readonly #reached: (turn: Turn) => void;
  #work = new AbortController();

  /** `reached` is told of each turn. */
  constructor(app: App, drill: ListedDrill, reached: (turn: Turn) => void) {
    this.#app = app;
    this.drill = drill;
    this.#reached = reached;
  }

  /** Goes on from a turn, or else sets a fresh position. */
  begin(turn?: Turn | null): void {
    this.phase.value = "setting";
    this.#run(async (signal) => {
      await this.#app.extracts.fetchAll(this.drill.needs);
      signal.throwIfAborted();
      if (turn) return this.#ask(turn);
      const { game, left } = await this.#app.coachWorker.ask("drill.set", this.#input(), signal);
      this.#ask({
        link: game.link,
        you: go("session.explore", game).scene.turn,
        set: game.moves,
        left,
      });
    });
  }

  play(move: Move): void {
    const [session, turn] = [this.session.value, this.turn.value];
    if (this.phase.value !== "asking" || !turn || !session?.play(move)) return;
    this.stop();
    this.hint.value = null;
    if (session.view.scene.takeable.length > 0) return;
    this.phase.value = "waiting";
    this.#run((signal) => this.#judge(session, turn, signal));
  }

  askForHint(): void {
    const session = this.session.value;
    if (this.phase.value !== "asking" || !session) return;
    session.refuse("");
    this.#run(async (signal) => {
      this.hint.value = await this.#app.coachWorker.ask("drill.hint", session.view.save, signal);
    });
  }

  stop(): void {
    this.#work.abort();
  }

  async #judge(session: Session, turn: Turn, signal: AbortSignal): Promise<void> {
    const input = { ...this.#input(), save: session.view.save, set: turn.set };
    // A line from the opening soon leaves the tables, and Master plays on.
    const { scene } = session.view;
    const pause = this.#app.clock.sleep(replyMillis);
    const answer = await this.#app.coachWorker.ask("drill.answer", input, signal, {
      masterData: scene.variant,
      dataOptional: scene[turn.you].hand === 0,
    });
    if (answer.slip) {
      this.slip.value = answer.slip;
      this.phase.value = "slipped";
      return;
    }
    if (answer.reply) {
      await pause;
      signal.throwIfAborted();
      session.play(answer.reply);
    }
    this.#ask(
      { ...turn, link: go("record.line", session.view.save).link, left: answer.left },
      session.view,
    );
  }

  #ask(turn: Turn, view: View = go("session.explore", gameAt(turn))): void {
    batch(() => {
      this.session.value = new Session(view);
      this.turn.value = turn;
      this.slip.value = this.hint.value = null;
      this.phase.value = turn.left === 0 ? "done" : "asking";
      this.#reached(turn);
    });
  }

  #input() {
    return { name: this.drill.name, seed: Math.floor(Math.random() * 2 ** 32) };
  }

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
