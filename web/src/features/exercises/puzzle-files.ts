/** The site's files of puzzles. Each is fetched once, so that going from puzzle to puzzle waits for nothing. */
import type { App } from "../app";

const fetched = new WeakMap<App, Record<string, string>>();

export function fetchedPuzzleFile(app: App, name: string): string | undefined {
  return fetched.get(app)?.[name];
}

/** Returns what `read` makes of a file. One that it refuses is not kept, so another try fetches it again. */
export async function readPuzzleFile<Value>(
  app: App,
  name: string,
  read: (text: string) => Value | Promise<Value>,
): Promise<Value> {
  const text = fetchedPuzzleFile(app, name) ?? (await fetchText(name));
  const value = await read(text);
  fetched.set(app, { ...fetched.get(app), [name]: text });
  return value;
}

async function fetchText(name: string): Promise<string> {
  const response = await fetch(new URL(`../${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response.text();
}
