/** Fetches a gzipped file, and returns its content. Some hosts have the browser inflate it on the way. */
export async function inflated(url: URL | string): Promise<ReadableStream<Uint8Array>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  const [sample, whole] = response.body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  void reader.cancel();
  return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}
