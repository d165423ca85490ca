/** The tables of the opening and the small endgames. Every worker is handed those that have arrived. */

import { cachedFile, once } from "./file-cache";
import { go, goReady } from "./game";
import type { ExtractFile } from "./protocol";

const held: ExtractFile[] = [];

export function extracts(): readonly ExtractFile[] {
  return held;
}

export function isExtract(name: string): boolean {
  return name.startsWith("extracts/");
}

export const fetchExtract = once(async (name) => {
  await goReady;
  const url = new URL(`../tables/${name}`, import.meta.url);
  const data = await cachedFile(url, (data) => go("extract.check", { name, data }));
  held.push({ name, data });
  return data;
});

export function fetchExtracts(names: string[]): Promise<unknown> {
  return Promise.all(names.map(fetchExtract));
}
