// Holds every language file against the English one, and that against the sources.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { assets, readSiteFile } from "../../testing/site";
import { verdictValues } from "../go/protocol";

const folder = "src/messages";
const read = (name) => readFileSync(name, "utf8");
const english: Record<string, string> = JSON.parse(read(`${folder}/en.json`));

/** The text of every file under a folder whose name matches. */
function sources(root: string, pattern: RegExp, recursive = true) {
  const names = readdirSync(root, { recursive }).filter((name) => pattern.test(name));
  return names.map((name) => read(join(root, name))).join("\n");
}

const found = (text, pattern): string[] => Array.from(text.matchAll(pattern), (match) => match[1]);
const placeholders = (text) => [...new Set(found(text, /\{(\w+)\}/g))].sort();
const baseOf = (id) => id.replace(/\.(zero|one|two|few|many)$/, "");
const ids = Object.keys(english).filter((id) => id === baseOf(id));

const goFile = /(?<!_test)\.go$/;
const goCode = sources("..", goFile, false) + sources("../internal", goFile);

/** The forms that a message with a count needs. Only where English has "one" can the count be 1. */
function pluralIds(tag: string, id: string) {
  if (!english[id].includes("{count}")) return [];
  const rules = new Intl.PluralRules(tag);
  const least = `${id}.one` in english ? 1 : 2;
  const forms = new Set(Array.from({ length: 200 }, (_, n) => rules.select(least + n)));
  return [...forms].filter((form) => form !== "other").map((form) => `${id}.${form}`);
}

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  test(`${file} has every message, plural form and placeholder, and no other`, () => {
    const text = read(join(folder, file));
    const messages: Record<string, string> = JSON.parse(text);
    const wanted = ids.flatMap((id) => [id, ...pluralIds(basename(file, ".json"), id)]);
    const written = found(text, /^\s*"([^"]+)":/gm);
    const faults = {
      missing: wanted.filter((id) => !messages[id]?.trim()),
      surplus: written.filter((id, i) => !wanted.includes(id) || written.indexOf(id) < i),
      // A plural form may spell its number out.
      otherPlaceholders: wanted.filter((id) => {
        const spelled = id === baseOf(id) ? "" : "{count}";
        const given = placeholders((messages[id] ?? english[baseOf(id)]) + spelled);
        return String(given) !== String(placeholders(english[baseOf(id)]));
      }),
    };
    expect(faults).toEqual({ missing: [], surplus: [], otherPlaceholders: [] });
  });
}

test("Go's faults and their messages match one for one", () => {
  const codes = found(goCode, /\bfault\.New\("(\w+)"/g).map((code) => `fault.${code}`);
  expect(codes, "a code must be a literal").toHaveLength(goCode.split("fault.New(").length - 1);
  expect(ids.filter((id) => id.startsWith("fault.")).sort()).toEqual(codes.sort());
});

test("every message is used", () => {
  const page = sources("src", /(?<!\.test)\.(tsx?|gohtml)$/) + sources("help", /\.gohtml$/);
  const go = sources("../internal/coach", goFile) + sources("../tools/site", goFile);
  const literals = new Set(found(page + go, /"([\w.]+)"/g));
  // An id may be put together, but only of words that the sources have.
  const templates = found(page, /`((?:\w+|\$\{[^}]+\})(?:\.(?:\w+|\$\{[^}]+\}))+)`/g);
  const word = `(${verdictValues.join("|")}|\\w+)`;
  const patterns = templates
    .map((it) => it.replace(/\$\{[^}]+\}|\./g, (part) => (part === "." ? "\\." : word)))
    .concat("(?:lesson|task|drill|chapter)\\.(\\w+)(?:\\.(\\w+))?(?:\\.(\\w+))?", "fault\\..+")
    .map((it) => new RegExp(`^${it}$`));
  const isKnown = (part) => !part || /^\d$/.test(part) || literals.has(part);
  const isComposed = (id) => patterns.some((it) => it.exec(id)?.slice(1).every(isKnown));
  expect(ids.filter((id) => !literals.has(id) && !isComposed(id))).toEqual([]);
});

test("controls that differ in English differ in every language", () => {
  const controls = ids.filter((id) => /^(control|menu)\.|\.(back|previous|next|again)$/.test(id));
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    const messages = JSON.parse(read(join(folder, file)));
    const alike = controls.filter((id) =>
      controls.some((other) => messages[other] === messages[id] && english[other] !== english[id]),
    );
    expect(alike, file).toEqual([]);
  }
});

test("the first download needs no message that comes with the later screens", () => {
  const built = (names: RegExp) => assets(names).map((name) => readSiteFile(`assets/${name}`));
  const scripts = built(/^(main|chunk)-.*\.js$/).join();
  const laterIds = Object.keys(JSON.parse(built(/^en-later-/).join()));
  const subjects = [...new Set(laterIds.map((id) => id.split(".")[0]))];
  expect(subjects).toContain("lesson");
  // An id that is put together counts as a later one, since only its subject is known.
  const named = subjects.flatMap((it) => found(scripts, RegExp(`["\`](${it}\\.[\\w.$]*)`, "g")));
  const isLater = (id) => laterIds.includes(id) || id.endsWith("$");
  expect(named.filter(isLater)).toEqual([]);
});
