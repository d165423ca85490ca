import { computed, effect, signal, untracked } from "@preact/signals";
import { uniqueName } from "../browser/names";
import { goReady } from "../go/game";
import type { ServerClock } from "../live/age";
import { Connection, pingMillis, type Told } from "../live/connection";
import { type Game, maxSecrets, type Reason } from "../live/protocol";
import type { StorageArea } from "../storage/area";
import type { Library } from "../storage/library";
import { type LibraryGame, mayChange } from "../storage/library-game";
import { type Act, Outbox } from "../storage/outbox";
import { Seats } from "../storage/seats";
import type { Settings } from "../storage/settings";
import { entryOf, lostEntry, seatlessEntry } from "./listing";
import { notifyOfNews } from "./notices";
import { type Report, Reports, reportOf } from "./reports";

/** How many of the latest games that the player's list lacks are asked about. */
const mostPeeked = 100;

/** What shows the open game. */
export interface Viewer {
  id: string;
  updated(report: Report): void;
  /** The server has answered the request to open the game. */
  opened(reason: Reason): void;
  greeted(news: Told): void;
  answered(act: Act, reason: Reason): void;
}

const feeds = new WeakMap<Library, Feed>();

/** The page's one feed. It connects when it is first asked for. */
export function feedOf(app: { local: StorageArea; library: Library; settings: Settings }): Feed {
  const { local, library, settings } = app;
  const start = () => {
    notifyOfNews(library, settings);
    return new Feed(local, library);
  };
  const feed = feeds.get(library) ?? untracked(start);
  feeds.set(library, feed);
  return feed;
}

/** Follows the player on the live server, on every screen: it keeps the library current, and sends their acts. */
export class Feed {
  readonly seats: Seats;
  readonly outbox: Outbox;
  readonly reports: Reports;
  readonly connection: Connection;
  readonly #library: Library;
  /** The games that were asked about since the list came, or null until it has. */
  readonly #peeked = signal<Set<string> | null>(null);
  #viewer: Viewer | undefined;

  constructor(area: StorageArea, library: Library) {
    this.#library = library;
    this.seats = new Seats(area);
    this.outbox = new Outbox(area);
    this.reports = new Reports(area);
    this.connection = new Connection({
      opened: () => this.#introduce(),
      woke: () => this.#open(),
      urgent: () => this.#viewer !== undefined || untracked(() => this.outbox.acts.length > 0),
      told: (news, clock) => this.#hear(news, clock),
    });
    if (this.seats.secret || this.seats.unmerged.length > 0) this.seats.ensure();
    void library.load();

    computed(() => this.seats.secret).subscribe(() => this.#introduce());
    effect(() => {
      const [games, peeked] = [library.games ?? [], this.#peeked.value];
      untracked(() => this.#reconcile(games, peeked));
    });
    // What is still there after a while was refused as too fast, or left by a tab that has closed.
    effect(() => {
      if (this.outbox.acts.length === 0) return undefined;
      const timer = setInterval(() => this.#sendActs(), pingMillis);
      return () => clearInterval(timer);
    });
    for (const type of ["visibilitychange", "pagehide"])
      addEventListener(type, () => this.reports.save());
  }

  /** Opens a game in place of any other, until the result is called. */
  open(viewer: Viewer): () => void {
    this.#viewer = viewer;
    this.connection.retry();
    this.#open();
    return () => {
      if (this.#viewer !== viewer) return;
      this.#viewer = undefined;
      this.connection.send({ type: "close" });
    };
  }

  /** Stores an act, and sends it as soon as it can be. */
  post(act: Pick<Act, "game" | "verb"> & Partial<Act>): void {
    this.outbox.add({ id: uniqueName(), from: "", to: "", take: "", left: 0, ...act });
    this.#sendActs();
    // Playing on, unlike any news from the server, brings a deleted game back.
    if (act.verb !== "play") return;
    void this.#library.update(act.game, (kept) =>
      kept?.deleted ? { ...kept, deleted: undefined } : undefined,
    );
  }

  /** Gives this device's seats to another's secret, and takes that for its own. It answers "", or why not. */
  async adopt(secret: string, unwanted?: AbortSignal): Promise<Reason> {
    const own = this.seats.secret;
    if (own && own !== secret) {
      const merge = { type: "merge" as const, secret, secrets: [own] };
      const { reason } = await this.connection.ask(merge, unwanted);
      if (reason) return reason;
    }
    this.seats.adopt(secret);
    return "";
  }

  /** Tells a socket who the player is. Requests are answered in order, so each can rest on the last. */
  #introduce(): void {
    const { secret, unmerged, asOf } = this.seats;
    this.reports.outdate();
    this.#peeked.value = secret ? null : new Set();
    for (let i = 0; secret && i < unmerged.length; i += maxSecrets) {
      const secrets = unmerged.slice(i, i + maxSecrets);
      this.connection.send({ type: "merge", secret, secrets }, ({ reason }) => {
        if (!reason) this.seats.merged(secret, secrets);
      });
    }
    this.#open();
    const since = unmerged.length > 0 ? 0 : asOf;
    if (secret) {
      this.connection.send({ type: "follow", secret, since }, (told, clock) => {
        if (secret === this.seats.secret) void this.#takeList(secret, told, clock);
      });
    }
    this.#sendActs();
  }

  async #takeList(secret: string, told: Told, clock: ServerClock): Promise<void> {
    const { games, asOf = 0, sent = 0 } = told;
    const stored = this.#take([...(games ?? [])].reverse(), sent, clock);
    this.#peeked.value = new Set();
    if (await stored) this.seats.followed(secret, asOf);
  }

  #open(): void {
    const viewer = this.#viewer;
    if (!viewer) return;
    const [game, secret] = [viewer.id, this.seats.secretOf(viewer.id)];
    this.connection.send({ type: "open", game, secret }, ({ reason = "" }) => {
      if (reason === "noGame") this.#lose(game);
      viewer.opened(reason);
    });
  }

  #hear(news: Told, clock: ServerClock): void {
    const { type, game, sent = 0 } = news;
    if (type === "greeted") this.#viewer?.greeted(news);
    if (!game || (type !== "update" && type !== "listed")) return;
    void this.#take([game], sent, clock);
    if (type === "update" && game.id === this.#viewer?.id)
      this.#viewer.updated(reportOf(game, sent, clock));
  }

  /** Reports whether the library has stored them all. */
  async #take(games: Game[], sent: number, clock: ServerClock): Promise<boolean> {
    const changed = games.filter((game) => this.reports.add(reportOf(game, sent, clock)));
    if (changed.length === 0) return true;
    this.reports.save();
    await goReady;
    const keep = (game: Game) => this.#library.update(game.id, (kept) => entryOf(game, kept));
    return (await Promise.all(changed.map(keep))).every(Boolean);
  }

