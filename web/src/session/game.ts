import { batch, signal } from "@preact/signals";
import { colors, other } from "../board/scene";
import type { Clock } from "../browser/clock";
import { go, goLater } from "../go/game";
import type {
  Advice,
  Choice,
  Color,
  GameAt,
  HelpRuling,
  Listing,
  Move,
  Opponent,
  View,
} from "../go/protocol";
import { isAbort } from "../go/thread";
import type { MessageId } from "../messages";
import type { Choices } from "../storage/settings";
import type { Computer, Delay } from "./computer";
import type { SaveStore } from "./save-store";
import { SavedGame } from "./saved-game";
import type { Session } from "./session";
import { Stopwatch, type Time } from "./time";
import { whoPlays, whyMasterPlays } from "./top";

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

interface Parts {
  store: SaveStore;
  computer: Computer;
  clock: Clock;
  goReady: Promise<unknown>;
}

/** The game in progress: what the player can do in it, the computer's answers, and the time that both take. */
export class Game {
  readonly #store: SaveStore;
  readonly #computer: Computer;
  readonly #clock: Clock;
  readonly #saved: SavedGame;
  readonly #stopwatch: Stopwatch;
  readonly #hint = signal<Advice | "thinking" | null>(null);
  readonly #notice = signal<MessageId | null>(null);
  readonly #justRestarted = signal(false);
  readonly #standIn = signal(false);
  readonly #delay = signal<Delay>(null);
  readonly #visible = signal(false);
  readonly #thinking = signal(false);
  /** Covers all work for the view on show, so that no late answer lands on another. */
  #work = new AbortController();

  constructor({ store, computer, clock, goReady }: Parts) {
    this.#store = store;
    this.#computer = computer;
    this.#clock = clock;
    this.#saved = new SavedGame(store, goReady);
    this.#stopwatch = new Stopwatch(
      clock,
      () => (this.#timed && this.session?.view) || null,
      (millis) => this.#spend(millis),
    );
  }

