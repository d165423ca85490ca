// My games: no action drops a game, and each counts once.
import { expect, type Player, positions, released, test } from "./player";
import { typeInto } from "./typing";

const rows = ({ page }: Player) => page.locator("[data-game]");
const tally = ({ page }: Player, name: string) => page.getByRole("row", { name }).getByRole("cell");
const winning = { opponent: "hard", start: positions.winning };

async function playFromHere(player: Player) {
  await player.menu("Analysis board");
  await player.press("Play from here");
  await player.button("Restart").waitFor();
}

for (const [name, { steps, count }] of Object.entries({
  "Play from here, twice": {
    steps: (player) => playFromHere(player).then(() => playFromHere(player)),
    count: 3,
  },
  "Play from here and Restart": {
    steps: (player) => playFromHere(player).then(() => player.press("Restart")),
    count: 2,
  },
  "two new games": {
    steps: async (player) => {
      for (const point of ["a1", "g7"]) {
        await player.press("Restart");
        await player.tap(point);
      }
    },
    count: 3,
  },
  "Undo to the start, and Restart": {
    steps: async (player) => {
      for (const control of ["Undo", "Undo", "Undo", "Restart"]) await player.press(control);
    },
    count: 1,
  },
})) {
  test(`a game can be resumed after ${name}`, async ({ player, page }) => {
    await player.begin("2 players");
    await player.play("d6 f4 d2");
    await steps(player);
    await player.menu("My games");
    await expect(rows(player)).toHaveCount(count);
    await page.reload();
    await rows(player)
      .filter({ hasText: "3 moves", hasNotText: "Practice" })
      .getByText("2 players")
      .click();
    await player.expectStones("d2 d6", "f4");
    await player.tap("b4");
    await player.menu("My games");
    await expect(rows(player).first()).toContainText("4 moves");
    await expect(rows(player)).toHaveCount(count);
  });
}

test("a game is resumed with its opponent, colour, rules and the capture that is due", async ({
  player,
}) => {
  await player.open({
    opponent: "medium",
    you: "black",
    flying: false,
    moves: "a7 b6 d7 d6 g1",
    pending: "f6",
  });
  await player.menu("New game");
  await player.choose("2 players");
  for (const point of ["a1", "g7"]) {
    await player.press("Play");
    await player.ready();
    await player.tap(point);
    await player.menu("New game");
  }
  await player.press("My games");
  await player.chooseRow("Unfinished against Medium");
  await player.expectPoints(".takeable", "a7 d7 g1");
  await expect(player.page.locator("[data-chip=white]")).toContainText("Medium");
  await player.menu("Share");
  expect(await player.shared("Record")).toContain('[Flying "no"]');
});

test("a win, Undo and another win count once", async ({ player, page }) => {
  await player.store("games", released("games.json"));
  await player.open(winning);
  await player.play("g4-g7xa1");
  await expect
    .poll(async () => (await player.library())[0])
    .toMatchObject({ outcome: "white", helped: false });
  await player.press("Undo");
  await player.play("g4-g7xd1");
  await expect(player.status).toContainText("You win!");
  await page.reload();
  await player.ready();
  await player.menu("My games");
  await expect(rows(player).filter({ hasText: "Won against Hard" })).toContainText(["Practice"]);
  await expect(rows(player)).toHaveCount(8);
  await expect(tally(player, "Hard")).toHaveText(["1", "1", "1"]);
});

test("a hint marks the game as helped, for good", async ({ player, page }) => {
  await player.open(winning);
  await player.tap("g4");
  await player.press("Hint");
  await player.expectPoints(".hinted", "g4 g7");
  await player.expectPoints(".selected", "g4");
  await page.reload();
  await player.ready();
  await player.play("g4-g7xa1");
  await player.menu("My games");
  await expect(rows(player)).toContainText([/Won against Hard.*Helped/]);
});

test("Try again at the computer's move keeps the colour, and is practice", async ({
  player,
  page,
}) => {
  const start = "WW./.../W../...B../.../.../BB. w 0 0 0";
  await player.openFinished({ opponent: "hard", start, moves: "c5-c4 e4-g1xa7" });
  await player.press("Review");
  await page.getByRole("slider").fill("2");
  await player.press("Try again from here");
  await expect(page.locator("[data-chip=white]")).toContainText("You");
  await player.play("c5-g7xe4");
  await expect(player.status).toContainText("You win!");
  await player.menu("My games");
  await expect(rows(player)).toContainText([/Won against Hard.*Practice/, "Lost to Hard"]);
  await expect(tally(player, "Hard")).toHaveText(["0", "0", "1"]);
});

