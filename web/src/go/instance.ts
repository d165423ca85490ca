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

export interface Instance {
  /** Makes a call that fetches nothing, and so answers at once. */
  now<Name extends CallName>(name: Name, input: Input<Name>): Output<Name>;
  /** Makes any call. */
  later<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>>;
}

interface Answer {
  output?: unknown;
  error?: string;
  cause?: Problem;
}

declare const morrisCall: (name: string, input: unknown, done: (answer: Answer) => void) => void;

/** Starts a Go program on this thread. */
export async function instantiate(module: WebAssembly.Module): Promise<Instance> {
  Object.assign(globalThis, { morrisFetch: fetchTable });
  const runtime = new Go();
  const exited = runtime.run(await WebAssembly.instantiate(module, runtime.importObject));
  exited.then(() => reportError(new Error("Go has crashed")), reportError);
  // The next program to start overwrites this global.
  const call = morrisCall;
  return {
    now(name, input) {
      let answer: Answer | undefined;
      call(name, input, (given) => {
        answer = given;
      });
      if (!answer) throw new Error(`${name} did not answer at once`);
      return unwrap(answer);
    },
    async later(name, input) {
      return unwrap(await new Promise((done) => call(name, input, done)));
    },
  };
}

function unwrap<Result>({ output, error, cause }: Answer): Result {
  if (cause) throw new GoError(error ?? "", cause);
  return output as Result;
}
