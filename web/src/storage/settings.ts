import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Opponent,
  opponentValues,
  type RulesChoice,
  type Side,
  sideValues,
  variantValues,
} from "../go/protocol";
import type { StorageArea } from "./area";
import { Store } from "./store";

/** The time controls on offer: the base time and the increment, in seconds. */
export const controls = ["", "60+2", "180+2", "300+3", "600+0", "600+5", "900+10", "1800+30"];

/** The draw limits on offer, the usual one first. 0 is none. */
export const drawLimits = [50, 20, 40, 100, 0] as const;

export const sets = ["wood", "stone", "plain"] as const;

/** The rules among some choices. */
export function termsOf(choices: RulesChoice): RulesChoice {
  const { variant, flying, takeFromMills, repetition, drawLimit } = choices;
  return { variant, flying, takeFromMills, repetition, drawLimit };
}

export interface Choices extends RulesChoice {
  opponent: Opponent;
  side: Side;
  /** One of `controls`, for games on this device. */
  clock: string;
  /** Whether new games are played without Undo and Hint. */
  serious: boolean;
  set: (typeof sets)[number];
  /** Whether the board is seen from the other side. */
  turned: boolean;
  coordinates: boolean;
  /** Whether the analysis board tints its points. */
  tints: boolean;
  /** Sound and vibration. */
  sound: boolean;
  /** Whether a hidden page tells of the player's turn, where the browser allows that too. */
  notify: boolean;
  /** A language's tag, or "" to follow the browser. */
  language: string;
  /** Whether My games has said that the browser may clear it. */
  warned: boolean;
}

/** The player's remembered choices. They are read here, not in Go, because the start screen shows before Go arrives. */
export class Settings {
  readonly #store: Store<Record<string, unknown>>;
  /** Choices that storage refused. They hold until the page is closed. */
  readonly #unsaved = signal<Partial<Choices>>({});
  readonly #chosen: ReadonlySignal<Choices>;

  constructor(area: StorageArea, languages: string[]) {
    // The values that each choice may have, its default first.
    const allowed: { [Name in keyof Choices]: readonly Choices[Name][] } = {
      opponent: opponentValues,
      variant: variantValues,
      flying: [true, false],
      takeFromMills: [false, true],
      repetition: [false, true],
      drawLimit: drawLimits,
      side: sideValues,
      clock: controls,
      serious: [false, true],
      set: sets,
      turned: [false, true],
      coordinates: [false, true],
      tints: [true, false],
      sound: [true, false],
      notify: [false, true],
      language: ["", ...languages],
      warned: [false, true],
    };
    this.#store = new Store(area, {
      key: "settings",
      version: 1,
      maxLength: 10_000,
      empty: {},
      valid: () => true,
    });
    this.#chosen = computed(() => {
      const given: Record<string, unknown> = { ...this.#store.data, ...this.#unsaved.value };
      const entries = Object.entries(allowed).map(
        ([name, values]: [string, readonly unknown[]]) => [
          name,
          values.includes(given[name]) ? given[name] : values[0],
        ],
      );
      return Object.fromEntries(entries) as Choices;
    });
  }

  /** Each stored choice that is valid, and the default for the rest. */
  get chosen(): Choices {
    return this.#chosen.value;
  }

  choose(change: Partial<Choices>): void {
    const stored = this.#store.update(() => ({ ...this.chosen, ...change }));
    this.#unsaved.value = stored ? {} : { ...this.#unsaved.value, ...change };
  }
}
