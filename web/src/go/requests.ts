/** What the page and a worker say to each other, once the worker has been sent its program. */
import { type CallName, GoError, type Input, type Instance } from "./instance";
import type { Problem } from "./protocol";

export interface Request {
  name: CallName;
  input: Input<CallName>;
}

export type Reply = { output: unknown } | { refused: string; cause: Problem };

export async function answer(go: Instance, { name, input }: Request): Promise<Reply> {
  try {
    return { output: await go.later(name, input) };
  } catch (error) {
    if (error instanceof GoError) return { refused: error.message, cause: error.cause };
    throw error;
  }
}
