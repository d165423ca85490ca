import { batch, signal } from "@preact/signals";
import { colors, other } from "../board/scene";
import { uniqueName } from "../browser/names";
import { sleep } from "../browser/pauses";
import { arrived, go, goLater, goReady } from "../go/game";
import type {
  Advice,
  Choice,
  Color,
  GameAt,
  HelpRuling,
  Listing,
  Move,
  Opponent,
  Rematch,
  View,
} from "../go/protocol";
import { isAbort } from "../go/thread";
import type { MessageId } from "../messages";
import { type Choices, termsOf } from "../storage/settings";
import { bookFor } from "./books";
import { Computer, type Delay } from "./computer";
import { Errands } from "./errands";
import { HeadStart } from "./head-start";
import type { SaveStore } from "./save-store";
import { Session } from "./session";
import { Stopwatch, type Time } from "./time";
import { absent, whoPlays } from "./top";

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

/** The game in progress: a session that is saved, followed across tabs, and answered by the computer. */
export class Game {
  readonly #keeper: SaveStore;
  readonly #computer = new Computer();
  readonly #session = signal<Session | null>(null);
  /** Whether a save, or a game that the player has asked for, waits for Go. */
  readonly #waiting = { save: signal(false), start: signal(false) };
  readonly #hint = signal<Advice | "thinking" | null>(null);
  readonly #notice = signal<MessageId | null>(null);
  readonly #justRestarted = signal(false);
  readonly #standIn = signal(false);
  readonly #delay = signal<Delay>(null);
  readonly #attended = signal(false);
  readonly #thinking = signal(false);
  readonly #stopwatch = new Stopwatch(
    () => (this.#timed && this.session?.view) || null,
    (millis) => this.#spend(millis),
  );
  /** Covers all work for the view on show, so that no late answer lands on another. */
  #work = new AbortController();

  readonly #errands = new Errands();
  #headStart: HeadStart | undefined;
  #opened = false;

  constructor(keeper: SaveStore) {
    this.#keeper = keeper;
  }

