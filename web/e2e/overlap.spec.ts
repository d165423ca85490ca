// Nothing overlaps or hides: on any screen, in any language, at any size.
import { catalogue, expect, languages, positions, test } from "./player";
import { tour } from "./tour";

test.describe.configure({ mode: "parallel", timeout: 240_000 });

const sizes = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
];

/** Runs in the page: lists each text that is cut off, leaves its control or row, or lies on something else. */
function misprints() {
  const slack = 1.5;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = ({ left, right, top, bottom }) => right - left > slack && bottom - top > slack;
  const leaves = (a, b, sides) =>
    (sides.includes("x") && (a.left < b.left - slack || a.right > b.right + slack)) ||
    (sides.includes("y") && (a.top < b.top - slack || a.bottom > b.bottom + slack));
  const ancestors = (element) =>
    element && element !== document.body ? [element, ...ancestors(element.parentElement)] : [];
  /** What is meant to lie above the page is compared only with itself. */
  const layer = (element) => element.closest(".menu-list, .toast, .typed, .offers, .last");
  const hidden = (element) =>
    element.closest("svg, option, textarea, .pieces") ||
    !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ||
    element.getBoundingClientRect().height === 0 ||
    ancestors(element).some((it) => getComputedStyle(it).clipPath !== "none");

  const faults = new Set();
  /** The part of a box that is not scrolled away. Anything else that hides it is a fault. */
  const inSight = (box, element, cutOff) => {
    let seen = box;
    for (const outer of ancestors(element)) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (overflowX === "visible") continue;
      const frame = outer.getBoundingClientRect();
      const fixed = (overflowX === "auto" ? "" : "x") + (overflowY === "auto" ? "" : "y");
      if (solid(seen) && leaves(seen, frame, fixed)) cutOff();
      seen = common(seen, frame);
    }
    if (solid(seen) && leaves(seen, { left: 0, right: innerWidth }, "x")) cutOff();
    return seen;
  };

  const lines = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    // A friend's name may be of any length, and its chip ends it with an ellipsis.
    if (!data.trim() || hidden(element) || element.closest("[data-here]")) continue;
    const [text, range] = [data.trim().slice(0, 30), new Range()];
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      const control = element.closest("button, label, .chip");
      if (control && leaves(box, control.getBoundingClientRect(), "xy"))
        faults.add(`"${text}" leaves its control`);
      lines.push({
        text,
        element,
        box: inSight(box, element, () => faults.add(`"${text}" is cut off`)),
      });
    }
  }
  const things = [
    ...document.querySelectorAll("button, select, textarea, input, .board, .tray, .graph"),
  ]
    .filter((element) => !hidden(element))
    .map((element) => ({
      text: element.className || element.localName,
      element,
      box: inSight(element.getBoundingClientRect(), element.parentElement, () => {}),
      owner: element.closest("label") ?? element,
    }));
  for (const button of document.querySelectorAll(".button")) {
    const [box, row] = [button, button.parentElement].map((it) => it.getBoundingClientRect());
    if (!hidden(button) && row.width > 0 && leaves(box, row, "x"))
      faults.add(`"${button.textContent}" leaves its row`);
  }
  for (const line of lines) {
    for (const other of [...lines, ...things]) {
      if (other === line || !solid(common(line.box, other.box))) continue;
      if (!other.owner?.contains(line.element) && layer(other.element) === layer(line.element))
        faults.add(`"${line.text}" lies on "${other.text}"`);
    }
  }
  return [...faults];
}

test("the search finds text that overlaps, is cut off or leaves its button", async ({ page }) => {
  await page.setContent(`
    <p style="height: 2px; margin: 0">Above</p><p style="margin: 0">Below</p>
    <p style="width: 2em; overflow: hidden">Unbreakable</p>
    <p style="width: 2em; overflow: auto">Scrollable</p>
    <button style="width: 2em">Overlong</button>
    <p style="width: 2em"><button class="button">Crowded</button></p>`);
  expect(await page.evaluate(misprints)).toEqual([
    '"Unbreakable" is cut off',
    '"Overlong" leaves its control',
    '"Crowded" leaves its row',
    '"Above" lies on "Below"',
    '"Below" lies on "Above"',
  ]);
});

/** Runs in the page: chooses a language as another tab would, and waits until the page speaks it. */
async function switchLanguage(language: string) {
  const [key, root] = ["morris.settings", document.documentElement];
  if (root.lang === language) return;
  const spoken = new Promise((done) =>
    new MutationObserver(done).observe(root, { attributeFilter: ["lang"] }),
  );
  const settings = JSON.parse(localStorage.getItem(key)) ?? { version: 1 };
  localStorage.setItem(key, JSON.stringify({ ...settings, language }));
  dispatchEvent(new StorageEvent("storage", { key }));
  await spoken;
  await new Promise((done) => setTimeout(done));
}

