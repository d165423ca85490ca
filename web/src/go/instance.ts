import "go/wasm_exec";
import type { Calls } from "../protocol";

export type CallName = keyof Calls;
export type Input<Name extends CallName> = Calls[Name]["input"];
export type Output<Name extends CallName> = Calls[Name]["output"];

/** Calls Go and waits for it. Throws a GoError if Go refuses. */
export type Call = <Name extends CallName>(name: Name, input: Input<Name>) => Output<Name>;

/** Go's reason for refusing a call, in English. Any other error means that Go has crashed. */
export class GoError extends Error {}

declare const morrisCall: (name: string, input: unknown) => { output?: unknown; error?: string };

/** Starts the Go program on this thread. */
export async function instantiate(module: WebAssembly.Module): Promise<Call> {
  const runtime = new Go();
  void runtime.run(await WebAssembly.instantiate(module, runtime.importObject));
  const call = morrisCall;
  return <Name extends CallName>(name: Name, input: Input<Name>) => {
    const { output, error } = call(name, input);
    if (error !== undefined) throw new GoError(error);
    return output as Output<Name>;
  };
}
