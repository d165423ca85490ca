// Every screen has an address, which a reload, Back, Forward and a new tab all lead to.
import { fireEvent } from "@testing-library/dom";
import { idle } from "../../testing/idle";
import { paste, rows } from "../../testing/my-games";
import { expect, type Player, positions, released, test } from "../../testing/player";
import { tabShownBy } from "./tabs";

/** What tells one screen from another: its kind, heading and stones. */
const screenOf = (player: Player) =>
  [player.one("main").classList[0], player.heading, ...player.stones].join(" | ");

/** Each walk begins at the game, and each of its actions goes one screen on. */
const walks: Record<string, ((player: Player) => Promise<void>)[]> = {
  "the start screen and a lesson": [
    (player) => player.menu("Home"),
    (player) => player.press("Learn"),
    (player) => player.chooseRow("Three in a row"),
  ],
  "More games, from People": [
    (player) => player.menu("Home"),
    (player) => player.press("People"),
    (player) => player.press("More games"),
  ],
  "a past game, its review and its analysis": [
    (player) => player.menu("Home"),
    (player) => player.press("Progress"),
    (player) => player.chooseRow("Won against Easy"),
    (player) => player.press("Review"),
    (player) => player.press("Analyse"),
    (player) => player.press("Set up a position"),
  ],
  "an opened record": [
    (player) => player.menu("Home"),
    (player) => player.press("Progress"),
    (player) => player.press("Open a game"),
    (player) => player.fill(/^Paste a game/, "1. b4 f4 *").then(() => player.press("Open")),
  ],
  "the move list": [(player) => player.menu("Move list")],
};

for (const [name, walk] of Object.entries(walks)) {
  test(`reload, Back, Forward and a new tab: ${name}`, async ({ player, device, newTab }) => {
    // No search is needed to tell one screen from another.
    device.workers.behaviour = "silent";
    device.store("games", released("games.json"));
    await player.open({ moves: "d6 d2" });
    const screens = [screenOf(player)];
    const addresses = [];
    for (const action of walk) {
      await action(player);
      screens.push(screenOf(player));
      addresses.push(player.address);
      await player.reload();
      expect([screenOf(player), player.address]).toEqual([screens.at(-1), addresses.at(-1)]);
    }
    expect(new Set(screens).size).toBe(screens.length);
    expect(player.history.entries).toHaveLength(screens.length);

    const upwards = screens.slice(0, -1).reverse();
    for (const screen of upwards) {
      await player.back();
      expect(screenOf(player)).toBe(screen);
    }
    for (const screen of screens.slice(1)) {
      await player.forward();
      expect(screenOf(player)).toBe(screen);
    }
    for (const screen of upwards) {
      // A tab's own screen has no arrow.
      await (tabShownBy(player.app.router.visit.route) ? player.back() : player.press("Back"));
      expect(screenOf(player)).toBe(screen);
    }

    for (const [i, address] of addresses.entries()) {
      const tab = newTab();
      await tab.goto(address);
      expect(screenOf(tab)).toBe(screens[i + 1]);
      tab.close();
    }
  });
}

test("Back from a first game leads to the start screen, which can go on with it", async ({
  player,
}) => {
  await player.begin("2 players");
  await player.tap("d6");
  await player.back();
  await player.press("Back to your game");
  expect(player.stones).toEqual(["d6", ""]);
});

test("Back from a shared game's review stays on the site down to its home", async ({
  player,
  device,
}) => {
  device.workers.behaviour = "silent";
  await player.goto(released("link-game.txt"));
  await player.press("Review");
  expect(player.heading).toBe("Review");
  await player.back();
  expect(player.heading).toBe("Shared game");
  await player.back();
  expect(player.find("button", "Play")).not.toBeNull();
  expect(player.history.entries).toHaveLength(3);
});

test("a list keeps its length, until it is opened anew", async ({ player, device }) => {
  const { games } = JSON.parse(released("games.json"));
  const many = Array.from({ length: 51 }, (_, i) => ({ ...games[0], ended: 1.7e12 - i }));
  device.store("games", JSON.stringify({ version: 1, games: many }));
  await player.goto("#games");
  await player.press("Show more");
  await player.chooseRow("Lost to Hard");
  await player.reload();
  await player.back();
  expect(rows(player)).toHaveLength(51);
  await player.back();
  await player.press("Progress");
  expect(rows(player)).toHaveLength(50);
});

test("a lesson keeps its task, and Back from the next leads to the list", async ({ player }) => {
  await player.goto("#lesson=mills");
  await player.play("f6xf4");
  await player.until(() => expect(player.status).toContain("Right"));
  await player.reload();
  await player.press("Next");
  expect(player.address).toBe("#lesson=mills&task=2");
  await player.reload();
  expect(player.one(".dots").getAttribute("aria-label")).toMatch(/^1 of 3/);
  await player.back();
  expect(player.address).toBe("#lessons");
});

test("the analysis board keeps its moves, those taken back, and a capture that is due", async ({
  player,
  device,
  newTab,
}) => {
  device.workers.behaviour = "silent";
  await player.open({ start: positions.sliding });
  await player.menu("Analysis board");
  await player.play("d6-d5 e5-e4 d5-d6");
  await player.press("Previous move");
  expect(player.stones[0]).toBe("a7 d5 d7 g4");

  const other = newTab();
  await other.goto(player.address);
  expect(other.stones[0]).toBe("a7 d5 d7 g4");
  await other.press("Next move");
  expect(other.stones[0]).toBe("a7 d6 d7 g4");
  other.close();

  await player.tap("g4", "g7");
  expect(player.points(".takeable")).toBe("b2 e4");
  await player.reload();
  expect(player.points(".takeable")).toBe("b2 e4");
  await player.back();
  expect(player.stones).toEqual(["a7 d6 d7 g4", "a1 b2 d1 e5 g1"]);
});

test("a record and a review keep their move, and a record its comments", async ({ player }) => {
  await paste(player, "1. d6 {A crossing.} f4 2. d2 *");
  await player.press("1...f4");
  await player.reload();
  expect(player.stones).toEqual(["d6", "f4"]);
  expect(player.texts(".remark")).toEqual(["A crossing."]);

  await player.press("Review");
  fireEvent.input(await player.until(() => player.get("slider")), { target: { value: "1" } });
  await idle();
  await player.reload();
  await player.until(() => expect(player.status).toContain("1. d6 It is a draw"));
  expect(player.stones).toEqual(["d6", ""]);
  const { address } = player;
  await player.back();
  await player.back();
  expect(player.get("textbox").value).toContain("A crossing");

  // Any address with a game in it can be pasted as a link.
  await player.fill(/^Paste a game/, location.origin + location.pathname + address);
  await player.press("Open");
  expect(player.stones).toEqual(["d2 d6", "f4"]);
});

test("an address that leads nowhere says so, or leads home", async ({ player }) => {
  for (const address of ["#nonsense", "#play"]) {
    await player.goto(address);
    expect(player.find("button", "Play"), address).not.toBeNull();
  }
  for (const [address, message] of [
    ["#lesson=<b>none</b>", "There is nothing at this address."],
    ["#puzzle=none", "There is nothing at this address."],
    ["#game=1-9f50&review", "damaged or cut short"],
    ["#game=1-9f50&analysis", "damaged or cut short"],
    ["#game=1-9f50&setup", "damaged or cut short"],
  ]) {
    // It is typed into the open page, so the start screen is the one before it.
    player.history.enter(address);
    player.history.go(0);
    await idle();
    expect(player.status, address).toContain(message);
    await player.press("Back");
    expect(player.find("button", "Play"), address).not.toBeNull();
  }
});
