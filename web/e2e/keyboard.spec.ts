// The game by keyboard alone.
import { expect, positions, test } from "./player";

test.use({ reducedMotion: "reduce" });

const keys = async (page, list) => {
  for (const key of list.split(" ")) await page.keyboard.press(key);
};

/** Runs in the page: says what has the focus, unless it shows a ring. */
function unmarkedFocus() {
  const focused = document.activeElement;
  const ringed = (element) =>
    element &&
    [null, "::after"].some((it) => getComputedStyle(element, it).outlineStyle !== "none");
  return ringed(focused) || ringed(focused.closest(".graph")) ? "" : focused.outerHTML.slice(0, 80);
}

test("a whole game is played with the arrow keys, from the start screen on", async ({
  player,
  page,
}) => {
  await page.goto("./");
  await player.option("Easy").focus();
  await keys(page, "ArrowLeft Tab Tab ArrowRight Tab Tab Tab Enter");
  await expect(player.point("a5")).toBeFocused();

  // The test finds its way as a player would: by trying the arrows.
  const [ways, links] = [new Map(), new Set()];
  const here = () => page.evaluate(() => document.activeElement.dataset.point);
  const opposite = { Left: "Right", Right: "Left", Up: "Down", Down: "Up" };
  const explore = async (point, way) => {
    ways.set(point, way);
    for (const arrow of Object.keys(opposite)) {
      await keys(page, `Arrow${arrow}`);
      const next = await here();
      if (next === point) continue;
      links.add([point, next].sort().join("-"));
      if (!ways.has(next)) await explore(next, [...way, arrow]);
      await keys(page, `Arrow${opposite[arrow]}`);
    }
  };
  await explore("a5", []);
  expect([ways.size, links.size], "the board's points and lines").toEqual([16, 20]);

  const game = `a5 b2 c5 d2 e5xb2 b2 a3 b3 a1xb2 b2 e3 d3
    a1-c1 d3-d4 c1-a1xd4 b3-b4 a1-c1 b4-d4 c1-a1xd4`;
  for (const point of game.match(/[a-e]\d/g)) {
    const [back, on] = [[...ways.get(await here())], [...ways.get(point)]];
    while (back.length > 0 && back[0] === on[0]) for (const way of [back, on]) way.shift();
    const arrows = [...back.reverse().map((arrow) => opposite[arrow]), ...on];
    await keys(page, [...arrows.map((arrow) => `Arrow${arrow}`), "Enter"].join(" "));
  }
  await expect(player.status).toContainText("White wins!");
});

test("moves are typed, refused whole and spoken", async ({ player, page }) => {
  const [field, spoken] = [page.getByLabel("Type a move"), page.locator("[aria-live]")];
  await player.open({ start: positions.sliding });
  await page.keyboard.type("g4-g7xa1\n");
  await expect(player.status).toContainText("That stone is in a mill");
  await page.keyboard.type("g4-h9\n");
  await expect(page.getByRole("alert")).toContainText("That is not a move");
  await player.expectStones("a7 d6 d7 g4", "a1 b2 d1 e5 g1");

  await page.keyboard.type("G4\n");
  await expect(player.point("g7")).toHaveAccessibleName("g7, empty, reachable");
  await page.keyboard.type("g7\n");
  await expect(spoken).toHaveText("White moved from g4 to g7. That closed a mill.");
  await expect(player.point("b2")).toHaveAccessibleName("b2, black stone, can be taken");
  await page.keyboard.type("xb2\n");
  await expect(spoken).toContainText("The stone on b2 was taken.");
  for (const move of ["e5-e4", "g7-g4", "e4-e5", "g4-g7 x e5", "g1-f4", "g7-g4", "f4-e4"]) {
    await page.keyboard.type(`${move}\n`);
  }
  await page.keyboard.type("g4-g7xe4\n");
  await expect(player.status).toContainText("White wins!");
  await expect(field).toBeFocused();
  await keys(page, "Escape");
  await expect(player.point("a7")).toBeFocused();
});

test("the focus shows at every stop, and outlives the button that had it", async ({
  player,
  page,
}) => {
  const walk = async () => {
    const stops = await page.locator("a, button, input, select, textarea").count();
    for (let i = 0; i < Math.min(stops, 14); i++) {
      await keys(page, "Tab");
      if (await page.locator(":focus").count()) expect(await page.evaluate(unmarkedFocus)).toBe("");
    }
  };
  const enter = (name) => player.button(name).press("Enter");
  await player.openFinished({ start: positions.winning, moves: "g4-g7xa1" });
  await walk();
  await enter("Rematch");
  await expect(page.locator("[data-point]:focus")).toHaveCount(1);
  await enter("Menu");
  await enter("Move list");
  await expect(page.getByRole("heading", { name: "This game" })).toBeFocused();
  expect(await page.evaluate(unmarkedFocus)).toBe("");
  await enter("Share");
  await expect(player.button("Copy")).toBeVisible();
  await expect(page.locator(":focus")).toHaveCount(1);
  await walk();
  await enter("Back");
  await enter("Menu");
  await enter("Home");
  await expect(player.button("Play")).toBeVisible();
  await expect(page.getByRole("heading")).toBeFocused();
  await walk();
});
