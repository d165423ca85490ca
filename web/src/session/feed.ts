import { computed, effect, signal, untracked } from "@preact/signals";
import type { Clock } from "../browser/clock";
import { uniqueName } from "../browser/names";
import { goReady } from "../go/game";
import { Connection, type Network, pingMillis, type ServerMessage } from "../live/connection";
import { type Game, maxSecrets, type Reason } from "../live/protocol";
import type { ServerClock } from "../live/server-clock";
import type { StorageArea } from "../storage/area";
import type { Library } from "../storage/library";
import { type LibraryGame, mayChange } from "../storage/library-game";
import { type Act, Outbox } from "../storage/outbox";
import { Seats } from "../storage/seats";
import type { Settings } from "../storage/settings";
import { withLocalNames } from "./aliases";
import { Calls } from "./calls";
import { entryOf, lostEntry, seatlessEntry } from "./live-entry";
import { startNotifications } from "./live-notifications";
import { isLetDown, Pool } from "./pool";
import { type Report, Reports, reportOf } from "./reports";
import { RoomVisit } from "./room-visit";

/** The library may have games that the player's list lacks. The server is asked about this many of the latest. */
const mostPeeked = 100;

/** Whoever shows the open game. */
interface GameListener {
  id: string;
  /** The server has answered the request to open the game. */
  onOpen(reason: Reason): void;
  onUpdate(report: Report): void;
  onGreeting(message: ServerMessage): void;
  onAnswer(act: Act, reason: Reason): void;
}

/** The parts of the app that a feed uses. */
type FeedOwner = Network & { local: StorageArea; library: Library; settings: Settings };

const feeds = new WeakMap<FeedOwner, Feed>();
const feedsMade = signal(0);

/** The page's one feed. It connects when it is first asked for. */
export function feedOf(app: FeedOwner): Feed {
  const known = feeds.get(app);
  if (known) return known;
  const feed = untracked(() => new Feed(app));
  feeds.set(app, feed);
  feedsMade.value = feedsMade.peek() + 1;
  return feed;
}

/** The page's feed, once anything has asked for it. */
export function feedIfAny(app: FeedOwner): Feed | undefined {
  void feedsMade.value;
  return feeds.get(app);
}

/** Follows the player's games on the live server, from every screen. It keeps the library current, and sends their acts. */
export class Feed {
  readonly seats: Seats;
  readonly outbox: Outbox;
  readonly reports: Reports;
  readonly connection: Connection;
  readonly pool: Pool;
  readonly calls = new Calls();
  readonly #library: Library;
  readonly #clock: Clock;
  readonly #visit = signal<RoomVisit | null>(null);
  /** The games that were asked about since the player's list came, or null until it has. */
  readonly #peeked = signal<Set<string> | null>(null);
  #listener: GameListener | undefined;

