import { batch, signal } from "@preact/signals";
import { colors, other } from "../board/scene";
import { sleep } from "../browser/pauses";
import { go, goReady } from "../go/core";
import type { Advice, GameAt, Move, Opponent, View } from "../go/protocol";
import { isAbort } from "../go/thread";
import type { MessageId } from "../messages";
import type { Area } from "../storage/area";
import type { Choices } from "../storage/settings";
import { Computer } from "./computer";
import type { PastGames } from "./past";
import { Session } from "./session";

/** In milliseconds. */
const pause = {
  /** Before the computer thinks: a slow phone needs all its cores to show the player's move. */
  thought: 100,
  /** The least before the computer moves. */
  move: 450,
  /** Between its mill and its capture. */
  capture: 1100,
  /** How long its move is left to the tab that the player is using. */
  otherTab: 4000,
};

const key = "game";

/** The game in progress: a session that is saved, followed across tabs, and answered by the computer. */
export class Game {
  readonly #area: Area;
  readonly #past: PastGames;
  readonly #computer = new Computer();
  readonly #session = signal<Session | null>(null);
  /** Whether a save, or a press of Play, waits for Go. */
  readonly #waiting = { save: signal(false), start: signal(false) };
  readonly #hint = signal<Advice | "thinking" | null>(null);
  readonly #notice = signal<MessageId | null>(null);
  readonly #saving = signal(true);
  readonly #justRestarted = signal(false);
  /** Covers all work for the view on show, so that no late answer lands on another. */
  #work = new AbortController();

  /** Takes up the saved game, if there is one, as soon as Go has arrived. */
  constructor(area: Area, past: PastGames) {
    this.#area = area;
    this.#past = past;
    this.#waiting.save.value = area.read(key) !== null;
    void goReady.then(() => {
      this.#load(pause.move);
      this.#waiting.save.value = false;
      area.watch(key, () => this.saving && this.#load(pause.otherTab));
    });
  }

  /** It is null until there is a game and Go has arrived. */
  get session(): Session | null {
    return this.#session.value;
  }

  /** Whether there is a game, or will be once Go has arrived. */
  get exists(): boolean {
    return this.session !== null || this.#waiting.save.value || this.#waiting.start.value;
  }

  get hint(): Advice | "thinking" | null {
    return this.#hint.value;
  }

  /** Something that the player should know, shown until the next move. */
  get notice(): MessageId | null {
    return this.#notice.value;
  }

  /** False while the browser refuses to store the game. */
  get saving(): boolean {
    return this.#saving.value;
  }

  /** Whether Restart has just replaced an unfinished game. */
  get justRestarted(): boolean {
    return this.#justRestarted.value;
  }

  async start({ variant, flying, opponent, side }: Choices): Promise<void> {
    this.#waiting.start.value = true;
    await goReady;
    const rules = go("rules.choose", { variant, flying });
    this.#replace(go("session.start", { save: this.#save, rules, opponent, side }));
  }

  /** Starts a game like the one in progress, against someone else. */
  challenge(opponent: Opponent): void {
    if (!this.session) return;
    const { save, rules, side } = this.session.view;
    this.#replace(go("session.start", { save, rules, opponent, side }));
  }

  /** Plays on from a move of another game, with the player to move. */
  resume(game: GameAt, opponent: Opponent): void {
    this.#replace(go("session.resume", { save: this.#save, game, opponent }));
  }

  restart(): void {
    if (!this.session) return;
    const { save, canUndo, end } = this.session.view;
    const replacesGame = this.justRestarted || (canUndo && !end);
    this.#replace(go("session.restart", save));
    this.#justRestarted.value = replacesGame;
  }

  /** Brings back the game that was last replaced. */
  restore(): void {
    this.#replace(go("session.restore", this.#save));
  }

  play(move: Move): void {
    if (this.session?.play(move)) this.#past.keepIfOver(this.#commit(this.session));
  }

  act(verb: "undo" | "redo" | "resign"): void {
    const before = this.session?.view;
    if (!before || this.session.act(verb).refusal) return;
    const after = this.#commit(this.session);
    if (verb === "undo") this.#past.withdrawConcession(before);
    if (verb === "resign") this.#past.keepIfOver(after);
  }

  /** Two people here agree at once. The computer considers it; a move or a hint withdraws the offer. */
  async offerDraw(): Promise<void> {
    const { session } = this;
    if (!session) return;
    const offered = session.view;
    if (offered.you) {
      this.#hint.value = null;
      session.refuse("");
      this.#notice.value = "draw.considering";
      const answer = await this.#computer
        .acceptsDraw(offered, other(offered.you), this.#work.signal)
        .catch((error) => (isAbort(error) ? "withdrawn" : "failed"));
      if (this.notice === "draw.considering") this.#notice.value = null;
      if (session.view !== offered || answer === "withdrawn") return;
      if (answer !== true) {
        this.#notice.value = answer === "failed" ? "draw.failed" : "draw.declined";
        return;
      }
    }
    for (const color of colors) session.act("offerDraw", undefined, color);
    this.#past.keepIfOver(this.#commit(session));
  }

  askForHint(): void {
    const { session } = this;
    if (!session?.yourTurn) return;
    session.refuse("");
    if (this.hint) return;
    this.#hint.value = "thinking";
    this.#run(async (signal) => {
      this.#hint.value = await this.#computer.think("computer.hint", session.view, signal);
    });
  }

