import { go } from "../go/core";
import type { Output } from "../go/instance";
import { knowledge } from "../go/knowledge";
import { isAbort, Thinker } from "../go/thinker";
import { ladder } from "../opponents";
import type { View } from "../protocol";

export const thinker = new Thinker();

/** Gets ready for a game, so that the computer's first move is as quick as the rest. */
export function prepare(view: View): void {
  void thinker.warm();
  if (needsKnowledge(view)) void knowledge();
}

/** Asks for a move. Where no worker will run, a brief search on this thread keeps the game going. */
export async function think<Name extends "computer.move" | "computer.hint">(
  name: Name,
  view: View,
  signal: AbortSignal,
): Promise<Output<Name>> {
  const input = { save: view.save, seed: Math.floor(Math.random() * 2 ** 32), hurried: false };
  const untaught = name === "computer.move" && !needsKnowledge(view);
  try {
    return await thinker.ask(name, input, signal, { untaught });
  } catch (error) {
    if (isAbort(error)) throw error;
    console.warn(error);
    return go(name, { ...input, hurried: true });
  }
}

/** Games up to Hard download Master's data only if the player asks for a hint. */
function needsKnowledge({ settings: { opponent } }: View): boolean {
  const stronger: string[] = [...ladder.slice(ladder.indexOf("hard") + 1), "perfect"];
  return stronger.includes(opponent);
}
