import { inflated } from "../browser/inflated";

/** Fetches and compiles the Go program, reporting the share that has arrived. */
export async function download(progress: (share: number) => void): Promise<WebAssembly.Module> {
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      arrived += chunk.length;
      progress(arrived / WASM_BYTES);
      next.enqueue(chunk);
    },
  });
  const program = (await inflated(new URL(WASM_FILE, import.meta.url))).pipeThrough(counter);
  // Not as a stream: in Firefox a page that is left during that keeps the next from compiling.
  return WebAssembly.compile(await new Response(program).arrayBuffer());
}
