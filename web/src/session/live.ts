import { computed, signal } from "@preact/signals";
import { arrived } from "../go/game";
import type { Color, LiveView, Move, Refusal, Scene, TimedMove, Verb } from "../go/protocol";
import { type Link, pingMillis, type Question, type Told } from "../live/connection";
import type { Game, Greeting, Reason } from "../live/protocol";
import type { Act } from "../storage/outbox";
import type { Feed } from "./feed";
import { viewOf } from "./listing";
import { liveTime } from "./live-time";
import type { Report } from "./reports";
import type { Time } from "./time";

/** How long a greeting stays, in milliseconds. */
const greetingMillis = 5000;

/** In milliseconds: the silence after which a ping's answer is late, and how often that is looked for. */
const [lateMillis, tickMillis] = [pingMillis + 1000, 250];

/**
 * The open game of the feed, as the board shows it. A move shows at once, by Go's word, and
 * is taken back if the server refuses it.
 */
export class LiveGame {
  readonly id: string;
  readonly #feed: Feed;
  readonly #closed = new AbortController();
  readonly #report = signal<Report | null>(null);
  /** Whether the present connection has answered for this game. */
  readonly #current = signal(false);
  /** It counts on while the server's silence makes both clocks run, and is otherwise 0. */
  readonly #unsure = signal(0);
  readonly #shut = signal<Reason>("");
  readonly #refusal = signal<Refusal | Reason>("");
  readonly #greeting = signal<{ from: Color; greeting: Greeting } | null>(null);
  readonly #tried = computed(() => {
    const acts = this.#feed.outbox.of(this.id);
    const done = acts.findIndex(({ id }) => id === this.game?.acted);
    return acts.slice(done + 1).filter(({ verb }) => verb === "play");
  });
  readonly #told = computed(() => (arrived.value ? this.#view([]) : null));
  readonly #shown = computed(() =>
    this.#steady(
      this.#told.value && this.unsent ? this.#view(this.#tried.value) : this.#told.value,
    ),
  );
  #drawn: { of: string; scene: Scene } | undefined;
  #cancelled: ((done: boolean) => void) | undefined;

  constructor(id: string, feed: Feed) {
    this.id = id;
    this.#feed = feed;
    const leave = feed.open({
      id,
      updated: (report) => this.#update(report),
      opened: (reason) => {
        this.#shut.value = reason;
      },
      greeted: (news) => this.#greet(news),
      answered: ({ verb }, reason) => {
        if (reason) this.refuse(reason);
        if (verb === "cancel") this.#cancelled?.(!reason);
      },
    });
    const unsubscribe = computed(() => feed.connection.link).subscribe((link) => {
      if (link === "open" || link === "connecting") return;
      this.#current.value = false;
      this.#report.value ??= feed.reports.of(id) ?? null;
    });
    const ticker = setInterval(() => {
      this.#unsure.value = this.game?.state.clock && this.#isUnsure() ? this.#unsure.value + 1 : 0;
    }, tickMillis);
    this.#closed.signal.onabort = () => {
      leave();
      unsubscribe();
      clearInterval(ticker);
    };
  }

  /** A new connection is open only once it has told of this game. */
  get link(): Link {
    const { link } = this.#feed.connection;
    if (link !== "open" || this.#current.value) return link;
    return this.game ? "paused" : "connecting";
  }

  /** Why the game cannot be shown, if it cannot. */
  get shut(): Reason {
    return arrived.value && this.game && !this.shown ? "otherVersion" : this.#shut.value;
  }

  /** Without a connection, it is the last that this device heard. */
  get game(): Game | null {
    return this.#report.value?.game ?? null;
  }

  /** It is null until the game and Go have arrived. */
  get shown(): LiveView | null {
    return this.#shown.value;
  }

  /** Whether a move of the player's has yet to reach the server. */
  get unsent(): boolean {
    return this.#tried.value.length > 0;
  }

  /** Why the last thing that the player tried was not done, until the game changes. */
  get refusal(): Refusal | Reason {
    return this.#refusal.value;
  }

  get greeting() {
    return this.#greeting.value;
  }

  get time(): Time | null {
    const [report, told, shown] = [this.#report.value, this.#told.value, this.shown];
    // Whoever draws the clocks does so again at each tick.
    void this.#unsure.value;
    return report && told && shown && liveTime(report, told.view, shown.view, this.#isUnsure());
  }

  /** Takes the free seat, or with a pass the one that it is for. */
  async join(name: string | undefined, pass?: string): Promise<void> {
    await this.ask({ type: "join", secret: this.#feed.seats.ensure(name), name, pass });
  }

  play(move: Move): void {
    if (this.link !== "open") return;
    const act = { ...move, left: this.#left() };
    const refusal = this.#view([...this.#tried.value, act])?.refusal;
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
    return new Promise((settle) => {
      this.#cancelled = settle;
    });
  }

  /** Makes a request that is no move, and reports whether it was carried out. */
  async ask(question: Question): Promise<boolean> {
    this.refuse("");
    const { connection } = this.#feed;
    const { reason } = await (question.type === "greet"
      ? new Promise<Told>((settle) => connection.send(question, settle))
      : connection.ask(question, this.#closed.signal));
    if (reason) this.refuse(reason);
    return !reason;
  }

  /** Shows a refusal, or with "" takes it away. */
  refuse(refusal: Refusal | Reason): void {
    this.#refusal.value = refusal;
  }

  close(): void {
    this.#closed.abort();
  }

  #isUnsure(): boolean {
    return this.link !== "open" || (this.#report.value?.silence() ?? 0) > lateMillis;
  }

  #view(tried: TimedMove[]): LiveView | null {
    return this.game && viewOf(this.game, tried);
  }

  /** A board lets go of its stone at each new scene, and most news leaves the scene as it was. */
  #steady(shown: LiveView | null): LiveView | null {
    if (!shown) return null;
    const { game, view } = shown;
    const of = [game.link, game.step, view.prompt].join();
    if (this.#drawn?.of !== of) this.#drawn = { of, scene: view.scene };
    return { ...shown, view: { ...view, scene: this.#drawn.scene } };
  }

  #left(): number {
    return this.game?.you ? (this.time?.left(this.game.you) ?? 0) : 0;
  }

  #post(act: Pick<Act, "verb"> & Partial<Act>): void {
    const first = this.#feed.outbox.of(this.id).length === 0;
    const at = first || act.verb === "accept" ? this.game?.seq : undefined;
    this.refuse("");
    this.#feed.post({ ...act, game: this.id, at });
  }

  #update(report: Report): void {
    const { seq, you, stage } = report.game;
    if (seq !== this.game?.seq || you !== this.game.you) this.refuse("");
    if (stage !== this.game?.stage) this.#greeting.value = null;
    this.#report.value = report;
    this.#current.value = true;
  }

  #greet({ from, greeting }: Told): void {
    if (!from || !greeting) return;
    const said = { from, greeting };
    this.#greeting.value = said;
    setTimeout(() => {
      if (this.greeting === said) this.#greeting.value = null;
    }, greetingMillis);
  }
}
