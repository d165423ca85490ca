import { computed, type ReadonlySignal } from "@preact/signals";
import { opponentValues, type RulesChoice, sideValues, variantValues } from "../go/protocol";
import type { StorageArea } from "./area";
import { BufferedStore } from "./buffered";

/** The time controls on offer: the base time and the increment, in seconds. */
export const controls = ["", "60+2", "180+2", "300+3", "600+0", "600+5", "900+10", "1800+30"];

/** The draw limits on offer, the usual one first. 0 is none. */
export const drawLimits: readonly [number, ...number[]] = [50, 20, 40, 100, 0];

export const sets = ["wood", "stone", "plain"] as const;

/** Picks out the choices that are rules of the game. */
export function termsOf(choices: RulesChoice): RulesChoice {
  const { variant, flying, takeFromMills, repetition, drawLimit } = choices;
  return { variant, flying, takeFromMills, repetition, drawLimit };
}

/** The values that each choice may have, its default first. */
const allowedValues = (languages: string[]) => ({
  opponent: opponentValues,
  variant: variantValues,
  flying: [true, false],
  takeFromMills: [false, true],
  repetition: [false, true],
  drawLimit: drawLimits,
  side: sideValues,
  /** For games on this device. */
  clock: controls,
  /** Whether new games are played without Undo and Hint. */
  serious: [false, true],
  set: sets,
  /** Whether the board is seen from the other side. */
  turned: [false, true],
  coordinates: [false, true],
  /** Sound and vibration. */
  sound: [true, false],
  /** Whether a hidden page notifies the player of their turn, where the browser allows that too. */
  notify: [false, true],
  /** A language's tag, or "" to follow the browser. */
  language: ["", ...languages],
  /** Whether My games has said that the browser may clear it. */
  warned: [false, true],
});

type AllowedValues = ReturnType<typeof allowedValues>;
export type Choices = { [Name in keyof AllowedValues]: AllowedValues[Name][number] };

/** The player's remembered choices. They are read here, not in Go, because the start screen shows before Go arrives. */
export class Settings {
  readonly #store: BufferedStore<Record<string, unknown>>;
  readonly #chosen: ReadonlySignal<Choices>;

  constructor(area: StorageArea, languages: string[]) {
    this.#store = new BufferedStore(area, {
      key: "settings",
      version: 1,
      maxLength: 10_000,
      empty: {},
      valid: () => true,
    });
    this.#chosen = computed(() => {
      const given = this.#store.data;
      const entries = Object.entries<readonly unknown[]>(allowedValues(languages)).map(
        ([name, values]) => [name, values.includes(given[name]) ? given[name] : values[0]],
      );
      return Object.fromEntries(entries) as Choices;
    });
  }

  /** Each stored choice that is valid, and the default for the rest. */
  get chosen(): Choices {
    return this.#chosen.value;
  }

  choose(change: Partial<Choices>): void {
    this.#store.update(() => ({ ...this.chosen, ...change }));
  }
}
