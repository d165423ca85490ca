/** Fetches and compiles the Go program, reporting the share that has arrived. */
export async function download(progress: (share: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(WASM_FILE, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      arrived += chunk.length;
      progress(arrived / WASM_BYTES);
      next.enqueue(chunk);
    },
  });
  const program = (await inflated(response.body)).pipeThrough(counter);
  return WebAssembly.compileStreaming(
    new Response(program, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/** The file is gzip, but some hosts have the browser inflate it on the way. */
async function inflated(
  body: ReadableStream<Uint8Array<ArrayBuffer>>,
): Promise<ReadableStream<Uint8Array>> {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  void reader.cancel();
  return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}
