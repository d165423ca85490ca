import { go } from "../go/core";
import type { Output } from "../go/instance";
import { fetchKnowledge } from "../go/knowledge";
import { isAbort, Thinker } from "../go/thinker";
import { ladder } from "../opponents";
import type { View } from "../protocol";

export const thinker = new Thinker();

/** Gets ready for a game, so that the computer's first move is as quick as the rest. */
export function prepare(view: View): void {
  void thinker.warm();
  // Perfect needs the data only if its tables fail, and so never waits for it.
  if (aboveHard(view) || view.settings.opponent === "perfect") void fetchKnowledge();
}

/** Asks for a move. Where no worker will run, a brief search on this thread keeps the game going. */
export async function think<Name extends "computer.move" | "computer.hint">(
  name: Name,
  view: View,
  signal: AbortSignal,
): Promise<Output<Name>> {
  const input = { save: view.save, seed: Math.floor(Math.random() * 2 ** 32), hurried: false };
  const needsKnowledge = name === "computer.hint" || aboveHard(view);
  try {
    return await thinker.ask(name, input, signal, { needsKnowledge });
  } catch (error) {
    if (isAbort(error)) throw error;
    console.warn(error);
    return go(name, { ...input, hurried: true });
  }
}

/** Games up to Hard download Master's data only if the player asks for a hint. */
function aboveHard({ settings: { opponent } }: View): boolean {
  const stronger: string[] = ladder.slice(ladder.indexOf("hard") + 1);
  return stronger.includes(opponent);
}
