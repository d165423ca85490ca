import { cachedFile, keptFile, once } from "./file-cache";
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
    const data = await cachedFile(urlOf(name), (data) => go("extract.check", { name, data }));
    this.arrived.push({ name, data });
    return data;
  });

  fetchAll(names: string[]): Promise<unknown> {
    return Promise.all(names.map(this.fetch));
  }

  /** Reads an extract only if it has been kept. */
  async readKept(name: string): Promise<void> {
    if (this.arrived.some((file) => file.name === name)) return;
    if (await keptFile(urlOf(name))) await this.fetch(name);
  }
}

const urlOf = (name: string) => new URL(`../tables/${name}`, import.meta.url);
