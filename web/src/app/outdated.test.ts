// The script runs on the built page, in a context from which features are taken away.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { inRepository } from "../../testing/fixtures";
import { readSiteFile } from "../../testing/site";

const source = readFileSync(inRepository("web/src/app/outdated.ts"), "utf8");
const script = transformSync(source, { loader: "ts", target: "es5" }).code;
const needs = "Chrome 111, Firefox 115, Safari 16.4";

function loadPage(removeFeature: string, languages = ["en"]) {
  // Its scripts and styles must not be fetched.
  const html = String(readSiteFile("index.html")).replace(/ (src|href)="assets[^"]*"/g, "");
  const document = new DOMParser().parseFromString(html, "text/html");
  const recent =
    "var window = this; window.DecompressionStream = {}; window.CSS = { supports: () => true }";
  runInNewContext(`${recent}; ${removeFeature}; ${script}`, { document, navigator: { languages } });
  return {
    notice: document.querySelector("[role=alert]")?.textContent,
    hasGame: document.querySelector("main") !== null,
  };
}

test("a recent browser keeps the page", () => {
  expect(loadPage("")).toEqual({ notice: undefined, hasGame: true });
});

test.each([
  ["Safari 16.3", "delete window.DecompressionStream"],
  ["Firefox 114", "delete Array.prototype.toSorted"],
  ["Chrome 110", "CSS.supports = () => false"],
  ["a browser with WebAssembly switched off", "delete window.WebAssembly"],
])("%s is told what the game needs, and nothing else", (_, removeFeature) => {
  expect(loadPage(removeFeature)).toEqual({
    notice: expect.stringContaining(needs),
    hasGame: false,
  });
});

test.each([
  ["de-AT", "zu alt"],
  ["hu", "túl régi"],
  ["fi", "too old"],
])("a browser in %s is told in a language that it knows", (locale, words) => {
  const { notice } = loadPage("delete window.DecompressionStream", [locale]);
  expect(notice).toContain(words);
  expect(notice).toContain(needs);
});
