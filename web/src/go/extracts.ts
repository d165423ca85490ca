/** The tables of the opening and the small endgames. Every worker is handed those that have arrived. */
import { go, goReady } from "./core";
import { keptFile, once } from "./kept";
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
  const data = await keptFile(url, (data) => go("extract.check", { name, data }));
  held.push({ name, data });
  return data;
});

export function fetchExtracts(names: string[]): Promise<unknown> {
  return Promise.all(names.map(fetchExtract));
}
