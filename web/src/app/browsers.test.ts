// Checks the built site against MDN's data on what the oldest browsers support.
import { readdirSync, readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import data, { type BrowserName, type Identifier } from "@mdn/browser-compat-data";
import { type CssNode, generate, parse, type WalkContext, walk } from "css-tree";
import { expect, test } from "vitest";
import oldest from "./browsers.json";

const versions: [BrowserName, string][] = [
  ["chrome", oldest.chrome],
  ["chrome_android", oldest.chrome],
  ["firefox", oldest.firefox],
  ["firefox_android", oldest.firefox],
  ["safari", oldest.safari],
  ["safari_ios", oldest.ios],
];

/** Features that the page uses where they exist, and does without elsewhere. */
const optional = [
  /^(cursor|resize|scrollbar-width|text-wrap|forced-color-adjust)\b/,
  // Desktops have no use for it, and phones have a test of their own.
  /^text-size-adjust$/,
  // An older Safari prints with margins of its own.
  /^@page$/,
  // Meant for one make of browser.
  /^:?-(webkit|moz)-/,
  /^navigator\.(share|userActivation|vibrate|wakeLock)$/,
  // Preact asks before it uses these.
  /^(moveBefore\(|Symbol\.dispose)$/,
];
const isNeeded = (feature: string) => !optional.some((pattern) => pattern.test(feature));

function built(extension: string): string {
  const site = "../internal/site/dist";
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension) || name.endsWith(`${extension}.br`))
    .map((name) => {
      const content = readFileSync(`${site}/${name}`);
      return name.endsWith(".br") ? brotliDecompressSync(content) : content;
    })
    .join("\n");
}

const reached = (version: string, since?: string | false) =>
  since && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/** Whether one of the browsers lacks a feature, both as it is and with any of the given prefixes. */
function isLacking(feature: Identifier | undefined, prefixes: string[] = []): boolean {
  const support = feature?.__compat?.support;
  return versions.some(([browser, version]) => {
    const ways = [support?.[browser] ?? []].flat();
    const works = ways.some(
      ({ version_added, version_removed, flags, alternative_name, prefix }) =>
        reached(version, version_added) &&
        !reached(version, version_removed) &&
        !(flags || alternative_name) &&
        (!prefix || prefixes.includes(prefix)),
    );
    return ways.length > 0 && !works;
  });
}

const parts = (feature: Identifier | undefined) =>
  Object.entries(feature ?? {}).filter(([name]) => name !== "__compat") as [string, Identifier][];

/** The features of that name, at any depth. */
const named = (name: string, root: Identifier | undefined): Identifier[] =>
  parts(root).flatMap(([key, part]) => (key === name ? [part] : named(name, part)));

/** The name of what a piece of a style sheet uses, if a browser lacks that. */
function unsupportedIn(node: CssNode, { block, declaration }: WalkContext): string | false {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  switch (node.type) {
    case "Declaration": {
      const prefixed = Array.from(
        generate(block ?? node).matchAll(RegExp(`(-\\w+-)${node.property}:`, "g")),
      );
      const prefixes = prefixed.map(([, prefix = ""]) => prefix);
      return isLacking(properties?.[node.property], prefixes) && node.property;
    }
    case "Identifier":
      return (
        isLacking(properties?.[declaration?.property ?? ""]?.[node.name]) &&
        `${declaration?.property}: ${node.name}`
      );
    case "Function":
      return isLacking(named(node.name, types)[0]) && `${node.name}()`;
    case "Dimension":
      return isLacking(types?.length?.[node.unit]) && node.unit;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return isLacking(selectors?.[node.name]) && `:${node.name}`;
    case "NestingSelector":
      return isLacking(selectors?.nesting) && "&";
    case "Atrule":
      return isLacking(atRules?.[node.name]) && `@${node.name}`;
    case "Feature":
      return isLacking(atRules?.media?.[node.name]) && `(${node.name})`;
    default:
      return false;
  }
}

function unsupportedInStyles(css: string): string[] {
  const lacks = new Set<string | false>();
  walk(parse(css, { parseCustomProperty: true }), function (this: WalkContext, node) {
    lacks.add(unsupportedIn(node, this));
  });
  return [...lacks].filter((lack) => lack !== false);
}

/**
 * A script is searched by name: for classes, for members of a class or of a well-known object, and
 * for methods that exist on nothing in those browsers. Its syntax is esbuild's business.
 */
function unsupportedInScripts(code: string): string[] {
  const classes = [...parts(data.api), ...parts(data.javascript.builtins)];
  const members = classes.flatMap(([owner, feature]) =>
    parts(feature).map(([name, it]) => ({
      owner,
      name: name.replace(/_static$/, ""),
      lacking: isLacking(it),
    })),
  );
  const known = new Set(members.filter(({ lacking }) => !lacking).map(({ name }) => name));
  const lacks = [
    ...classes.filter(([, it]) => isLacking(it)).map(([name]) => `new ${name}`),
    ...members
      .filter(({ lacking }) => lacking)
      .flatMap(({ owner, name }) => [
        `${owner.replace(/^(Navigator|Document)$/, (it) => it.toLowerCase())}.${name}`,
        // A name of one word may well be the page's own.
        ...(/^[a-z]+[A-Z]/.test(name) && !known.has(name) ? [`${name}(`] : []),
      ]),
  ];
  const used = new Set(
    [/new \w+/g, /(?<![\w.])\w+\.\w+/g, /\w+\(/g].flatMap((it) => code.match(it) ?? []),
  );
  return [...new Set(lacks)].filter((lack) => used.has(lack));
}

test("the styles use nothing that the oldest browsers lack", () => {
  expect(unsupportedInStyles(built(".css")).filter(isNeeded)).toEqual([]);
});

test("an iPhone is told not to enlarge text", () => {
  const uses = new Set(built(".css").match(/([\w-]*text-size-adjust:100%;?)+/g));
  expect(uses.size).toBeGreaterThan(0);
  expect([...uses].filter((use) => !use.includes("-webkit-"))).toEqual([]);
});

test("the scripts use nothing that the oldest browsers lack", () => {
  expect(unsupportedInScripts(built(".js")).filter(isNeeded)).toEqual([]);
});

test("both searches find what is too new", () => {
  const css = "a:has(b){color:light-dark(red,blue);top:1rlh;user-select:none}@starting-style{}";
  expect(unsupportedInStyles(css)).toEqual([
    ":has",
    "light-dark()",
    "rlh",
    "user-select",
    "@starting-style",
  ]);
  expect(unsupportedInScripts("new URLPattern(Object.groupBy(a.showPopover()))")).toEqual(
    expect.arrayContaining(["new URLPattern", "Object.groupBy", "showPopover("]),
  );
});

test("the hosting guide names the oldest browsers", () => {
  const { chrome, firefox, safari, ios } = oldest;
  expect(readFileSync("../docs/hosting.md", "utf8")).toContain(
    `Chrome ${chrome}, Firefox ${firefox}, Safari ${safari}, iOS ${ios}`,
  );
});
