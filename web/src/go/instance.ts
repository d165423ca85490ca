import "go/wasm_exec";
import { fetchTable } from "./files";
import type { CoachCalls, GameCalls, Problem } from "./protocol";

type Calls = GameCalls & CoachCalls;
export type CallName = keyof Calls;
export type Input<Name extends CallName> = Calls[Name]["input"];
export type Output<Name extends CallName> = Calls[Name]["output"];

/** Go's reason for refusing a call. Any other error means that Go has crashed. */
export class GoError extends Error {
  constructor(
    message: string,
    override readonly cause: Problem,
  ) {
    super(message);
  }
}

export interface Request {
  name: CallName;
  input: Input<CallName>;
}

/** What Go gives for a call. A worker passes it on as it is. */
export type Answer = { output: unknown } | { error: string; cause: Problem };

/** A running program. A call that fetches nothing is `done` before this returns. */
export type Instance = (name: CallName, input: unknown, done: (answer: Answer) => void) => void;

declare const morrisCall: Instance;

/** Starts a Go program on this thread. */
export async function instantiate(module: WebAssembly.Module): Promise<Instance> {
  Object.assign(globalThis, { morrisFetch: fetchTable });
  const runtime = new Go();
  const exited = runtime.run(await WebAssembly.instantiate(module, runtime.importObject));
  exited.then(() => reportError(new Error("Go has crashed")), reportError);
  // The next program to start overwrites this global.
  return morrisCall;
}

export function outputOf<Name extends CallName>(answer: Answer): Output<Name> {
  if ("cause" in answer) throw new GoError(answer.error, answer.cause);
  return answer.output as Output<Name>;
}

/** Returns what `ask` does, or Go's refusal. */
export function orRefusal<Value>(ask: () => Value): Value | GoError {
  try {
    return ask();
  } catch (error) {
    if (error instanceof GoError) return error;
    throw error;
  }
}
