/** Passes a download through, and reports its size so far. If `report` throws, the download fails. */
export function countBytes(report: (bytes: number) => void) {
  let bytes = 0;
  return new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length;
      report(bytes);
      next.enqueue(chunk);
    },
  });
}
