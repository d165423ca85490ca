// Twelve men's, Morabaraba, Lasker morris and the house rules.
import { Distant } from "./distant";
import { expect, type Player, phone, positions, test } from "./player";
import { typeInto } from "./typing";

test.use(phone);

async function choose(player: Player, game: string) {
  await player.page.goto("./");
  await player.press("More games");
  await player.page.getByRole("radio", { name: game }).check();
}

async function openUnder(player: Player, rules: string, start: string) {
  const lines = ["morris-save 3", "next black", "game a", `rules ${rules}`, "white here"];
  const rest = ["black here", "side alternate", `start ${start}`, "moves", "undone", "pending"];
  const marks = ["conceded *", "offer none", "helped false", "practice false", "clock", "end", ""];
  await player.open([...lines, ...rest, ...marks].join("\n"));
  await player.ready();
}

test("twelve men's has diagonals and a tray of twelve, and Master fetches only its own data", async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on("request", (it) => fetched.push(...(it.url().match(/master.*\.bin/) ?? [])));
  await choose(player, "Twelve Men's Morris");
  await player.press("Back");
  await expect(player.button("More games Twelve men's")).toBeVisible();
  await player.choose("2 players");
  await player.press("Play");
  await player.ready();
  await player.expectScreen("Twelve Men's Morris");
  await expect(page.locator("[data-hand=white] .in-hand")).toHaveCount(12);
  await player.play("a7 d6 b6 f4");
  expect(fetched).toEqual([]);
  await player.press("Hint");
  await expect(page.locator(".hinted")).toHaveCount(1);
  expect(fetched).toEqual(["master-twelve.bin"]);
  await player.play("c5xd6");
  await page.reload();
  await player.expectStones("a7 b6 c5", "f4");
});

test("in Lasker morris a stone is placed or slid", async ({ player, page }) => {
  await page.goto("./");
  await player.choose("2 players");
  await choose(player, "Lasker Morris");
  await player.doubleTap(player.button("Play"));
  await player.ready();
  await player.play("d6 f4");
  await expect(player.status).toHaveText("White: place a stone, or slide one.");
  await player.tap("d6", "a1");
  await expect(player.status).toContainText("slides only along a line");
  await player.tap("d5");
  await player.drag("f4", "f2");
  await player.drag("white", "a1");
  await player.expectStones("a1 d5", "f2");
  await expect(page.locator("[data-hand=white] .in-hand")).toHaveCount(8);
});

test("a hint to place is followed, though a stone was picked up", async ({ player, page }) => {
  await page.goto("./#lesson=lasker&task=3");
  await player.ready();
  await player.tap("d6");
  await player.expectPoints(".selected", "d6");
  await player.press("Hint");
  await player.expectPoints(".selected", "");
  await player.tap("d6", "d2");
  await player.expectStones("a7 c5 d2 d6", "b2 d7 f2");
});

test("a tray has room for a full hand and many stones taken", async ({ player, page }) => {
  await openUnder(player, "lasker-fly-50", "WWW/.../.../....../.../B.B/.BB w 7 0 0");
  await expect(page.locator("[data-hand=white] .in-hand")).toHaveCount(7);
  await expect(page.locator("[data-hand=white] .taken")).toHaveCount(6);
});

test("Morabaraba says why a cow may not go back, also after a reload", async ({ player, page }) => {
  await openUnder(player, "morabaraba-fly-50", "WWW/W.W/.../..B.../B.B/B.B/.B. w 0 0 0");
  await player.play("d7-d6xc4 c3-d3");
  await page.reload();
  await player.ready();
  await player.tap("d6");
  await player.expectPoints(".reachable", "d5");
  await player.tap("d7");
  await expect(player.status).toContainText("It may not go straight back.");
});

test("a full board and a repetition are explained", async ({ player }) => {
  await openUnder(player, "twelve-fly-50", "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 0 1 0");
  await player.tap("d1");
  await expect(player.status).toContainText("The board is full");
  await openUnder(player, "nine-fly-40-repetition", positions.sliding);
  await player.play("d6-d5 b2-b4 d5-d6 b4-b2");
  await expect(player.status).toContainText("once more is a draw");
  await player.play("d6-d5 b2-b4 d5-d6 b4-b2");
  await expect(player.status).toContainText("came up three times");
  await player.menu("Move list");
  await expect(
    player.page.getByText("House rules: repetition draws, draw limit 40."),
  ).toBeVisible();
});

