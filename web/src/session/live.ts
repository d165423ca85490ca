import { computed, signal } from "@preact/signals";
import { secretName, uniqueName } from "../browser/names";
import { arrived } from "../go/core";
import type { Color, LiveView, Move, Refusal, Scene, Verb } from "../go/protocol";
import { Connection, type Link, type Question, type Told } from "../live/connection";
import type { Game, Greeting, Reason } from "../live/protocol";
import type { Library } from "../storage/library";
import type { Seats } from "../storage/seats";
import { keepLive, loseLive, viewOf } from "./listing";
import { type Time, timeOf } from "./time";

/** How long a greeting stays, in milliseconds. */
const greetingMillis = 5000;

/** Something that the player has done, and the server has yet to answer. */
interface Act extends Move {
  id: string;
  verb: Verb;
  /** The milliseconds that the player had left, and when that was. */
  left: number;
  when: number;
  /** The state of the game that it answers. One that follows another of the player's has none yet. */
  at?: number;
}

/**
 * A game on the live server, as this device has it. A move shows at once, by Go's word, and
 * is taken back if the server refuses it.
 */
export class LiveGame {
  readonly id: string;
  readonly #seats: Seats;
  readonly #library: Library;
  readonly #connection: Connection;
  /** Times are the wall's, which unlike the page's own goes on while a phone sleeps. */
  readonly #told = signal<{ game: Game; when: number } | null>(null);
  /** When the connection was lost, or 0 while it holds. */
  readonly #lost = computed(() => (this.#open.value ? 0 : Date.now()));
  readonly #open = computed(() => this.link === "open");
  readonly #acts = signal<Act[]>([]);
  readonly #shut = signal<Reason>("");
  readonly #refusal = signal<Refusal | Reason>("");
  readonly #greeting = signal<{ from: Color; greeting: Greeting } | null>(null);
  readonly #tried = computed(() =>
    this.#acts.value.filter(({ id, verb }) => verb === "play" && id !== this.game?.acted),
  );
  readonly #shown = computed(() =>
    arrived.value ? this.#steady(this.#view(this.#tried.value)) : null,
  );
  #drawn: { of: string; scene: Scene } | undefined;

  constructor(id: string, seats: Seats, library: Library) {
    this.id = id;
    this.#seats = seats;
    this.#library = library;
    this.#connection = new Connection({
      opened: () => this.#connection.send({ type: "open", game: id, secret: seats.secretOf(id) }),
      told: (news) => this.#hear(news),
    });
  }

  get link(): Link {
    return this.#connection.link;
  }

  /** Why the game cannot be shown, if it cannot. */
  get shut(): Reason {
    return arrived.value && this.game && !this.shown ? "otherVersion" : this.#shut.value;
  }

  get game(): Game | null {
    return this.#told.value?.game ?? null;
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

  /** Without a connection the clocks stand, since nobody here can know whether they run. */
  get time(): Time | null {
    const [view, told, stopped] = [this.shown?.view, this.#told.value, this.#lost.value];
    if (!view?.clock || !told) return null;
    const since = this.#tried.value.at(-1)?.when ?? told.when + told.game.wait;
    const elapsed = () => Math.max(0, (stopped || Date.now()) - since);
    return timeOf(view.clock, view.ticking ? view.scene.turn : null, elapsed);
  }

  /** Takes the free seat, or with a pass the one that it is for. */
  async join(name: string | undefined, pass?: string): Promise<void> {
    // The secret is kept first, so that no reload can fall between having the seat and knowing it.
    const secret = this.#seats.secretOf(this.id) ?? secretName();
    this.#seats.keep(this.id, secret, name);
    await this.ask({ type: "join", secret, name, pass });
  }

  play(move: Move): void {
    if (this.link !== "open") return;
    const act = this.#actOf("play", move);
    const refusal = this.#view([...this.#tried.value, act])?.refusal;
    if (refusal) this.refuse(refusal);
    else this.#queue(act);
  }

  act(verb: Exclude<Verb, "play" | "undo" | "redo">): void {
    if (this.#acts.value.some((act) => act.verb === verb)) return;
    this.#queue(this.#actOf(verb, { from: "", to: "", take: "" }));
  }

  /** Makes a request that is no move, and reports whether it was carried out. */
  async ask(question: Question): Promise<boolean> {
    this.refuse("");
    const { reason } = await this.#connection.ask(question);
    if (reason) this.refuse(reason);
    return !reason;
  }

  /** Shows a refusal, or with "" takes it away. */
  refuse(refusal: Refusal | Reason): void {
    this.#refusal.value = refusal;
  }

  close(): void {
    this.#connection.close();
  }

  #view(tried: Act[]): LiveView | null {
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

  #actOf(verb: Verb, move: Move): Act {
    const left = this.game?.you ? (this.time?.left(this.game.you) ?? 0) : 0;
    const at = this.#acts.value.length === 0 || verb === "accept" ? this.game?.seq : undefined;
    return { ...move, id: uniqueName(), verb, left, when: Date.now(), at };
  }

  #queue(act: Act): void {
    this.#acts.value = [...this.#acts.value, act];
    if (this.#acts.value.length === 1) void this.#send(act);
  }

  /** The server takes an act only from a player who has seen their last one, so they go one by one. */
  async #send({ when: _, at = this.game?.seq, ...act }: Act): Promise<void> {
    const done = await this.ask({ type: "act", at, ...act });
    this.#acts.value = done ? this.#acts.value.slice(1) : [];
    const [next] = this.#acts.value;
    if (next) await this.#send(next);
  }

  #hear({ type, id, reason = "", game, from, greeting }: Told): void {
    if (type === "answer" && id === "open") {
      this.#shut.value = reason;
      if (reason === "noGame") loseLive(this.#library, this.id);
    } else if (type === "update" && game) {
      if (game.seq !== this.game?.seq || game.you !== this.game.you) {
        this.refuse("");
        void keepLive(this.#library, game);
      }
      if (game.stage !== this.game?.stage) this.#greeting.value = null;
      this.#told.value = { game, when: Date.now() };
    } else if (type === "greeted" && from && greeting) {
      const said = { from, greeting };
      this.#greeting.value = said;
      setTimeout(() => {
        if (this.greeting === said) this.#greeting.value = null;
      }, greetingMillis);
    }
  }
}
