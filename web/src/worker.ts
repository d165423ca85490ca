/** The thinking thread. Its first message is the compiled Go program, and every later one a call. */
import { type CallName, GoError, type Input, type Instance, instantiate } from "./go/instance";
import type { Cause } from "./protocol";

export interface Request {
  name: CallName;
  input: Input<CallName>;
  /** Master's data, sent once to each worker. */
  knowledge?: Uint8Array;
}

export type Reply = { output: unknown } | { refused: string; cause: Cause };

let started: Promise<Instance>;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("name" in data) answer(data).then((reply) => self.postMessage(reply), reportError);
  else started = instantiate(data);
};

async function answer({ name, input, knowledge }: Request): Promise<Reply> {
  const go = await started;
  // Damaged data is refused, and the engine plays on without it.
  if (knowledge) await go.later("computer.learn", knowledge).catch(console.warn);
  try {
    return { output: await go.later(name, input) };
  } catch (error) {
    if (error instanceof GoError) return { refused: error.message, cause: error.cause };
    throw error;
  }
}
