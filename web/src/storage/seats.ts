import { secretName } from "../browser/names";
import type { StorageArea } from "./area";
import { BufferedStore } from "./buffered";
import { type Format, Store } from "./store";

interface Kept {
  /** What the player last called themselves. */
  name: string;
  /** The device's, or "" until it needs one. */
  secret: string;
  /** Other secrets, whose seats the server has yet to give to the device's. Each has its first game, or "". */
  secrets: [game: string, secret: string][];
  /** How far the library has followed the server's list for `secret`, or 0. */
  asOf: number;
  /** Whether the player has been told that the browser may lose their seats. */
  warned?: true;
}

/** A rematch is named for the first game, and has its secrets. */
const firstOf = (game: string) => game.replace(/-.*/, "");

/** Whether a text is a whole secret of the page's making. The server would also take one that was cut short. */
export const isSecret = (text: string) => /^[0-9a-f]{32}$/.test(text);

/** The one secret that holds this device's seats in live games. It is in no export. */
export class Seats {
  readonly #store: BufferedStore<Kept>;
  /** The secret that this tab last gave out. */
  #used = "";

  constructor(area: StorageArea) {
    const format: Format<Kept> = {
      key: "seats",
      version: 2,
      maxLength: 1_001_000,
      empty: { name: "", secret: "", secrets: [], asOf: 0 },
      valid: ({ name, secret, secrets, asOf }) =>
        [name, secret].every((text) => typeof text === "string") &&
        secrets.every(([, other]) => typeof other === "string") &&
        typeof asOf === "number",
    };
    // Version 1 had a secret for each game. A tab of that page, if it is still open, takes this
    // version for damage and sets it aside.
    const setAside = new Store(area, { ...format, key: "seats.damaged" });
    const fromVersion1 = ({ name, secrets }: Kept): Kept => {
      const { secret, secrets: unmerged } = setAside.data;
      return { name, secret, secrets: [...unmerged, ...secrets], asOf: 0 };
    };
    this.#store = new BufferedStore(area, { ...format, upgrades: { 1: fromVersion1 } });
    // Two tabs can each find no secret, and store one. The tab that is overwritten has its own merged.
    area.watch("seats", () => {
      if (this.#used && this.#used !== this.secret) this.ensure();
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
    if (!warned) this.#store.update((kept) => ({ ...kept, warned: true }));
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

  /** Gives the device's secret, stored first, so that no reload can fall between having a seat and masterData it. */
  ensure(name?: string): string {
    this.#store.update((kept) => {
      const secret = kept.secret || this.#used || secretName();
      const stray: Kept["secrets"] = this.#used && this.#used !== secret ? [["", this.#used]] : [];
      this.#used = secret;
      return { ...kept, name: name ?? kept.name, secret, secrets: [...kept.secrets, ...stray] };
    });
    return this.secret;
  }

  /** Takes another device's secret, to which the server has given this one's seats. */
  adopt(secret: string): void {
    this.#used = secret;
    this.#store.update((kept) => ({ ...kept, secret, asOf: 0 }));
  }

  /** Forgets secrets whose seats the server has given to `secret`. */
  merged(secret: string, others: string[]): void {
    this.#store.update((kept) => {
      const secrets = kept.secrets.filter(([, other]) => !others.includes(other));
      // While the browser stores nothing new, the old ones are all that a reload has.
      const safe = kept.secret === secret && this.#store.stored.secret === secret;
      return safe ? { ...kept, secrets } : kept;
    });
  }

  followed(secret: string, asOf: number): void {
    this.#store.update((kept) => (kept.secret === secret ? { ...kept, asOf } : kept));
  }
}
