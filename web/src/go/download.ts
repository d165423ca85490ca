import { inflated } from "../browser/inflated";

/** Fetches and compiles a Go program, reporting how many of its bytes have arrived. */
export async function download(
  file: string,
  progress: (bytes: number) => void,
): Promise<WebAssembly.Module> {
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      arrived += chunk.length;
      progress(arrived);
      next.enqueue(chunk);
    },
  });
  const program = (await inflated(new URL(file, import.meta.url))).pipeThrough(counter);
  // Not as a stream: in Firefox a page that is left during that keeps the next from compiling.
  return WebAssembly.compile(await new Response(program).arrayBuffer());
}
