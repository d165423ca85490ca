/** A random id of 64 bits. Plain HTTP has no crypto.randomUUID. */
export function uniqueName(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}

/** A secret of 128 random bits. */
export function secretName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (n) => n.toString(16).padStart(2, "0")).join("");
}
