import { secretName } from "../browser/names";
import type { StorageArea } from "./area";
import { BufferedStore } from "./buffered";
import { type Format, Store } from "./store";

interface StoredSeats {
  /** What the player last called themselves. */
  name: string;
  /** The device's own secret, or "" until it needs one. */
  secret: string;
  /** Older secrets that the server has yet to merge into `secret`. Each is paired with its game, or with "". */
  secrets: [game: string, secret: string][];
  /** The `asOf` of the last list of games that the library has stored for `secret`, or 0. */
  asOf: number;
  /** Whether the player has been told that the browser may lose their seats. */
  warned?: true;
}

/** A rematch has the id of the first game with a suffix, and the same secrets. */
const firstOf = (game: string) => game.replace(/-.*/, "");

/** Whether a text is a whole secret as the page makes them. The server would also take one that was cut short. */
export const isSecret = (text: string) => /^[0-9a-f]{32}$/.test(text);

/** The one secret that holds this device's seats in live games. It is in no export. */
export class Seats {
  readonly #store: BufferedStore<StoredSeats>;
  /** The secret that this tab last used. */
  #used = "";

  constructor(area: StorageArea) {
    const format: Format<StoredSeats> = {
      key: "seats",
      version: 2,
      maxLength: 1_001_000,
      empty: { name: "", secret: "", secrets: [], asOf: 0 },
      valid: ({ name, secret, secrets, asOf }) =>
        [name, secret].every((text) => typeof text === "string") &&
        secrets.every(([, other]) => typeof other === "string") &&
        typeof asOf === "number",
    };
    // Version 1 had a secret for each game. A tab that still runs that release cannot read version 2,
    // and moves it to "seats.damaged", from where it is recovered here.
    const setAside = new Store(area, { ...format, key: "seats.damaged" });
    const fromVersion1 = ({ name, secrets }: StoredSeats): StoredSeats => {
      const { secret, secrets: unmerged } = setAside.data;
      return { name, secret, secrets: [...unmerged, ...secrets], asOf: 0 };
    };
    this.#store = new BufferedStore(area, { ...format, upgrades: { 1: fromVersion1 } });
    // Two tabs can each find no secret, and store one. The one that is overwritten must be merged.
    area.watch("seats", () => {
      if (this.#used && this.#used !== this.secret) this.ensureSecret();
    });
  }

  get name(): string {
    return this.#store.data.name;
  }

  /** It is "" on a device that has never had a seat. */
  get secret(): string {
    return this.#store.data.secret;
  }

  get unmerged(): string[] {
    return this.#store.data.secrets.map(([, secret]) => secret);
  }

  get asOf(): number {
    return this.#store.data.asOf;
  }

  /** Reports whether the player has yet to be warned, and notes that they now are. */
  warn(): boolean {
    const { warned } = this.#store.data;
    if (!warned) this.#store.update((seats) => ({ ...seats, warned: true }));
    return !warned;
  }

  /** The secret to play a game with. */
  secretOf(game: string): string | undefined {
    const { secret, secrets } = this.#store.data;
    return secrets.find(([id]) => id === firstOf(game))?.[1] ?? (secret || undefined);
  }

  /** Whether a reload would lose the seat in a game. */
  isUnsaved(game: string): boolean {
    const { secret, secrets } = this.#store.stored;
    return secret !== this.secret && !secrets.some(([id]) => id === firstOf(game));
  }

  /** Returns the device's secret. It is stored before its first use, so that a reload cannot lose a seat. */
  ensureSecret(name?: string): string {
    this.#store.update((seats) => {
      const secret = seats.secret || this.#used || secretName();
      const secrets = [...seats.secrets];
      if (this.#used && this.#used !== secret) secrets.push(["", this.#used]);
      this.#used = secret;
      return { ...seats, name: name ?? seats.name, secret, secrets };
    });
    return this.secret;
  }

  /** Takes another device's secret, to which the server has given this one's seats. */
  adopt(secret: string): void {
    this.#used = secret;
    this.#store.update((seats) => ({ ...seats, secret, asOf: 0 }));
  }

  /** Forgets secrets whose seats the server has given to `secret`. */
  forgetMerged(secret: string, others: string[]): void {
    this.#store.update((seats) => {
      const secrets = seats.secrets.filter(([, other]) => !others.includes(other));
      // If the browser has not stored the new secret, a reload would have only the old ones.
      const safe = seats.secret === secret && this.#store.stored.secret === secret;
      return safe ? { ...seats, secrets } : seats;
    });
  }

  setAsOf(secret: string, asOf: number): void {
    this.#store.update((seats) => (seats.secret === secret ? { ...seats, asOf } : seats));
  }
}
