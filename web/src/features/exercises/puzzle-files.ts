/** The site's files of puzzles. Each is fetched once, so that going from puzzle to puzzle waits for nothing. */
import type { App } from "../app";

const fetched = new WeakMap<App, Record<string, string>>();

export function fetchedPuzzleFile(app: App, name: string): string | undefined {
  return fetched.get(app)?.[name];
}

export async function fetchPuzzleFile(app: App, name: string): Promise<string> {
  const known = fetchedPuzzleFile(app, name);
  if (known) return known;
  const response = await fetch(new URL(`../${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  const text = await response.text();
  // A host may answer with a page of its own, which must not be kept.
  if (text.includes("morris puzzles")) fetched.set(app, { ...fetched.get(app), [name]: text });
  return text;
}
