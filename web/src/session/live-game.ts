import { computed, signal } from "@preact/signals";
import type { Clock } from "../browser/clock";
import { arrived } from "../go/game";
import type { Color, LiveView, Move, Refusal, Scene, TimedMove, Verb } from "../go/protocol";
import { type ClientMessage, type ConnectionState, pingMillis } from "../live/connection";
import type { Game, Greeting, Reason } from "../live/protocol";
import type { Act } from "../storage/outbox";
import type { Feed } from "./feed";
import { viewOf } from "./live-entry";
import { liveTime } from "./live-time";
import type { Report } from "./reports";
import type { Time } from "./time";

/** How long a greeting is shown. */
const greetingMillis = 5000;
/** After this much silence from the server, the answer to a ping is late. */
const lateMillis = pingMillis + 1000;
/** How often the page checks for that, and redraws the clocks while it lasts. */
const tickMillis = 250;

/**
 * The feed's open game, as the board shows it. A move that Go allows is shown at once, and is taken
 * back if the server refuses it.
 */
export class LiveGame {
  readonly id: string;
  readonly #feed: Feed;
  readonly #closed = new AbortController();
  readonly #report = signal<Report | null>(null);
  /** Whether the report came over the present connection. */
  readonly #isCurrent = signal(false);
  /** The ticks for which the server has been out of touch, or 0. */
  readonly #silentTicks = signal(0);
  readonly #openRefusal = signal<Reason>("");
  readonly #refusal = signal<Refusal | Reason>("");
  readonly #greeting = signal<{ from: Color; greeting: Greeting } | null>(null);
  /** The player's moves that the server's game does not have yet. */
  readonly #pending = computed(() => {
    const acts = this.#feed.outbox.of(this.id);
    const done = acts.findIndex(({ id }) => id === this.game?.acted);
    return acts.slice(done + 1).filter(({ verb }) => verb === "play");
  });
  /** The game without those moves. */
  readonly #confirmed = computed(() => (arrived.value ? this.#view([]) : null));
  readonly #shown = computed(() => {
    const confirmed = this.#confirmed.value;
    const shown = confirmed && this.unsent ? this.#view(this.#pending.value) : confirmed;
    return shown && this.#reuseScene(shown);
  });
  #lastScene: { key: string; scene: Scene } | undefined;
  #onCancelled: ((done: boolean) => void) | undefined;

  constructor(id: string, feed: Feed, clock: Clock) {
    this.id = id;
    this.#feed = feed;
    let cancelHiding = () => {};
    const leave = feed.open({
      id,
      onOpen: (reason) => {
        this.#openRefusal.value = reason === "malformed" ? "noGame" : reason;
      },
      onUpdate: (report) => this.#update(report),
      onGreeting: ({ from, greeting }) => {
        if (!from || !greeting) return;
        this.#greeting.value = { from, greeting };
        cancelHiding();
        cancelHiding = clock.after(greetingMillis, () => this.#hideGreeting());
      },
      onAnswer: ({ verb }, reason) => {
        if (reason) this.refuse(reason);
        if (verb === "cancel") this.#onCancelled?.(!reason);
      },
    });
    const unsubscribe = computed(() => feed.connection.state).subscribe((state) => {
      if (state === "open" || state === "connecting") return;
      this.#isCurrent.value = false;
      this.#report.value ??= feed.reports.of(id) ?? null;
    });
    const stopTicking = clock.every(tickMillis, () => {
      const silent = this.game?.state.clock && this.#isOutOfTouch();
      this.#silentTicks.value = silent ? this.#silentTicks.value + 1 : 0;
    });
    this.#closed.signal.onabort = () => {
      leave();
      unsubscribe();
      stopTicking();
    };
  }

  /** A new connection counts as open only once it has brought this game. */
  get connection(): ConnectionState {
    const { state } = this.#feed.connection;
    if (state !== "open" || this.#isCurrent.value) return state;
    return this.game ? "paused" : "connecting";
  }

  /** Why the game cannot be shown, if it cannot. */
  get unavailable(): Reason {
    return arrived.value && this.game && !this.shown ? "otherVersion" : this.#openRefusal.value;
  }

  /** Without a connection, it is the last that this device received. */
  get game(): Game | null {
    return this.#report.value?.game ?? null;
  }

  /** The game with the player's pending moves. It is null until the game and Go have arrived. */
  get shown(): LiveView | null {
    return this.#shown.value;
  }

  /** Whether a move of the player's has yet to reach the server. */
  get unsent(): boolean {
    return this.#pending.value.length > 0;
  }

  /** Why the last thing that the player tried was not done, until the game changes. */
  get refusal(): Refusal | Reason {
    return this.#refusal.value;
  }

  get greeting() {
    return this.#greeting.value;
  }

  get time(): Time | null {
    const [report, confirmed, shown] = [this.#report.value, this.#confirmed.value, this.shown];
    // Reading the signal has the clocks redrawn at each tick.
    void this.#silentTicks.value;
    if (!report || !confirmed || !shown) return null;
    return liveTime(report, confirmed.view, shown.view, this.#isOutOfTouch());
  }

  /** Takes the free seat, or with a pass the one that it is for. */
  join(name: string | undefined, pass?: string): Promise<void> {
    return this.ask({ type: "join", secret: this.#feed.seats.ensureSecret(name), name, pass });
  }

  play(move: Move): void {
    if (this.connection !== "open") return;
    const you = this.game?.you;
    const act = { ...move, left: (you && this.time?.left(you)) || 0 };
    const refusal = this.#view([...this.#pending.value, act])?.refusal;
    if (refusal) this.refuse(refusal);
    else this.#post({ ...act, verb: "play" });
  }

  act(verb: Exclude<Verb, "play" | "undo" | "redo"> | "cancel"): void {
    if (!this.#feed.outbox.of(this.id).some((act) => act.verb === verb)) this.#post({ verb });
  }

  /** Withdraws the invitation, and reports whether that was done. */
  cancel(): Promise<boolean> {
    this.refuse("");
    this.act("cancel");
    return new Promise((resolve) => {
      this.#onCancelled = resolve;
    });
  }

  /** A greeting is sent only once, since the server would show a repeated one twice. */
  greet(greeting: Greeting): void {
    this.refuse("");
    this.#feed.connection.send({ type: "greet", greeting }, ({ reason }) => {
      if (reason) this.refuse(reason);
    });
  }

  /** Makes a request that is not an act. It is repeated until it is answered or the game is closed. */
  async ask(request: ClientMessage): Promise<void> {
    this.refuse("");
    const { reason } = await this.#feed.connection.ask(request, this.#closed.signal);
    if (reason) this.refuse(reason);
  }

  /** Shows a refusal, or with "" takes it away. */
  refuse(refusal: Refusal | Reason): void {
    this.#refusal.value = refusal;
  }

  close(): void {
    this.#closed.abort();
  }

  #isOutOfTouch(): boolean {
    return this.connection !== "open" || (this.#report.value?.silence() ?? 0) > lateMillis;
  }

  #view(pending: TimedMove[]): LiveView | null {
    return this.game && viewOf(this.game, pending);
  }

  /** The board drops the selected stone whenever it is given a new scene, so an unchanged scene is reused. */
  #reuseScene(shown: LiveView): LiveView {
    const { game, view } = shown;
    const key = [game.link, game.step, view.prompt].join();
    if (this.#lastScene?.key !== key) this.#lastScene = { key, scene: view.scene };
    return { ...shown, view: { ...view, scene: this.#lastScene.scene } };
  }

  #post(act: Pick<Act, "verb"> & Partial<Act>): void {
    const first = this.#feed.outbox.of(this.id).length === 0;
    const at = first || act.verb === "accept" ? this.game?.seq : undefined;
    this.refuse("");
    this.#feed.post({ ...act, game: this.id, at });
  }

  #update(report: Report): void {
    const { seq, you, stage, claimIn } = report.game;
    if (seq !== this.game?.seq || you !== this.game.you) this.refuse("");
    // The opponent's coming and going changes no `seq`.
    if (this.refusal === "tooSoon" && claimIn !== this.game?.claimIn) this.refuse("");
    if (stage !== this.game?.stage) this.#hideGreeting();
    this.#report.value = report;
    this.#isCurrent.value = true;
  }

  #hideGreeting(): void {
    this.#greeting.value = null;
  }
}
