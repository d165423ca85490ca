import type { Clock } from "../browser/clock";
import type { Game } from "../live/protocol";
import { Moment, type ServerClock } from "../live/server-clock";
import type { StorageArea } from "../storage/area";
import { mostSnapshots, type Snapshot, snapshotsFormat } from "../storage/snapshots";
import { Store } from "../storage/store";

/** A game as the server sent it. Both times are upper bounds, in milliseconds. */
export interface Report {
  game: Game;
  /** The time since it was sent. */
  age: () => number;
  /** The time since the server's last message. Until then the game is known not to have changed. */
  silence: () => number;
}

export function reportOf(game: Game, sent: number, clock: ServerClock): Report {
  return { game, age: () => clock.age(sent), silence: () => clock.silence };
}

/** The latest report of each live game. Those of unfinished games are stored, for a page that starts offline. */
export class Reports {
  readonly #clock: Clock;
  readonly #store: Store<{ games: Snapshot[] }>;
  /** What this page has received, oldest first. Null is for a game that the server no longer has. */
  readonly #received = new Map<string, Report | null>();
  /** The games that have been reported on the present connection. */
  readonly #current = new Set<string>();

  constructor(area: StorageArea, clock: Clock) {
    this.#clock = clock;
    this.#store = new Store(area, snapshotsFormat);
  }

  of(id: string): Report | undefined {
    if (this.#received.has(id)) return this.#received.get(id) ?? undefined;
    const snapshot = this.#store.data.games.find(({ game }) => game.id === id);
    return snapshot && restored(snapshot, new Moment(this.#clock));
  }

  isCurrent(id: string): boolean {
    return this.#current.has(id);
  }

  /** Lets any report replace the known ones, since a server that was restored from a backup has older games. */
  markAllStale(): void {
    this.#current.clear();
  }

  /** Adds a report unless a later one is known, and returns whether it changes the game. */
  add(report: Report): boolean {
    const { id, seq, you } = report.game;
    const known = this.isCurrent(id) ? this.#received.get(id)?.game : undefined;
    if (known && known.seq > seq) return false;
    this.#set(id, report);
    return known?.seq !== seq || known.you !== you;
  }

  markLost(id: string): void {
    this.#set(id, null);
    this.save();
  }

  save(): void {
    if (this.#received.size === 0) return;
    const ours = [...this.#received.values()].flatMap((it) => (it && snapshotOf(it)) ?? []);
    this.#store.update(({ games }) => {
      // Another tab may have stored later reports.
      const later = games.filter(({ game: { id, seq } }) => {
        const own = this.#received.get(id);
        return own === undefined || (own && seq > own.game.seq && !this.isCurrent(id));
      });
      const rest = ours.filter(({ game }) => !later.some((it) => it.game.id === game.id));
      return { games: [...rest.reverse(), ...later].slice(0, mostSnapshots) };
    });
  }

  #set(id: string, report: Report | null): void {
    this.#received.delete(id);
    this.#received.set(id, report);
    this.#current.add(id);
  }
}

function snapshotOf({ game, age, silence }: Report): Snapshot | undefined {
  if (!game.you || (game.stage !== "playing" && game.stage !== "invited")) return undefined;
  const lasting = { ...game, code: "", codeFor: 0, claimIn: null };
  return { game: lasting, sent: Date.now() - age(), heard: Date.now() - silence() };
}

function restored({ game, sent, heard }: Snapshot, read: Moment): Report {
  const now = Date.now();
  // If the wall clock was set back meanwhile, any amount of time may have passed.
  const since = (then: number) => () =>
    now < heard ? Number.POSITIVE_INFINITY : Math.round(now - then + read.elapsed);
  return { game, age: since(sent), silence: since(heard) };
}
