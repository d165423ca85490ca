import { go } from "../go/core";
import { GoError, type Output } from "../go/instance";
import { isAbort, Thinker } from "../go/thinker";

export const thinker = new Thinker();

/** Asks for a move. Where no worker will run, a brief search on this thread keeps the game going. */
export async function think<Name extends "computer.move" | "computer.hint">(
  name: Name,
  save: string,
  signal: AbortSignal,
): Promise<Output<Name>> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  try {
    return await thinker.ask(name, { save, seed, hurried: false }, signal);
  } catch (error) {
    if (error instanceof GoError || isAbort(error)) throw error;
    console.warn(error);
    return go(name, { save, seed, hurried: true });
  }
}
