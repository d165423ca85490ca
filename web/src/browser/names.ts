/** A name that nothing else has, on any device. Not from crypto.randomUUID, which plain HTTP lacks. */
export function uniqueName(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}

/** A name that nobody can guess: 128 random bits. */
export function secretName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (n) => n.toString(16).padStart(2, "0")).join("");
}