  /** Takes up the saved game, if there is one. A second call does nothing. */
  open(): void {
    if (this.#opened) return;
    this.#opened = true;
    const view = this.#keeper.readView();
    if (view) this.#follow(this.#show(view), pause.move);
    this.#waiting.save.value = !view && this.#keeper.read() !== null;
    void goReady.then(() => {
      this.#headStart = undefined;
      this.#load(pause.move);
      if (this.session) void this.#keeper.list(this.session.view);
      this.#waiting.save.value = false;
      this.#keeper.watch(() => this.#load(pause.otherTab));
      this.#errands.run();
    });
  }

  /** It is null until there is a game that can be shown. */
  get session(): Session | null {
    return this.#waiting.start.value && !arrived.value ? null : this.#session.value;
  }

  /** Whether something that the player has asked for waits for Go. */
  get stalled(): boolean {
    return this.#errands.waiting;
  }

  /** Does something that needs Go: at once, or else in its turn when Go has arrived. */
  withGo(errand: () => void): void {
    this.#errands.add(errand);
  }

  /** Whether there is a game, or will be once Go has arrived. */
  get exists(): boolean {
    return this.session !== null || this.#waiting.save.value || this.#waiting.start.value;
  }

  /** Whether there is an unfinished game for the bare address to lead to. */
  get resumable(): boolean {
    return this.exists && !this.session?.view.end && !this.#keeper.deleted;
  }

  /** Notes that My games has deleted a game, or brought it back. */
  setDeleted(id: string, deleted: boolean): void {
    if (id === this.session?.view.id) this.#keeper.deleted = deleted;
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
    return this.#keeper.saving;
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
    return arrived.value && this.#attended.value && deciding;
  }

  /** The clock runs only while the board is in view. */
  attend(inView: boolean): void {
    const spent = this.#spend();
    this.#attended.value = inView;
    if (spent && this.session) this.#store(this.session.view);
  }

  /** Fetches what lets such a game begin before Go has arrived. Only a device's first can. */
  async anticipate(choices: Choices) {
    const first = () => !arrived.peek() && !this.#session.peek() && this.#keeper.read() === null;
    const book = first() && (await Promise.race([bookFor(choices), goReady.then(() => undefined)]));
    return first() && book;
  }

  async start(choices: Choices): Promise<void> {
    const { opponent, side, clock, serious } = choices;
    this.#waiting.start.value = true;
    const book = !arrived.value && (await this.anticipate(choices));
    if (book) {
      this.#headStart = new HeadStart(book, uniqueName());
      this.#replace(this.#headStart.view);
      return;
    }
    await goReady;
    const rules = go("rules.choose", termsOf(choices));
    // The start screen may not yet have found out who is at the top of the ladder.
    this.#begin(opponent, await whoPlays(opponent, rules), { rules, side, clock, serious });
  }

  /** Starts a game like the one in progress, against anyone. */
  challenge(opponent: Opponent, replacesGame = false): void {
    if (!this.session) return;
    const { rules, side, rematch } = this.session.view;
    const begin = (against: Opponent) => {
      this.#begin(opponent, against, { rules, side, ...rematch });
      this.#justRestarted.value = replacesGame;
    };
    // Perfect may have had tables for an endgame alone, or have lost its connection to them.
    if (opponent === "perfect") void whoPlays(opponent, rules).then(begin);
    else begin(opponent);
  }

  /** Plays on from a move of another game. Without a colour, the player takes the side to move. */
  async practise(game: GameAt, opponent: Opponent, you: Color | null): Promise<void> {
    // Unbeatable goes on only with a game of its own.
    const plays =
      opponent === "perfect"
        ? await goLater("computer.covers", game)
        : opponent !== "unbeatable" || you !== null;
    this.#replace(
      go("shelf.practise", { ...this.#newGame(plays ? opponent : "master"), game, you }),
    );
    if (!plays) this.#notice.value = absent(opponent);
  }

  restart(): void {
    if (!this.session) return;
    const { opponent, canUndo, canRedo, end } = this.session.view;
    this.challenge(opponent, this.justRestarted || ((canUndo || canRedo) && !end));
  }

  /** Brings back the game that was last replaced. */
  restore(): void {
    this.#replace(go("shelf.restore", this.#save));
  }

  /** Goes on with a game from the library, as soon as Go has arrived. */
  async resume(game: Listing): Promise<void> {
    this.#waiting.start.value = true;
    await goReady;
    try {
      this.#replace(go("shelf.reopen", { save: this.#save, game }));
    } finally {
      this.#waiting.start.value = false;
    }
  }

  /** The ids of the games in the save, which has the last word on them. */
  get held(): string[] {
    return this.session ? go("shelf.list", this.#save).map(({ game }) => game.id) : [];
  }

  play(move: Move): void {
    const { session } = this;
    if (arrived.value || !session || session.view.prompt === "wait") {
      this.#spend();
      if (session?.play(move)) this.#commit(session);
      return;
    }
    const early = !this.stalled && this.#headStart?.attempt(move);
    if (!early) this.withGo(() => this.play(move));
    else if (!session.follow(early).refusal) this.#commit(session);
  }

  act(verb: "undo" | "redo" | "resign"): void {
    this.#spend();
    const { session } = this;
    const counted = session && !session.view.practice;
    if (!session || session.act(verb).refusal) return;
    this.#commit(session);
    if (counted && session.view.practice) this.#notice.value = "notice.stands";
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
    this.#spend();
    for (const color of colors) session.act("offerDraw", undefined, color);
    this.#commit(session);
  }

  askForHint(): void {
    const { session } = this;
    if (!session?.yourTurn || !session.view.canHint) return;
    session.refuse("");
    if (this.hint) return;
    this.#hint.value = "thinking";
    this.#run(async (signal) => {
      const [hint] = await Promise.all([
        this.#computer.hint(session.view, signal),
        this.#keeper.load(),
      ]);
      signal.throwIfAborted();
      const { refusal } = this.reportVerdicts(null);
      this.#hint.value = refusal ? null : hint;
      if (refusal) this.#notice.value = `withheld.${refusal}`;
    });
  }

  /** What Go would make of verdicts on a line, or with null of a hint. The library must be loaded. */
  ruleOnVerdicts(shown: GameAt | null): HelpRuling {
    return go("help.rule", { save: this.#save, shown, games: this.#keeper.unfinished });
  }

  /** Tells Go that such verdicts are to be shown, and keeps what it makes of that. */
  reportVerdicts(shown: GameAt | null): HelpRuling {
    const ruling = this.ruleOnVerdicts(shown);
    if (this.session && ruling.save !== this.#save) this.#store(this.session.remark(ruling.save));
    this.#keeper.markHelped(ruling.helped);
    return ruling;
  }

  /** Starts a game, and says so if Master must play for the opponent that was chosen. */
  #begin(chosen: Opponent, against: Opponent, terms: Rematch & Pick<View, "rules" | "side">): void {
    this.#replace(go("shelf.start", { ...this.#newGame(against), ...terms }));
    if (against !== chosen && against === "master") this.#notice.value = absent(chosen);
  }

  get #save(): string {
    return this.session?.view.save ?? "";
  }

  #load(delay: number): void {
    const save = this.#keeper.read();
    const opened = save === null || save === this.#save ? null : go("session.open", save);
    if (opened?.view) {
      this.#follow(this.#show(opened.view), delay);
    } else if (opened) {
      if (this.#keeper.setAside() && this.session) this.#store(this.session.view);
      this.#notice.value = opened.newer ? "notice.newer" : "notice.damaged";
    }
  }

  /** The start of every call that begins a game. */
  #newGame(opponent: Opponent) {
    return { save: this.#save, id: uniqueName(), opponent };
  }

  #replace(view: View): void {
    this.#standIn.value = false;
    this.#waiting.start.value = false;
    this.#commit(this.#show(view));
  }

  #show(view: View): Session {
    const session = this.#session.value ?? new Session(view);
    session.show(view);
    this.#session.value = session;
    return session;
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
    this.#store(session.view);
    this.#follow(session, pause.move);
  }

  #store(view: View): void {
    const wasSaving = this.saving;
    this.#keeper.store(view);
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
    const known = this.#headStart?.reply();
    const [{ move, shortfall }] = await Promise.all([
      known ? { move: known, shortfall: "" as const } : this.#think(asked, signal),
      sleep(delay, signal),
    ]);
    signal.throwIfAborted();
    if (shortfall) this.#notice.value = `notice.${shortfall}`;
    this.#standIn.value = shortfall === "searched" || shortfall === "unproved";
    if (this.standIn) session.remark(go("session.standIn", session.view.save));
    const early = this.#headStart?.attempt(move);
    const { view, mill } = early
      ? session.follow(early)
      : session.act("play", move, asked.scene.turn);
    this.#store(view);
    if (view.end) this.#computer.prepare(view);
    if (!mill) return;
    await sleep(pause.capture, signal);
    session.show(view);
  }

  async #think(view: View, signal: AbortSignal): Promise<Choice> {
    await sleep(pause.thought, signal);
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
