// Every screen has an address. These run on a plain static host, under a sub-path.
import { test } from "./host";
import { expect, Player, phone, positions, released } from "./player";
import { typeInto } from "./typing";

test.use(phone);

const row = (page, name) =>
  page.getByRole("listitem").filter({ hasText: name }).getByRole("button").first();
const scrolled = (page) => () => page.evaluate(() => Math.round(scrollY));

/** What tells one screen from another: its kind, heading and stones. */
const sight = (page) =>
  page.evaluate(() => {
    const stones = [...document.querySelectorAll("main [data-stone]")];
    return [
      document.querySelector("main")?.classList[0],
      document.querySelector("h1")?.textContent,
      stones.map(({ dataset }) => dataset.point + dataset.stone[0]).join(" "),
    ].join(" | ");
  });

const expectSight = (page, seen) => expect.poll(() => sight(page)).toBe(seen);

/** Each walk begins at the game. A step goes one screen on, and waits for something of that screen. */
const walks = {
  "the start screen and a lesson": (player, page) => [
    [() => player.menu("New game"), player.button("Play")],
    [() => player.press("Lessons"), row(page, "Three in a row")],
    [() => row(page, "Three in a row").tap(), player.button("Hint")],
  ],
  "a puzzle": (player, page) => [
    [() => player.menu("Puzzles"), player.button("Solve it")],
    [() => row(page, "Expert").tap(), player.button("Skip")],
  ],
  "a past game, its review and its analysis": (player, page) => [
    [() => player.menu("My games"), player.button("Open a game")],
    [() => row(page, "2 players: Black won").tap(), player.button("Share")],
    [() => player.press("Review"), page.locator(".summary .lines")],
    [() => player.press("Analyse"), player.button("Set up a position")],
    [() => player.press("Set up a position"), player.button("Clear")],
  ],
  "an opened record": (player, page) => [
    [() => player.menu("My games"), player.button("Open a game")],
    [() => player.press("Open a game"), page.getByRole("textbox")],
    [
      async () => {
        await typeInto(page.getByRole("textbox"), "1. b4 f4 *");
        await player.press("Open");
      },
      player.button("Share"),
    ],
  ],
  "the move list": (player) => [[() => player.menu("Move list"), player.button("Share")]],
};

for (const [name, walk] of Object.entries(walks)) {
  test(`reload, Back, Forward and a new tab: ${name}`, async ({ player, page, context }) => {
    await page.goto("help.html");
    await player.store("games", released("games.json"));
    await player.open({ moves: "d6 d2" });
    const seen = [await sight(page)];
    const addresses = [];
    for (const [step, arrival] of walk(player, page)) {
      await step();
      await arrival.waitFor();
      seen.push(await sight(page));
      addresses.push(page.url());
      await page.reload();
      await expectSight(page, seen.at(-1));
      expect(page.url()).toBe(addresses.at(-1));
    }
    expect(new Set(seen).size).toBe(seen.length);

    const upwards = seen.slice(0, -1).reverse();
    for (const screen of upwards) {
      await page.goBack();
      await expectSight(page, screen);
    }
    for (const screen of seen.slice(1)) {
      await page.goForward();
      await expectSight(page, screen);
    }
    for (const [i, screen] of upwards.entries()) {
      // The start screen has no arrow.
      await (seen.at(-1 - i).startsWith("start") ? page.goBack() : player.press("Back"));
      await expectSight(page, screen);
    }
    await page.goBack();
    await expect(page).toHaveURL(/help.html$/);

    for (const [i, address] of addresses.entries()) {
      const tab = await context.newPage();
      await tab.goto(address);
      await expectSight(tab, seen[i + 1]);
      await tab.close();
    }
  });
}

test("Back from a first game leads to the start screen, which can go on with it", async ({
  player,
  page,
}) => {
  await player.begin("2 players");
  await player.tap("d6");
  await page.goBack();
  await player.press("Back to your game");
  await player.expectStones("d6", "");
});

test("Back from a shared game's review stays on the site down to its home", async ({
  player,
  page,
}) => {
  await page.goto("help.html");
  await page.goto(`./${released("link-game.txt")}`);
  await player.press("Review");
  await player.expectScreen("Review");
  await page.goBack();
  await player.expectScreen("Shared game");
  await page.goBack();
  await expect(player.button("Play")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/help.html$/);
});

test("a double tap on the arrow goes back one screen", async ({ player, page }) => {
  await page.goto("help.html");
  await page.goto("./#lessons");
  await row(page, "Three in a row").waitFor();
  await player.button("Back").evaluate((arrow) => [arrow.click(), arrow.click()]);
  await player.press("Puzzles");
  await player.expectScreen("Puzzles");
});