  #lose(id: string): void {
    this.reports.lose(id);
    this.reports.save();
    void this.#library.update(id, lostEntry);
  }

  /** Acts on what the library has and the server does not know or has not said. */
  #reconcile(games: LibraryGame[], peeked: Set<string> | null): void {
    for (const { id, deleted, standing, seatless } of games) {
      if (deleted && standing === "invited" && !seatless) this.#withdraw(id);
    }
    for (const game of games.filter(mayChange).slice(0, mostPeeked)) {
      const { id, seatless } = game;
      if (!seatless && !this.seats.secretOf(id) && seatlessEntry(game).seatless)
        void this.#library.update(id, (kept) => kept && seatlessEntry(kept));
      // An import marks a game as seatless without asking the server.
      const unknown = !this.reports.isCurrent(id) || (seatless && this.reports.of(id)?.game.you);
      if (peeked && unknown && !peeked.has(id)) {
        peeked.add(id);
        this.#peek(id);
      }
    }
  }

  #peek(id: string): void {
    const question = { type: "peek", game: id, secret: this.seats.secretOf(id) } as const;
    this.connection.send(question, async ({ game, reason }) => {
      if (reason === "noGame" || reason === "malformed") this.#lose(id);
      await goReady;
      if (game) await this.#library.update(id, (kept) => entryOf(game, kept));
    });
  }

  #withdraw(game: string): void {
    if (this.outbox.of(game).length === 0) this.post({ game, verb: "cancel" });
    void this.#library.update(game, (kept) =>
      kept?.standing === "invited" ? lostEntry(kept) : undefined,
    );
  }

  #sendActs(): void {
    for (const act of this.outbox.due) {
      const { id, game, verb, at = 0 } = act;
      const secret = this.seats.secretOf(game);
      const question =
        verb === "cancel" ? { type: verb, id, game } : { type: "act" as const, ...act, verb };
      this.connection.send({ ...question, secret }, ({ reason = "" }) => {
        if (reason === "tooFast") return;
        if (reason) this.outbox.refused(act);
        else this.outbox.done(act, Math.max(at + 1, this.reports.of(game)?.game.seq ?? 0));
        if (game === this.#viewer?.id) this.#viewer.answered(act, reason);
        this.#sendActs();
      });
    }
  }
}
