/** The thinking thread. Its first message is the compiled Go program, and every later one a call. */
import { type Call, type CallName, GoError, type Input, instantiate } from "./go/instance";

export interface Request {
  name: CallName;
  input: Input<CallName>;
}

export type Reply = { output: unknown } | { refused: string };

let go: Promise<Call>;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("name" in data) answer(data).then((reply) => self.postMessage(reply), reportError);
  else go = instantiate(data);
};

async function answer({ name, input }: Request): Promise<Reply> {
  try {
    return { output: (await go)(name, input) };
  } catch (error) {
    if (error instanceof GoError) return { refused: error.message };
    throw error;
  }
}