  get #save(): string {
    return this.session?.view.save ?? "";
  }

  #load(delay: number): void {
    const save = this.#area.read(key);
    const opened = save === null || save === this.#save ? null : go("session.open", save);
    if (opened?.view) {
      this.#follow(this.#show(opened.view), delay);
    } else if (opened) {
      if (this.#area.setAside(key) && this.session) this.#store(this.session.view);
      this.#notice.value = opened.newer ? "notice.newer" : "notice.damaged";
    }
  }

  #replace(view: View): void {
    this.#commit(this.#show(view));
  }

  #show(view: View): Session {
    const session = this.session ?? new Session(view);
    session.show(view);
    this.#session.value = session;
    return session;
  }

  /** Stores what the player has done, and goes on from it. */
  #commit(session: Session): View {
    this.#notice.value = null;
    this.#store(session.view);
    this.#follow(session, pause.move);
    return session.view;
  }

  #store({ save }: View): void {
    const saved = this.#area.write(key, save);
    if (this.saving && !saved) this.#notice.value = "notice.unsaved";
    this.#saving.value = saved;
  }

  /** Drops all work for the view before, and asks for the computer's move if it is due. */
  #follow(session: Session, delay: number): void {
    const { view } = session;
    this.#work.abort();
    this.#work = new AbortController();
    batch(() => {
      this.#hint.value = null;
      this.#justRestarted.value = false;
    });
    this.#computer.prepare(view);
    if (view.prompt === "wait" && view.seats[view.scene.turn].kind === "computer") {
      this.#run((signal) => this.#answer(session, delay, signal));
    }
  }

  async #answer(session: Session, delay: number, signal: AbortSignal): Promise<void> {
    const asked = session.view;
    const [{ move, searched }] = await Promise.all([
      sleep(pause.thought, signal).then(() => this.#computer.think("computer.move", asked, signal)),
      sleep(delay, signal),
    ]);
    signal.throwIfAborted();
    if (searched) this.#notice.value = "notice.searched";
    const { view, mill } = session.act("play", move, asked.scene.turn);
    this.#past.keepIfOver(view);
    this.#store(view);
    if (!mill) return;
    await sleep(pause.capture, signal);
    session.show(view);
  }

  #run(task: (signal: AbortSignal) => Promise<void>): void {
    task(this.#work.signal).catch((error) => isAbort(error) || reportError(error));
  }
}
