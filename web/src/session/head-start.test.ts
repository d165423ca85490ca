// Holds the built books of first moves, as the page reads them, against the built WebAssembly.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { HeadStart } from "./head-start";

const assets = "../internal/site/dist/assets/";
const named = (pattern) => readdirSync(assets).filter((name) => pattern.test(name));
const inflated = (name) => gunzipSync(readFileSync(assets + name));

const goRoot = String(execFileSync("go", ["env", "GOROOT"])).trim();
runInThisContext(readFileSync(`${goRoot}/lib/wasm/wasm_exec.js`, "utf8"));
const runtime = new Go();
const module = inflated(named(/^morris-.*\.wasm\.gz$/)[0]);
void runtime.run((await WebAssembly.instantiate(module, runtime.importObject)).instance);

function go(name, input) {
  let answer = {};
  morrisCall(name, input, (given) => {
    answer = given;
  });
  if (answer.error) throw new Error(answer.error);
  return answer.output;
}

/** The order of a set's points means nothing. */
const sorted = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) => (Array.isArray(part) ? part.toSorted() : part));

const books = named(/^start-.*\.gz$/);

test("every game of the folded start screen has a book", () => {
  expect(books).toHaveLength(2 * 2 * 4);
});

test.for(books)("%s says what Go says, for as long as it says anything", (name) => {
  const [, variant, flying, opponent] = name.split("-");
  const book = JSON.parse(inflated(name));
  const terms = { takeFromMills: false, repetition: false, drawLimit: 50 };
  const rules = go("rules.choose", { variant, flying: flying === "true", ...terms });
  const choices = {
    save: "",
    id: "a",
    opponent,
    rules,
    side: "alternate",
    clock: "",
    serious: false,
  };
  let seed = 1;
  vi.spyOn(Math, "random").mockImplementation(() => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  });
  const any = (list) => list[Math.floor(Math.random() * list.length)];
  const seen = new Set();

  for (let games = 0; games < (opponent === "easy" ? 250 : 40); games++) {
    const start = new HeadStart(book, "a");
    let view = go("shelf.start", choices);
    expect(sorted(start.view)).toEqual(sorted(view));
    for (;;) {
      const { scene, save, prompt } = view;
      // Some taps fall on a stone, and neighbours in reading order make mills.
      const free = scene.steps[0]?.to ?? [];
      const to = any([any(free), free[0], free[0], any(scene.black.board) ?? free[0]]) ?? "";
      const take = any(scene.takeable) ?? "";
      const own = { from: "", to: take ? "" : to, take };
      const move = prompt === "wait" ? start.reply() : own;
      const early = move && start.attempt(move);
      if (!early) break;
      const real = go("session.act", { save, who: scene.turn, verb: "play", name: "", ...move });
      expect(sorted(early)).toEqual(sorted(real));
      seen.add(real.refusal || (real.mill ? "mill" : real.view.prompt));
      view = real.view;
    }
    expect(view.moves).toBe(opponent === "person" ? 4 : 6);
  }
  const kinds = opponent === "easy" ? ["occupied", "take", "mill"] : ["occupied"];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});
