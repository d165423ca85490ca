/** A name that nothing else has, on any device. Not from crypto.randomUUID, which plain HTTP lacks. */
export function uniqueName(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}
