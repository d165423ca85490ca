// What the page's code finds in place of the build and of a browser. It runs before each test file.
import { setImmediate as nextTurn } from "node:timers/promises";
import { configure } from "@testing-library/dom";
import { options } from "preact";
import { vi } from "vitest";
import { catalogue, languages } from "./fixtures";
import { track } from "./idle";
import { assets } from "./site";

const [[game], [coach], [book]] = [/^morris-.*\.gz$/, /^coach-.*\.gz$/, /^start-.*\.gz$/].map(
  assets,
);
Object.assign(globalThis, {
  ...{ GAME_FILE: game, GAME_BYTES: 1e9, COACH_FILE: coach, COACH_BYTES: 1e9 },
  ...{ LATER_STYLES: "", SET_STYLES: "", BOOKS_HASH: /(\w+)\.json/.exec(book)[1] },
});

document.head.innerHTML = languages
  .map((tag) => [tag, catalogue(tag).language])
  .map(([tag, name]) => `<link rel=messages lang=${tag} title=${name} href=/messages/${tag}.json>`)
  .join("");

// Nothing is drawn, so there are no frames, styles or animations to wait for.
options.requestAnimationFrame = (task) => void track(nextTurn().then(task));
Element.prototype.animate = () => ({ ready: Promise.resolve(), cancel() {} });
vi.mock("../src/browser/styles", () => ({ addStyles: async () => {} }));
vi.mock("../src/board/sets/grain", () => ({ plank: () => new Promise(() => {}) }));
vi.mock("../src/go/warm-up", () => ({ warmUp: async () => {} }));
vi.mock("../src/browser/pauses", () => ({ nextTask: () => track(nextTurn()) }));

configure({
  defaultHidden: true,
  getElementError: (message, root) =>
    new Error(`${message.split("\n")[0]}. The page says: ${root.textContent}`),
});
