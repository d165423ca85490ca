import { signal } from "@preact/signals";

import { languages } from "./messages/languages";
import { opponentValues, type Settings, sideValues, variantValues } from "./protocol";
import { read, watch, write } from "./storage";

/** The player's remembered choices. They are read here, not in Go, because the start screen shows before Go arrives. */
export interface Choices extends Settings {
  coordinates: boolean;
  /** Sound and vibration. */
  sound: boolean;
  /** A language's tag, or "" to follow the browser. */
  language: string;
}

const key = "settings";
const version = 1;
const maxLength = 10_000;

/** The values that each choice may have, its default first. */
const allowed: { [Name in keyof Choices]: readonly [Choices[Name], ...Choices[Name][]] } = {
  opponent: opponentValues,
  variant: variantValues,
  flying: [true, false],
  side: sideValues,
  coordinates: [false, true],
  sound: [true, false],
  language: ["", ...languages.map(({ tag }) => tag)],
};

export const settings = signal(load());

watch(key, () => {
  settings.value = load();
});

export function choose(change: Partial<Choices>): void {
  settings.value = { ...settings.value, ...change };
  write(key, JSON.stringify({ version, ...settings.value }));
}

/** Keeps each stored choice that is valid, and takes the default for the rest. */
function load(): Choices {
  const stored = parse(read(key) ?? "");
  const entries = Object.entries(allowed).map(([name, values]: [string, readonly unknown[]]) => [
    name,
    values.includes(stored[name]) ? stored[name] : values[0],
  ]);
  return Object.fromEntries(entries) as Choices;
}

function parse(text: string): Record<string, unknown> {
  try {
    const stored: Record<string, unknown> | null =
      text.length > maxLength ? null : JSON.parse(text);
    return stored?.version === version ? stored : {};
  } catch {
    return {};
  }
}
