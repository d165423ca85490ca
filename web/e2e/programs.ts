import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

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

/**
 * The path of the `morris` command. It is built unless $MORRIS names it. That variable is then set,
 * so that Playwright's workers, which inherit it, do not build it again.
 */
export function morrisCommand(): string {
  if (!process.env.MORRIS) {
    const web = join(import.meta.dirname, "..");
    // Go does not link it again while the file is up to date.
    process.env.MORRIS = join(web, "node_modules/.cache/morris-program");
    execFileSync("go", ["build", "-o", process.env.MORRIS, "../cmd/morris"], { cwd: web });
  }
  return resolve(process.env.MORRIS);
}