  /** Takes up the saved game, if there is one. A second call does nothing. */
  open(): void {
    this.#saved.open({
      loaded: (session, fromOtherTab) =>
        this.#follow(session, fromOtherTab ? pause.otherTab : pause.move),
      unreadable: (why) => {
        this.#notice.value = `notice.${why}`;
      },
    });
  }

  /** It is null until there is a game that can be shown. */
  get session(): Session | null {
    return this.#saved.session;
  }

  /** Whether there is a game, or soon will be. */
  get exists(): boolean {
    return this.#saved.exists;
  }

  /** Whether something that the player has asked for has to wait for a download. */
  get stalled(): boolean {
    return this.#saved.stalled;
  }

  /** The view with its save, once all that the player has asked for is done. */
  async latestView(): Promise<View | undefined> {
    return (await this.#saved.ready())?.view;
  }

  /** Whether there is an unfinished game for the bare address to lead to. */
  get resumable(): boolean {
    return this.exists && !this.session?.view.end && !this.#store.deleted;
  }

  /** Notes that My games has deleted a game, or brought it back. */
  setDeleted(id: string, deleted: boolean): void {
    if (id === this.session?.view.id) this.#store.deleted = deleted;
  }

  /** The ids of the games in the save, which has the last word on them. */
  get savedIds(): string[] {
    return this.session ? go("recent.list", this.#saved.save).map(({ game }) => game.id) : [];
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
    return this.#store.saving;
  }

  /** Whether Restart has just replaced an unfinished game. */
  get justRestarted(): boolean {
    return this.#justRestarted.value;
  }

  /** Whether Master made the last move for Perfect or Unbeatable. */
  get standIn(): boolean {
    return this.#standIn.value;
  }

  get delay(): Delay {
    return this.#delay.value;
  }

  get time(): Time | null {
    const clock = this.session?.view.clock;
    return clock ? this.#stopwatch.read(clock) : null;
  }

  /** A computer is charged only for its thinking: for no download, and for none of the page's pauses. */
  get #timed(): boolean {
    const deciding = this.session?.yourTurn || (this.#thinking.value && !this.delay);
    return this.#saved.hasGo && this.#visible.value && deciding;
  }

  /** The players' time runs only while the board is in view. */
  setVisible(visible: boolean): void {
    const spent = this.#spend();
    this.#visible.value = visible;
    if (spent && this.session) this.#save(this.session.view);
  }

  /** Fetches whatever lets such a game start at once. */
  prepare(choices: Choices): void {
    void this.#saved.prepare(choices);
  }

  start(choices: Choices): Promise<void> {
    return this.#saved.expect(async () =>
      this.#begin(await this.#saved.start(choices), choices.opponent),
    );
  }

  /** Starts a game like the one in progress, against anyone. */
  async challenge(opponent: Opponent): Promise<void> {
    const session = await this.#saved.ready();
    if (session) await this.#rematch(session.view, opponent, false);
  }

  async restart(): Promise<void> {
    const view = (await this.#saved.ready())?.view;
    if (!view) return;
    const unfinished = (view.canUndo || view.canRedo) && !view.end;
    await this.#rematch(view, view.opponent, this.justRestarted || unfinished);
  }

  /** Plays on from a move of another game. Without a colour, the player takes the side to move. */
  async practise(game: GameAt, opponent: Opponent, you: Color | null): Promise<void> {
    // Unbeatable goes on only with a game of its own.
    const plays =
      opponent === "perfect"
        ? await goLater("computer.covers", game)
        : opponent !== "unbeatable" || you !== null;
    const newGame = this.#saved.newGame(plays ? opponent : "master");
    this.#begin(go("recent.practise", { ...newGame, game, you }), opponent);
  }

  /** Brings back the game that was last replaced. */
  async restore(): Promise<void> {
    await this.#saved.ready();
    this.#begin(go("recent.restore", this.#saved.save));
  }

  /** Goes on with a game from the library. */
  resume(game: Listing): Promise<void> {
    return this.#saved.expect(async () => {
      await this.#saved.ready();
      this.#begin(go("recent.reopen", { save: this.#saved.save, game }));
    });
  }

  async play(move: Move): Promise<void> {
    // A tap out of turn is refused at once, and must not wait to become a move.
    const outOfTurn = this.session?.view.prompt === "wait";
    const session = outOfTurn ? this.session : await this.#saved.ready(move);
    this.#spend();
    if (session?.play(move)) this.#commit(session);
  }

  async act(verb: "undo" | "redo" | "resign"): Promise<void> {
    const session = await this.#saved.ready();
    this.#spend();
    const counted = session && !session.view.practice;
    if (!session || session.act(verb).refusal) return;
    this.#commit(session);
    if (counted && session.view.practice) this.#notice.value = "notice.stands";
  }

  /** Two people here agree at once. The computer considers it; a move or a hint withdraws the offer. */
  async offerDraw(): Promise<void> {
    const session = await this.#saved.ready();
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
    this.#spend();
    for (const color of colors) session.act("offerDraw", undefined, color);
    this.#commit(session);
  }

  async askForHint(): Promise<void> {
    const session = await this.#saved.ready();
    if (!session?.yourTurn || !session.view.canHint) return;
    session.refuse("");
    if (this.hint) return;
    this.#hint.value = "thinking";
    this.#run(async (signal) => {
      const [hint] = await Promise.all([
        this.#computer.hint(session.view, signal),
        this.#store.loadLibrary(),
      ]);
      signal.throwIfAborted();
      const { refusal } = this.reportVerdicts(null);
      this.#hint.value = refusal ? null : hint;
      if (refusal) this.#notice.value = `withheld.${refusal}`;
    });
  }

  /** What Go would make of verdicts on a line, or with null of a hint. The library must be loaded. */
  ruleOnVerdicts(shown: GameAt | null): HelpRuling {
    return go("help.rule", { save: this.#saved.save, shown, games: this.#store.unfinished });
  }

  /** Tells Go that such verdicts are to be shown, and keeps what it makes of that. */
  reportVerdicts(shown: GameAt | null): HelpRuling {
    const ruling = this.ruleOnVerdicts(shown);
    if (this.session && ruling.save !== this.#saved.save)
      this.#save(this.session.replaceSave(ruling.save));
    this.#store.markHelped(ruling.helped);
    return ruling;
  }

  async #rematch(last: View, chosen: Opponent, replacesGame: boolean): Promise<void> {
    const { rules, side, rematch } = last;
    // Perfect may have had tables for an endgame alone, or have lost its connection to them.
    const against = chosen === "perfect" ? await whoPlays(chosen, rules) : chosen;
    const newGame = this.#saved.newGame(against);
    this.#begin(go("recent.start", { ...newGame, rules, side, ...rematch }), chosen);
    this.#justRestarted.value = replacesGame;
  }

  /** Puts another game on the board, and says so if Master must play for the opponent that was chosen. */
  #begin(view: View, chosen = view.opponent): void {
    this.#standIn.value = false;
    this.#commit(this.#saved.show(view));
    if (view.opponent === "master" && chosen !== "master")
      this.#notice.value = whyMasterPlays(chosen);
  }

  /** Charges the side to move, if its time is running, and reports whether it was. */
  #spend(millis = this.#stopwatch.elapsed): boolean {
    const { session } = this;
    if (!session || millis === 0) return false;
    session.spend(millis);
    if (session.view.end) this.#commit(session);
    return true;
  }

  /** Stores what the player has done, and goes on from it. */
  #commit(session: Session): void {
    this.#notice.value = null;
    this.#save(session.view);
    this.#follow(session, pause.move);
  }

  #save(view: View): void {
    const wasSaving = this.saving;
    this.#saved.store(view);
    if (wasSaving && !this.saving) this.#notice.value = "notice.unsaved";
  }

  /** Drops all work for the view before, and asks for the computer's move if it is due. */
  #follow(session: Session, delay: number): void {
    const { view } = session;
    this.#work.abort();
    this.#work = new AbortController();
    batch(() => {
      this.#hint.value = null;
      this.#delay.value = null;
      this.#thinking.value = false;
      this.#justRestarted.value = false;
    });
    this.#computer.prepare(view);
    if (view.prompt === "wait" && view.seats[view.scene.turn].kind === "computer") {
      this.#run((signal) => this.#answer(session, delay, signal));
    }
  }

  async #answer(session: Session, delay: number, signal: AbortSignal): Promise<void> {
    const asked = session.view;
    const [{ move, fallback }] = await Promise.all([
      this.#think(asked, signal),
      this.#clock.sleep(delay, signal),
    ]);
    signal.throwIfAborted();
    if (fallback) this.#notice.value = `notice.${fallback}`;
    this.#standIn.value = fallback === "searched" || fallback === "unproved";
    if (this.standIn) session.replaceSave(go("session.standIn", session.view.save));
    const { view, mill } = session.act("play", move, asked.scene.turn);
    this.#save(view);
    if (view.end) this.#computer.prepare(view);
    if (!mill) return;
    await this.#clock.sleep(pause.capture, signal);
    session.show(view);
  }

  async #think(view: View, signal: AbortSignal): Promise<Omit<Choice, "needs">> {
    const known = this.#saved.knownReply();
    if (known) return { move: known, fallback: "" };
    await this.#clock.sleep(pause.thought, signal);
    this.#thinking.value = true;
    const choice = await this.#computer.move(view, signal, (delay) => {
      this.#spend();
      this.#delay.value = delay;
    });
    signal.throwIfAborted();
    this.#spend();
    this.#thinking.value = false;
    return choice;
  }

  #run(task: (signal: AbortSignal) => Promise<void>): void {
    task(this.#work.signal).catch((error) => isAbort(error) || reportError(error));
  }
}
