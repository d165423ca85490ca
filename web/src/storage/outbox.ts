import type { Move } from "../go/protocol";
import { type Verb, verbValues } from "../live/protocol";
import type { StorageArea } from "./area";
import { BufferedStore } from "./buffered";

/** Something that the player has done in a live game, and the server has yet to answer. */
export interface Act extends Move {
  id: string;
  game: string;
  /** "cancel" withdraws an invitation. */
  verb: Verb | "cancel";
  /** The milliseconds that the player had left. */
  left: number;
  /** The `seq` of the game that the player saw. An act that waits behind another gets it when that is done. */
  at?: number;
}

const isAct = ({ id, game, verb, from, to, take, left, at = 0 }: Act) =>
  [id, game, from, to, take].every((text) => typeof text === "string") &&
  [...verbValues, "cancel"].includes(verb) &&
  [left, at].every(Number.isInteger);

/** The acts that have had no answer, oldest first. They are stored, and sent again after a reload. */
export class Outbox {
  readonly #store: BufferedStore<{ acts: Act[] }>;

  constructor(area: StorageArea) {
    this.#store = new BufferedStore<{ acts: Act[] }>(area, {
      key: "outbox",
      version: 1,
      maxLength: 200_000,
      empty: { acts: [] },
      valid: ({ acts }) => acts.every(isAct),
    });
  }

  get acts(): Act[] {
    return this.#store.data.acts;
  }

  /** The first act of each game. The server refuses an act until the player has seen the result of their last. */
  get due(): Act[] {
    return this.acts.filter((act) => act === this.of(act.game)[0]);
  }

  of(game: string): Act[] {
    return this.acts.filter((act) => act.game === game);
  }

  add(act: Act): void {
    this.#store.update(({ acts }) => ({ acts: [...acts, act] }));
  }

  /** Removes an act that was carried out. The next act of its game gets `seq` as its `at`. */
  done({ id, game }: Act, seq: number): void {
    this.#store.update(({ acts }) => {
      const rest = acts.filter((act) => act.id !== id);
      const next = rest.find((act) => act.game === game);
      return { acts: rest.map((act) => (act === next ? { ...act, at: act.at ?? seq } : act)) };
    });
  }

  /** Removes an act that was refused, and those that built on it, unless another tab has had its answer. */
  refused({ id, game }: Act): void {
    this.#store.update(({ acts }) => ({
      acts: acts.some((act) => act.id === id) ? acts.filter((act) => act.game !== game) : acts,
    }));
  }
}