test("Tournament brings its rules and clock, and another game drops them", async ({
  player,
  page,
}) => {
  await choose(player, "Tournament");
  await expect(page.getByLabel("Repetition")).toBeChecked();
  await player.press("Play");
  await player.ready();
  await player.expectScreen("Nine Men's Morris House rules");
  await expect(page.locator(".chip-time").first()).toHaveText("10:00");
  await player.press("Menu");
  await expect(page.locator(".menu-note")).toContainText("draw limit 40");
  await player.press("New game");
  await expect(player.status).toContainText("House rules");
  await player.choose("Nine men's");
  await player.press("Play");
  await player.expectScreen("Nine Men's Morris");
  await expect(page.locator(".chip-time")).toHaveCount(0);
});

test("a guest is told the rules, and plays Lasker morris live", async ({ player, page }) => {
  await page.goto("./");
  const friend = await Distant.invite(page, { rules: "lasker-fly-0-takefrommills" });
  await page.goto(`./#live=${friend.id}`);
  await expect(page.locator(".terms")).toContainText("mills are not safe, no draw limit");
  await player.expectScreen("Lasker Morris");
  await player.press("Join");
  await player.ready();
  await friend.act("play", { to: "d6" });
  await player.expectMover("black");
  await player.tap("f4");
  await player.expectMover("white");
  await expect
    .poll(async () => (await friend.ask({ type: "peek", game: friend.id })).game.state.moves)
    .toBe("d6 f4");
  await friend.act("play", { from: "d6", to: "d5" });
  await player.expectStones("d5", "f4");
  await player.expectScreen("Lasker Morris House rules");
});

test("a review names the rules", async ({ page }) => {
  await page.goto("./#open");
  await typeInto(
    page.getByRole("textbox"),
    '[Variant "Lasker Morris"] [Repetition "yes"] d6 f4 1-0',
  );
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("button", { name: "Review" }).click();
  await expect(page.locator(".summary")).toContainText("Lasker Morris. House rules");
});

test("a host chooses another game on the way to an invitation", async ({ player, page }) => {
  await page.goto("./#friend");
  await player.press("More games");
  await page.getByRole("radio", { name: "Tournament" }).check();
  await player.press("Done");
  await expect(page.getByRole("combobox")).toHaveValue("600+0");
  await player.press("Invite");
  await page.goto(await page.locator("[data-invite]").getAttribute("data-invite"));
  await expect.poll(async () => (await player.library())[0]?.link).toContain("9f40r");
});

test("each game has a lesson, and each solved one its puzzles", async ({ player, page }) => {
  await page.goto("./#lessons");
  await player.chooseRow("Twelve men's, with two more rules");
  await player.ready();
  await player.play("d7-d6xc4");
  await player.press("Next");
  await player.tap("d6", "d7");
  await expect(player.status).toContainText("may not go straight back");
  await page.goto("./#puzzles");
  for (const game of ["Twelve Men's Morris", "Lasker Morris"]) {
    await expect(player.row(game)).toContainText(/0 of [5-9]\d/);
    await player.chooseRow(game);
    await player.expectScreen(game);
    await player.press("Back");
  }
});

test("the set-up takes both of Lasker's hands", async ({ player, page }) => {
  await page.goto("./#analysis");
  await player.press("Set up a position");
  await page.getByRole("combobox", { name: "Board" }).selectOption("lasker");
  await page.getByRole("combobox", { name: "side to move" }).selectOption("7");
  await page.getByRole("combobox", { name: "other side" }).selectOption("4");
  await player.tap("d6");
  await player.press("Analyse");
  await expect(player.status).toContainText("Lasker Morris.");
  await expect(page.locator(".hands")).toHaveText("74");
  await expect(page.locator(".options-list button")).toHaveCount(27);
});