/** The English messages that a language has nowhere in those words. */
function untranslated(language: string) {
  const own = new Set([...Object.values(catalogue(language)), "English"]);
  return new Set(Object.values(catalogue("en")).filter((text) => !own.has(text)));
}

test.use({ reducedMotion: "reduce" });

// A tour takes longer than a look, so each screen changes its language in place.
for (const some of [sizes.slice(0, 3), sizes.slice(3)]) {
  test(`no text overlaps or is cut off at ${some.join(" ")}`, async ({ player, page }) => {
    const others = languages.filter((tag) => tag !== "en");
    const stale = new Map(languages.map((tag) => [tag, untranslated(tag)]));
    await page.addInitScript(`window.misprints = ${misprints}; window.speak = ${speak}`);
    await tour(player, async (screen) => {
      for (const [width, height] of some) {
        await player.resize({ width, height });
        for (const tag of [...others, "en"]) {
          if (screen === "help") await page.goto(tag === "en" ? "help.html" : `help-${tag}.html`);
          const [faults, text] = await page.evaluate(
            // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
            (tag) => switchLanguage(tag).then(() => [misprints(), document.body.innerText]),
            tag,
          );
          // A message that is missing shows as its id, and a value as its name.
          faults.push(...(text.match(/\{\w+\}|\b[a-z]{3,}(\.[a-zA-Z]{3,})+/g) ?? []));
          faults.push(...text.split("\n").filter((line) => stale.get(tag).has(line)));
          // Thousands of assertions would take longer than the looks.
          if (faults.length > 0)
            expect.soft(faults, `${screen} in ${tag} at ${width}×${height}`).toEqual([]);
        }
      }
    });
  });
}

/** White flies, in a position that has come round again just before the draw limit. */
const nearlyDrawn = `morris-save 3,next black,game a,rules nine-fly-50-repetition,white here,black here,side alternate,start ${positions.flying.replace(/0$/, "40")},moves d6-d5 b2-b4 d5-d6 b4-b2,undone,pending,conceded *,offer none,helped false,practice false,clock,end,`;

/** The longest things that the status line of a game can say in a language, beside the draw's warning. */
function longestStates(language: string) {
  const values = {
    move: "g4-g7xb2",
    count: "10",
    opponent: catalogue(language)["opponent.unbeatable"],
  };
  const longest = (ids: RegExp) =>
    Object.entries(catalogue(language))
      .filter(([id]) => ids.test(id))
      // A friend's name is cut to twelve letters there.
      .map(([, text]) => text.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "Wilhelmina …"))
      .reduce((a, b) => (b.length > a.length ? b : a));
  const prompt = longest(/^(you|side)\.(place|slide|fly|placeOr\w+)$/);
  const asides = [
    /^(news\.|(you|side|computer)\.(flew|reclosed|tookFromMill))/,
    /^notice\.(?!damaged|newer)/,
    /^offer\.\w+\.(own|theirs)$/,
  ];
  return [
    ...asides.map((ids) => `${longest(ids)} ${prompt}`),
    longest(/^refusal\./),
    longest(/^computer\./),
  ];
}

test("the status line has room for the longest that it can say", async ({ player, page }) => {
  await page.addInitScript(`window.misprints = ${misprints}; window.speak = ${speak}`);
  await player.open(nearlyDrawn.replaceAll(",", "\n"));
  await expect(player.status).toContainText(/once more is a draw.*may fly.*Draw in 6 moves/);
  for (const [width, height] of sizes) {
    await player.resize({ width, height });
    for (const tag of languages) {
      const faults = await page.evaluate(
        async ([tag, states]) => {
          await switchLanguage(tag);
          const said = document.querySelector("[role=status] span").firstChild;
          const real = said.data;
          const found = [];
          for (const state of [...states, real]) {
            said.data = state;
            // The page's observers get their turn.
            await Promise.resolve();
            found.push(...misprints());
            const { fontSize } = getComputedStyle(said.parentElement);
            if (Number.parseFloat(fontSize) < 10) found.push(`"${state}" is set in ${fontSize}`);
          }
          return found;
        },
        [tag, longestStates(tag)],
      );
      if (faults.length > 0) expect.soft(faults, `${tag} at ${width}×${height}`).toEqual([]);
    }
  }
});