test("a list keeps its length and its place", async ({ player, page }) => {
  const { games } = JSON.parse(released("games.json"));
  const many = Array.from({ length: 80 }, (_, i) => ({ ...games[i % 6], ended: 1.8e12 - i }));
  await player.store("games", JSON.stringify({ version: 1, games: many }));
  await page.goto("./#games");
  // The results and the note about storage come late, and move the rows beneath them.
  const whole = () => Promise.all(["table", "note"].map((role) => page.getByRole(role).waitFor()));
  await whole();
  await player.press("Show more");
  const wanted = page.getByRole("listitem").nth(65).getByRole("button").first();
  await wanted.scrollIntoViewIfNeeded();
  expect(await scrolled(page)()).toBeGreaterThan(3000);
  const height = async () => Math.round((await wanted.boundingBox()).y);
  const place = await height();
  for (const [i, back] of [() => page.goBack(), () => player.press("Back")].entries()) {
    // Two quick taps on one spot would be a double tap.
    await wanted.tap({ position: { x: 30 + 100 * i, y: 30 } });
    await player.button("Share").waitFor();
    await back();
    await whole();
    await expect.poll(height).toBe(place);
  }
  await page.reload();
  await whole();
  await expect.poll(height).toBe(place);
  await page.goBack();
  await player.press("My games");
  await expect(page.getByRole("listitem")).toHaveCount(50);
  expect(await scrolled(page)()).toBe(0);
});

test("the puzzles keep their place, though they arrive late", async ({ player, page }) => {
  await page.goto("./#puzzles");
  const last = page.getByRole("listitem").last().getByRole("button");
  await last.scrollIntoViewIfNeeded();
  const place = await scrolled(page)();
  expect(place).toBeGreaterThan(300);
  await last.tap();
  await player.press("Skip");
  await page.reload();
  await player.press("Back");
  await player.button("Solve it").waitFor();
  await expect.poll(scrolled(page)).toBe(place);
});

test("a lesson keeps its task, and Back from the next leads to the list", async ({
  player,
  page,
}) => {
  await page.goto("./#lesson=mills");
  await player.ready();
  await player.play("f6xf4");
  await expect(player.status).toContainText("Right");
  await page.reload();
  await player.press("Next");
  await expect(page).toHaveURL(/#lesson=mills&task=2$/);
  await page.reload();
  await expect(page.locator(".dots")).toHaveAccessibleName(/^1 of 3/);
  await page.goBack();
  await player.expectScreen("Lessons");
});

test("the analysis board keeps its moves, those taken back, and a capture that is due", async ({
  player,
  page,
  context,
}) => {
  await player.open({ start: positions.sliding });
  await player.menu("Analysis board");
  await player.button("Set up a position").waitFor();
  await player.play("d6-d5 e5-e4 d5-d6");
  await player.press("Previous move");
  await player.expectPoints("[data-stone=white]", "a7 d5 d7 g4");

  const other = new Player(await context.newPage(), true);
  await other.page.goto(page.url());
  await other.expectPoints("[data-stone=white]", "a7 d5 d7 g4");
  await other.press("Next move");
  await other.expectPoints("[data-stone=white]", "a7 d6 d7 g4");
  await other.page.close();

  await player.tap("g4", "g7");
  await player.expectPoints(".takeable", "b2 e4");
  await page.reload();
  await player.expectPoints(".takeable", "b2 e4");
  await page.goBack();
  await player.expectStones("a7 d6 d7 g4", "a1 b2 d1 e5 g1");
});

test("a record and a review keep their move, and a record its comments", async ({
  player,
  page,
}) => {
  await page.goto("./#open");
  await typeInto(page.getByRole("textbox"), "1. d6 {A crossing.} f4 2. d2 b4 *");
  await player.press("Open");
  await player.press("1...f4");
  await page.reload();
  await player.expectStones("d6", "f4");
  await expect(page.getByText("A crossing.")).toBeVisible();

  await player.press("Review");
  await page.getByRole("slider").fill("1");
  await page.reload();
  await expect(player.status).toContainText("1. d6 It is a draw");
  await player.expectStones("d6", "");
  const address = page.url();
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("textbox")).toHaveValue(/A crossing/);

  // Any address with a game in it can be pasted as a link.
  await page.getByRole("textbox").fill(address);
  await player.press("Open");
  await player.expectStones("d2 d6", "b4 f4");
});

test("a record's own draw limit reaches the analysis board, and a game played on from it", async ({
  player,
  page,
}) => {
  await page.goto("./#open");
  await typeInto(
    page.getByRole("textbox"),
    `[DrawLimit "30"][Position "${positions.sliding.replace(/0$/, "29")}"] *`,
  );
  await player.press("Open");
  await player.press("Analyse");
  await expect(player.status).toContainText("House rules: draw limit 30.");
  await player.play("d6-d5");
  await expect(player.status).toContainText("30 moves were played without a mill.");
  await player.press("Previous move");
  await player.press("Play from here");
  await page.reload();
  await player.ready();
  await player.play("d6-d5");
  await expect(player.status).toContainText("30 moves were played without a mill.");
});

test("an address that leads nowhere says so, or leads home", async ({ player, page }) => {
  for (const address of ["#nonsense", "#play"]) {
    await page.goto("help.html");
    await page.goto(`./${address}`);
    await expect(player.button("Play")).toBeVisible();
  }
  for (const [address, message] of [
    ["#lesson=<b>none</b>", "There is nothing at this address."],
    ["#puzzle=none", "There is nothing at this address."],
    ...["review", "analysis", "setup"].map((screen) => [
      `#game=1-9f50&${screen}`,
      "damaged or cut short",
    ]),
  ]) {
    await page.goto(`./${address}`);
    await expect(player.status).toContainText(message);
    await player.press("Back");
    await expect(player.button("Play")).toBeVisible();
  }
});