  constructor(app: FeedOwner) {
    const { local, library, settings, clock } = app;
    startNotifications(library, settings);
    this.#library = library;
    this.#clock = clock;
    this.seats = new Seats(local);
    this.outbox = new Outbox(local);
    this.reports = new Reports(local, clock);
    this.connection = new Connection(app, {
      onOpen: () => this.#identify(),
      onWake: () => this.#sendOpen(),
      onMessage: (message, clock) => this.#receive(message, clock),
      isUrgent: () => untracked(() => this.#isUrgent()),
    });
    this.pool = new Pool(this.connection, this.seats);
    if (this.seats.secret || this.seats.unmerged.length > 0) this.seats.ensureSecret();
    void library.load();

    computed(() => this.seats.secret).subscribe(() => this.#identify());
    effect(() => {
      const [games, peeked] = [library.games ?? [], this.#peeked.value];
      untracked(() => this.#reconcile(games, peeked));
    });
    // An act that stays in the outbox was refused as too fast, or left by a tab that has closed.
    effect(() =>
      this.outbox.acts.length > 0 ? clock.every(pingMillis, () => this.#sendActs()) : undefined,
    );
    for (const type of ["visibilitychange", "pagehide"])
      addEventListener(type, () => this.reports.save());
  }

  /** Opens a game in place of any other, until the result is called. */
  open(listener: GameListener): () => void {
    this.#listener = listener;
    this.connection.retry();
    this.#sendOpen();
    return () => {
      if (this.#listener !== listener) return;
      this.#listener = undefined;
      this.connection.send({ type: "close" });
    };
  }

  /** The room that the page has entered last. */
  get visit(): RoomVisit | null {
    return this.#visit.value;
  }

  /** Enters a room in place of any other. */
  enter(id: string, pass?: string): RoomVisit {
    const before = this.#visit.peek();
    if (before?.id === id && (!pass || pass === before.pass)) return before;
    before?.end();
    const { connection, seats } = this;
    const visit = new RoomVisit(id, pass, { connection, seats, clock: this.#clock });
    this.#visit.value = visit;
    connection.retry();
    // A screen that shows the room is about to say so.
    queueMicrotask(() => visit.isShown || visit.resume());
    return visit;
  }

  /** Stores an act, and sends it as soon as it can be. */
  post(act: Pick<Act, "game" | "verb"> & Partial<Act>): void {
    this.outbox.add({ id: uniqueName(), from: "", to: "", take: "", left: 0, ...act });
    this.#sendActs();
    // The player's own move brings a deleted game back. News from the server does not.
    if (act.verb !== "play") return;
    void this.#library.update(act.game, (entry) =>
      entry?.deleted ? { ...entry, deleted: undefined } : undefined,
    );
  }

  /** Gives this device's seats to another device's secret, and uses that from now on. It returns "", or why not. */
  async adopt(secret: string, signal?: AbortSignal): Promise<Reason> {
    const own = this.seats.secret;
    if (own && own !== secret) {
      const merge = { type: "merge" as const, secret, secrets: [own] };
      const { reason } = await this.connection.ask(merge, signal);
      if (reason) return reason;
    }
    this.seats.adopt(secret);
    return "";
  }

  #isUrgent(): boolean {
    const waits = this.pool.seeking || this.visit?.isShown;
    return Boolean(waits || this.#listener || this.outbox.acts.length > 0);
  }

  /** Tells a socket who the player is. The server answers in order, so no request need wait for the one before. */
  #identify(): void {
    const { secret, unmerged, asOf } = this.seats;
    this.reports.markAllStale();
    this.#peeked.value = secret ? null : new Set();
    for (let i = 0; secret && i < unmerged.length; i += maxSecrets) {
      const secrets = unmerged.slice(i, i + maxSecrets);
      this.connection.send({ type: "merge", secret, secrets }, ({ reason }) => {
        if (!reason) this.seats.forgetMerged(secret, secrets);
      });
    }
    this.#sendOpen();
    const since = unmerged.length > 0 ? 0 : asOf;
    if (secret) {
      this.connection.send({ type: "follow", secret, since }, (list, clock) => {
        if (secret === this.seats.secret) void this.#storeList(secret, list, clock);
      });
    }
    this.#sendActs();
    untracked(() => {
      this.pool.resume();
      this.visit?.resume();
    });
  }

  async #storeList(secret: string, list: ServerMessage, clock: ServerClock): Promise<void> {
    const { games, asOf = 0, sent = 0 } = list;
    const stored = this.#store((games ?? []).map(withLocalNames).reverse(), sent, clock);
    this.#peeked.value = new Set();
    if (await stored) this.seats.setAsOf(secret, asOf);
  }

  #sendOpen(): void {
    const listener = this.#listener;
    if (!listener) return;
    const [game, secret] = [listener.id, this.seats.secretOf(listener.id)];
    this.connection.send({ type: "open", game, secret }, ({ reason = "" }) => {
      if (reason === "noGame") this.#markLost(game);
      listener.onOpen(reason);
    });
  }

  #receive(message: ServerMessage, clock: ServerClock): void {
    const { type, sent = 0 } = message;
    const game = message.game && withLocalNames(message.game);
    this.pool.receive(message);
    this.visit?.receive(message);
    // A player who has a game with a stranger already is led back to it.
    if (type === "paired" && message.found) this.calls.renew(message.found);
    if (type === "greeted") this.#listener?.onGreeting(message);
    if (!game || (type !== "update" && type !== "listed")) return;
    if (this.reports.of(game.id)?.game?.stage === "playing" && isLetDown(game))
      this.pool.seek(game.id);
    void this.#store([game], sent, clock);
    if (type === "update" && game.id === this.#listener?.id)
      this.#listener.onUpdate(reportOf(game, sent, clock));
  }

  /** Puts games that the server has sent into the reports and the library, and returns whether all were stored. */
  async #store(games: Game[], sent: number, clock: ServerClock): Promise<boolean> {
    const changed = games.filter((game) => this.reports.add(reportOf(game, sent, clock)));
    if (changed.length === 0) return true;
    for (const game of changed) this.calls.update(game);
    this.reports.save();
    return (await Promise.all(changed.map((game) => this.#updateEntry(game)))).every(Boolean);
  }

  async #updateEntry(game: Game): Promise<boolean> {
    await goReady;
    return this.#library.update(game.id, (entry) => entryOf(game, entry));
  }

  #markLost(id: string): void {
    this.reports.markLost(id);
    this.calls.forget(id);
    void this.#library.update(id, lostEntry);
  }

  /** Withdraws the invitations that were deleted, and asks about the games that the server has not mentioned. */
  #reconcile(games: LibraryGame[], peeked: Set<string> | null): void {
    for (const { id, deleted, standing, seatless } of games) {
      if (deleted && standing === "invited" && !seatless) this.#withdraw(id);
    }
    for (const game of games.filter(mayChange).slice(0, mostPeeked)) {
      const { id, seatless } = game;
      if (!seatless && !this.seats.secretOf(id) && seatlessEntry(game).seatless)
        void this.#library.update(id, (entry) => entry && seatlessEntry(entry));
      // An import marks a game as seatless without asking the server.
      const unknown = !this.reports.isCurrent(id) || (seatless && this.reports.of(id)?.game.you);
      if (peeked && unknown && !peeked.has(id)) {
        peeked.add(id);
        this.#peek(id);
      }
    }
  }

  #peek(id: string): void {
    const secret = this.seats.secretOf(id);
    this.connection.send({ type: "peek", game: id, secret }, ({ game, reason }) => {
      if (reason === "noGame" || reason === "malformed") this.#markLost(id);
      if (game) void this.#updateEntry(withLocalNames(game));
    });
  }

  #withdraw(game: string): void {
    if (this.outbox.of(game).length === 0) this.post({ game, verb: "cancel" });
    void this.#library.update(game, (entry) =>
      entry?.standing === "invited" ? lostEntry(entry) : undefined,
    );
  }

  #sendActs(): void {
    for (const act of this.outbox.due) {
      const { id, game, verb, at = 0 } = act;
      const secret = this.seats.secretOf(game);
      const request =
        verb === "cancel" ? { type: verb, id, game } : { type: "act" as const, ...act, verb };
      this.connection.send({ ...request, secret }, ({ reason = "" }) => {
        if (reason === "tooFast") return;
        if (reason) this.outbox.refused(act);
        else this.outbox.done(act, Math.max(at + 1, this.reports.of(game)?.game.seq ?? 0));
        if (game === this.#listener?.id) this.#listener.onAnswer(act, reason);
        this.#sendActs();
      });
    }
  }
}
