import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function findProgram(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env[variable] ?? found;
  if (!path)
    throw new Error(`No ${names[0]} on the PATH: install it, or set ${variable} to its path.`);
  return path;
}
