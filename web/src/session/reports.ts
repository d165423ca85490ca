/** The server's latest word on each live game. That on the unfinished ones outlasts the page. */
import { Moment, type ServerClock } from "../live/age";
import type { Game } from "../live/protocol";
import type { StorageArea } from "../storage/area";
import { mostSnapshots, type Snapshot, snapshotStore } from "../storage/snapshots";

/** A game as the server told it. Both times are in milliseconds, and err on the long side. */
export interface Report {
  game: Game;
  /** Since it was sent. */
  age: () => number;
  /** Since the server would last have told of a change. */
  silence: () => number;
}

export function reportOf(game: Game, sent: number, clock: ServerClock): Report {
  return { game, age: () => clock.age(sent), silence: () => clock.silence };
}

export class Reports {
  readonly #store: ReturnType<typeof snapshotStore>;
  /** The latest last. Null is for a game that the server no longer has. */
  readonly #told = new Map<string, Report | null>();
  /** The games that this connection has told of. */
  readonly #current = new Set<string>();

  constructor(area: StorageArea) {
    this.#store = snapshotStore(area);
  }

  /** The last that this device heard of a game. */
  of(id: string): Report | undefined {
    if (this.#told.has(id)) return this.#told.get(id) ?? undefined;
    const snapshot = this.#store.data.games.find(({ game }) => game.id === id);
    return snapshot && restored(snapshot);
  }

  isCurrent(id: string): boolean {
    return this.#current.has(id);
  }

  /** Lets any report replace what there is. A server that was restored from a backup has gone back. */
  outdate(): void {
    this.#current.clear();
  }

  /** Takes a report unless it has a later one, and says whether the game has changed by it. */
  add(report: Report): boolean {
    const { id, seq, you } = report.game;
    const known = this.isCurrent(id) ? this.#told.get(id)?.game : undefined;
    if (known && known.seq > seq) return false;
    this.#set(id, report);
    return known?.seq !== seq || known.you !== you;
  }

  lose(id: string): void {
    this.#set(id, null);
  }

  save(): void {
    if (this.#told.size === 0) return;
    const told = [...this.#told.values()].reverse().flatMap((it) => (it && snapshotOf(it)) ?? []);
    this.#store.update(({ games }) => {
      // Another tab may have heard more lately.
      const later = games.filter(({ game: { id, seq } }) => {
        const own = this.#told.get(id);
        return own === undefined || (own && seq > own.game.seq && !this.isCurrent(id));
      });
      const rest = told.filter(({ game }) => !later.some((it) => it.game.id === game.id));
      return { games: [...rest, ...later].slice(0, mostSnapshots) };
    });
  }

  #set(id: string, report: Report | null): void {
    this.#told.delete(id);
    this.#told.set(id, report);
    this.#current.add(id);
  }
}

function snapshotOf({ game, age, silence }: Report): Snapshot | undefined {
  if (!game.you || (game.stage !== "playing" && game.stage !== "invited")) return undefined;
  const lasting = { ...game, code: "", codeFor: 0, claimIn: null };
  return { game: lasting, sent: Date.now() - age(), heard: Date.now() - silence() };
}

function restored({ game, sent, heard }: Snapshot): Report {
  const [read, now] = [new Moment(), Date.now()];
  // If the wall clock was set back meanwhile, any amount of time may have passed.
  const since = (then: number) => () =>
    now < heard ? Number.POSITIVE_INFINITY : Math.round(now - then + read.elapsed);
  return { game, age: since(sent), silence: since(heard) };
}
