/** The least size of a name that can still be read on the wall, as a share of the usual one. */
const smallest = 0.65;

/**
 * A name in the space of some letters. A longer one is set smaller, and then loses its middle,
 * since two pupils with one first name differ at the end.
 */
export function FittedName({ name, letters }: { name: string; letters: number }) {
  const [all, most] = [[...name], Math.floor(letters / smallest)];
  const shown = all.length > most ? [...all.slice(0, most - 5), "…", ...all.slice(-3)] : all;
  const size = Math.max(smallest, Math.min(1, letters / all.length));
  return <b style={{ fontSize: `${size}em` }}>{shown.join("")}</b>;
}