test("the release's save, shelf and past games become one list, with no game twice", async ({
  player,
}) => {
  await player.store("games", released("games.json"));
  await player.openFinished(released("save-resigned.txt"));
  await player.press("Undo");
  await player.menu("My games");
  await expect(rows(player).first()).toContainText("Lost to Hard");
  await expect(rows(player)).toHaveCount(6);

  await player.open(released("save-capture.txt"));
  await player.ready();
  await player.menu("My games");
  await expect(rows(player)).toHaveCount(8);
  await player.chooseRow("Unfinished against Medium");
  await player.expectStones("d5 d6", "b6");
});

test("a deleted game can be brought back after opening another, or on another day", async ({
  player,
  page,
}) => {
  await player.store("games", released("games.json"));
  await page.goto("./#games");
  await player.press("Delete: Drew with Hard");
  await expect(tally(player, "Hard")).toHaveText(["0", "0", "1"]);
  await player.chooseRow("Won against Easy");
  await player.expectStones("a7 d6 d7 g7", "b2 d1");
  await player.press("Back");
  await player.press("Bring back: Drew with Hard");
  await expect(rows(player)).toHaveCount(6);

  await player.doubleTap(player.button("Delete: Lost to Hard"));
  await expect.poll(async () => (await player.library())[0].deleted).toBeTruthy();
  await page.goto("help.html");
  await page.goto("./#games");
  await expect(rows(player)).toHaveCount(5);
  await player.press("Bring back: Lost to Hard");
  await expect(tally(player, "Hard")).toHaveText(["0", "1", "1"]);
});

test("resuming and exporting say so if Go has not arrived, and go on when it has", async ({
  player,
  page,
}) => {
  await player.open({ moves: "d6 f4" });
  await expect.poll(() => player.library()).toHaveLength(1);
  for (const ask of [() => player.press("Export all"), () => player.chooseRow("2 moves")]) {
    await page.goto("help.html");
    await page.route("**/*.wasm.gz", (route) => route.abort(), { times: 1 });
    await page.goto("./#games");
    await ask();
    await expect(player.status).toContainText("could not be loaded");
    await player.press("Try again");
    await expect(player.status).toContainText(/The file has your games|White: place/);
  }
  await player.expectStones("d6", "f4");
});

test("an opened game is saved once, with its names and comments", async ({ player, page }) => {
  await page.goto("./#open");
  await typeInto(
    page.getByRole("textbox"),
    '[White "<i>A</i>"][Black "B"] 1. d6 {A crossing.} f4 1-0',
  );
  await player.press("Open");
  await player.press("Save");
  await expect(player.button("Saved")).toBeDisabled();
  await player.press("Back");
  await player.press("Open");
  await expect(player.button("Saved")).toBeDisabled();
  await expect.poll(() => player.library()).toHaveLength(1);
  await page.goto("help.html");
  await page.goto("./#games");
  await player.chooseRow("<i>A</i> – B: White won");
  await expect(page.getByText("A crossing.")).toBeVisible();
});

test("a library that cannot be written says so, and keeps its games while the page is open", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.store("games", released("games.json"));
  await player.open({ moves: "d6" });
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await player.menu("My games");
  await expect(rows(player)).toHaveCount(7);
  expect(await page.evaluate(() => localStorage["morris.games"])).toBe(released("games.json"));
});

test("a connection to the database that is dropped without a word is opened again", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    // A connection that is closed like this sends no event.
    IDBDatabase.prototype.transaction = function (...given) {
      const begun = transaction.apply(this, given);
      this.close();
      return begun;
    };
  });
  await player.open({ moves: "d6" });
  await player.tap("f4");
  await expect.poll(() => player.library()).toMatchObject([{ moves: 2 }]);
  await player.menu("My games");
  await expect(rows(player)).toContainText(["2 moves"]);
  await expect(page.locator(".toast, p.refusal")).toHaveCount(0);
});

for (const granted of [true, false]) {
  test(`storage that is ${granted ? "" : "not "}promised is ${granted ? "not mentioned" : "mentioned once"}`, async ({
    player,
    page,
  }) => {
    await page.addInitScript((granted) => {
      navigator.storage.persist = async () => {
        window.asked = true;
        return granted;
      };
    }, granted);
    await player.open({ moves: "d6" });
    await player.tap("f4");
    expect(await page.evaluate(() => window.asked), "asked during a game").toBeUndefined();
    await player.menu("My games");
    await page.waitForFunction(() => window.asked);
    await expect(page.getByRole("note")).toHaveText(granted ? [] : [/seven days.*Export all/]);
    await player.press("Back");
    await player.ready();
    await page.reload();
    await player.menu("My games");
    await page.waitForFunction(() => window.asked);
    await expect(page.getByRole("note")).toHaveCount(0);
  });
}
