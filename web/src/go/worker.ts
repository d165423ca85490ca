/** The thinking thread. Its first message is the compiled Go program, and every later one a call. */
import { type CallName, GoError, type Input, type Instance, instantiate } from "./instance";
import type { Problem } from "./protocol";

export interface Request {
  name: CallName;
  input: Input<CallName>;
}

export type Reply = { output: unknown } | { refused: string; cause: Problem };

let started: Promise<Instance>;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("name" in data) answer(data).then((reply) => self.postMessage(reply), reportError);
  else started = instantiate(data);
};

async function answer({ name, input }: Request): Promise<Reply> {
  const go = await started;
  try {
    return { output: await go.later(name, input) };
  } catch (error) {
    if (error instanceof GoError) return { refused: error.message, cause: error.cause };
    throw error;
  }
}
