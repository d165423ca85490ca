import { cachedFile, once } from "./file-cache";
import { go, goReady } from "./game";
import type { ExtractFile } from "./protocol";

export function isExtract(name: string): boolean {
  return name.startsWith("extracts/");
}

/** The tables of the opening and the small endgames. Every worker is sent those that have arrived. */
export class Extracts {
  readonly arrived: ExtractFile[] = [];

  readonly fetch = once(async (name) => {
    await goReady;
    const url = new URL(`../tables/${name}`, import.meta.url);
    const data = await cachedFile(url, (data) => go("extract.check", { name, data }));
    this.arrived.push({ name, data });
    return data;
  });

  fetchAll(names: string[]): Promise<unknown> {
    return Promise.all(names.map(this.fetch));
  }
}
