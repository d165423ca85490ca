// Live games between pages that share nothing but the server.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { Distant } from "./distant";
import { test as base, expect, Player, phone } from "./player";
import { typeInto } from "./typing";

const test = base.extend<{ stranger: (address: string) => Promise<Player> }>({
  /** Opens an address on a desktop with storage of its own. */
  stranger: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address) => {
      const look = { viewport: { width: 1024, height: 640 }, hasTouch: false, isMobile: false };
      contexts.push(await browser.newContext(look));
      const page = await contexts.at(-1).newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(address);
      return new Player(page);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

test.use(phone);

const linkOf = (host: Player) => host.page.locator("[data-invite]").getAttribute("data-invite");
const chip = (player: Player, color: string) => player.page.locator(`[data-chip=${color}]`);
const seated = (player: Player, color: string) =>
  player.page.locator(`.game[data-you=${color}]`).waitFor();

async function join(guest: Player, name = "") {
  await typeInto(guest.page.getByRole("textbox", { name: "Your name" }), name);
  await guest.press("Join");
  await guest.ready();
}

/** Each makes a move as soon as their page asks for it. */
async function alternate(players: Player[], moves: string) {
  for (const [i, move] of moves.split(" ").entries()) {
    await players[i % 2].page.locator(".game:not(.wait)").waitFor();
    await players[i % 2].play(move);
    await players[i % 2].page.locator(".game:is(.wait, .over)").waitFor();
  }
}

test("two friends play a match, with every offer, while a third watches", async ({
  player: ann,
  page,
  stranger,
}) => {
  const heard = [];
  await page.goto("./");
  await ann.press("Play a friend");
  await ann.choose("Six men's", "White");
  await typeInto(page.getByRole("textbox", { name: "Your name" }), "<i>Ann</i>");
  await ann.doubleTap(ann.button("Invite"));
  const link = await linkOf(ann);

  const [watcher, bo] = [await stranger(link), await stranger(link)];
  await expect(bo.page.getByRole("heading", { level: 2 })).toHaveText(
    "<i>Ann</i> invites you to a game",
  );
  await expect(bo.page.getByRole("listitem")).toHaveText([
    "Six men's, with flying",
    "You play Black",
    "No clock",
  ]);
  await bo.page.getByRole("link", { name: "Read the rules" }).click();
  await expect(bo.page.locator("#rules h2")).toBeInViewport();
  bo.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => heard.push(payload)),
  );
  await bo.page.goBack();
  await join(bo, "Bo");
  await Promise.all([seated(ann, "white"), seated(bo, "black")]);
  await expect(chip(ann, "black")).toHaveAccessibleName("Bo: black, 6 stones, here");
  await expect(page).toHaveTitle(/Your turn/);
  await expect(bo.page).toHaveTitle("Nine Men's Morris");
  await expect(bo.button("Hint")).toHaveCount(0);

  await expect(watcher.page.getByText("You are watching.")).toBeVisible();
  await watcher.tap("e1");
  await bo.tap("e1");
  await expect(bo.status).toHaveText("Wait for your friend's move.");
  await alternate([ann, bo], "a5 e1");
  await bo.press("Take back");
  await expect(ann.status).toContainText("Bo asks to take a move back.");
  await ann.press("Accept");
  await watcher.expectStones("a5", "");
  await bo.press("Draw");
  await expect(ann.status).toContainText("Bo offers a draw.");
  await ann.press("Decline");
  await expect(bo.status).toContainText("<i>Ann</i> said no.");
  await expect(bo.button("Draw")).toBeDisabled();
  await alternate(
    [bo, ann],
    "b4 c5 c4 e5xb4 b4 a3 d2 a1xb4 b4 d4 b2 a1-c1 d2-d3 c1-a1xb4 b2-c2 a1-c1 c2-b2 c1-a1xb2",
  );
  await expect(ann.status).toHaveText("You win! Bo has only two stones left.");
  await expect(watcher.status).toContainText("<i>Ann</i> wins!");
  await bo.press("Say…");
  await bo.press("Good game!");
  await expect(ann.status).toContainText("Bo: “Good game!”");

  await bo.press("Rematch");
  await ann.press("Accept");
  await Promise.all([seated(ann, "black"), seated(bo, "white")]);
  await expect(watcher.page.getByRole("img", { name: "Score: 0–1" })).toBeVisible();
  await alternate([bo, ann], "a1 e5");
  await ann.press("Draw");
  await bo.press("Accept");
  await expect(ann.status).toHaveText("A draw. Both sides agreed to it.");

  // A rematch reaches a friend who has left the board, and its asker on any screen.
  await bo.menu("New game");
  await expect(chip(ann, "white")).toHaveAccessibleName(/away$/);
  await ann.press("Rematch");
  await ann.menu("My games");
  await bo.press("Rematch");
  await bo.press("Accept");
  await seated(bo, "black");
  await expect(page.locator("[data-game] b")).toHaveText([
    "Bo: your turn",
    "Bo: drawn",
    "Bo: you won",
  ]);
  await ann.chooseRow("Bo: your turn");
  await expect(page.getByRole("img", { name: "Score: 1½–½" })).toBeVisible();
  await alternate([ann, bo], "a1 e5");
  await ann.menu("Resign");
  await ann.press("Resign");
  await expect(bo.status).toHaveText("You win! <i>Ann</i> resigned.");
  await bo.press("Review");
  await bo.expectScreen("Review");

  const { secret } = JSON.parse(await page.evaluate(() => localStorage["morris.seats"]));
  expect(heard.join()).toContain("c1-a1xb2");
  expect(heard.join() + link + JSON.stringify(await ann.library())).not.toContain(secret);
  expect(await watcher.library()).toEqual([]);
});

test("a code leads to a game with a clock, whose flag is in its record and its export", async ({
  player: host,
  page,
  stranger,
}) => {
  await page.goto("./#friend&clock=4%2B0");
  await host.choose("Black");
  await typeInto(page.getByRole("textbox", { name: "Your name" }), 'Zoë "Z"');
  await host.press("Invite");
  const code = await page.locator("[data-code]").innerText();

  const guest = await stranger(new URL("#friend", page.url()).href);
  const field = guest.page.getByRole("textbox", { name: "Did your friend give you a code?" });
  for (const [typed, refusal] of [
    ["123", "A code has 8 digits."],
    ["0000-0000", /^No invitation has that code/],
  ]) {
    await typeInto(field, typed);
    await guest.press("Find the game");
    await expect(guest.page.getByRole("alert")).toHaveText(refusal);
  }
  await typeInto(field, ` ${code} `);
  await field.press("Enter");
  await join(guest);
  await expect(chip(host, "white")).toHaveAccessibleName("White: white, 9 stones, 0:04, here");
  await alternate([guest, host], "d6 f4");
  await expect(host.status).toHaveText("You win! White ran out of time.");
  await expect(guest.status).toHaveText('Zoë "Z" wins! Your time ran out.');
  await expect(chip(guest, "white")).toHaveAccessibleName(/0:00/);

  await host.menu("My games");
  await host.row("Live game: you won").waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), host.press("Export all")]);
  const exported = readFileSync(await file.path(), "utf8");
  for (const tag of [
    '[Black "Zoë \\"Z\\""]',
    '[TimeControl "4+0"]',
    '[Termination "time forfeit"]',
  ])
    expect(exported).toContain(tag);
  const { secret } = JSON.parse(await page.evaluate(() => localStorage["morris.seats"]));
  expect(exported).not.toContain(secret);
  await expect(host.status).toContainText("Your seats in live games are not in the file");
  const other = await stranger(new URL("#games", page.url()).href);
  await other.page.locator("input[type=file]").setInputFiles(await file.path());
  await other.chooseRow("Live game: you won");
  await expect(other.status).toHaveText("Black won. White ran out of time.");
  expect(await other.library()).toEqual(await host.library());
});

test("one link moves every seat to a new profile, released ones too, and brings them back", async ({
  player,
  page,
  stranger,
}) => {
  await page.goto("./");
  const [early, late] = [await Distant.invite(page, { name: "Al" }), await Distant.invite(page)];
  const [released, holder, pass] = [randomUUID(), randomUUID(), randomUUID()];
  await early.ask({ type: "join", secret: released });
  await early.open(early.id);
  await early.act("play", { to: "d6" });
  const seats = { version: 1, name: "", secrets: [[early.id, released]] };
  await player.store("seats", JSON.stringify(seats));
  await page.reload();
  await expect(page.getByText("Al is waiting")).toBeVisible();
  await page.goto(`./#live=${late.id}`);
  await join(player);
  await player.menu("Play on another device");
  const link = await page.getByRole("textbox").inputValue();
  await player.press("Back");

  // The new profile has a seat of its own, by a pass.
  const third = await Distant.invite(page, { name: "Cy" });
  await third.ask({ type: "join", secret: holder });
  await third.ask({ type: "carry", pass });
  const tablet = await stranger(new URL(`#live=${third.id}&pass=${pass}`, link).href);
  await tablet.press("Play here");
  await seated(tablet, "black");
  await tablet.page.goto(link.slice(0, -1));
  await expect(tablet.status).toHaveText("This link is cut short or damaged.");
  await tablet.page.goto(link);
  await expect(tablet.page.getByText("Live games in this link: 2")).toBeVisible();
  expect(await tablet.library()).toHaveLength(1);
  await tablet.press("Play here");
  await tablet.chooseRow("Al: your turn");
  await alternate([tablet], "f4");

  // A browser that has lost everything gets all three back, from the link as pasted.
  const cleared = await stranger(new URL("#open", link).href);
  await typeInto(cleared.page.getByRole("textbox"), link);
  await cleared.press("Open");
  await cleared.press("Play here");
  await expect(cleared.page.locator("[data-game]")).toHaveCount(3);
  await cleared.row("Al: waiting for a move").waitFor();
  await cleared.page.reload();
  const traces = await cleared.page.evaluate(() =>
    JSON.stringify([navigation.entries().map(({ url }) => url), sessionStorage]),
  );
  expect(traces).not.toContain(link.slice(-32));
});

test("a deleted invitation cannot be joined, and an imported game does not wait", async ({
  player,
  page,
  stranger,
}) => {
  await page.goto("./#friend");
  await player.press("Invite");
  const link = await linkOf(player);
  const friend = await Distant.invite(page, { name: "Al", side: "black" });
  await page.goto(`./#live=${friend.id}`);
  await join(player);
  await player.menu("My games");
  await expect(page.getByRole("note")).toContainText(
    "Your seats in live games are not in the file",
  );
  await player.press("Delete: Invitation: nobody has joined yet");
  await player.press("Bring back: Live game: called off");
  const other = await stranger(link);
  await expect(other.status).toHaveText("This invitation was withdrawn.");

  const [file] = await Promise.all([page.waitForEvent("download"), player.press("Export all")]);
  await other.page.goto(new URL("./#games", link).href);
  await other.page.locator("input[type=file]").setInputFiles(await file.path());
  await other.row("Al: your seat is on another device").waitFor();
  await other.page.goto(new URL("./#start", link).href);
  await expect(other.page.getByText("2 games")).toBeVisible();
  await expect(other.button("Your move")).toHaveCount(0);
});

test("a friend's move rings, and their coming and going leaves a chosen stone in hand", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.rung = [];
    window.AudioContext = class extends AudioContext {
      noted = Object.assign(window, { audio: this });
    };
    OscillatorNode.prototype.start = function (at) {
      window.rung.push(this.frequency.value);
      start.call(this, at);
    };
  });
  await page.goto("./");
  const friend = await Distant.invite(page);
  await page.goto(`./#live=${friend.id}`);
  await join(player);
  // Sound may start only after a press.
  await page.waitForFunction(() => window.audio);
  await player.press("Draw");
  await expect(player.status).toContainText("You offered a draw.");
  await page.waitForFunction(() => window.audio.state === "running");
  await friend.act("play", { to: "d6" });
  await expect(page).toHaveTitle(/Your turn/);
  expect(await page.evaluate(() => window.rung)).toContain(784);

  await player.carry("black", "f4");
  await friend.ask({ type: "open", game: friend.id, secret: "" });
  await expect(chip(player, "white")).toHaveAccessibleName(/away$/);
  await player.letGo();
  await player.expectStones("d6", "f4");
});

test("a game that is withdrawn, unknown or of later rules says so", async ({ player, page }) => {
  await player.store(
    "seats",
    readFileSync(new URL("../testing/testdata/seats-1.json", import.meta.url), "utf8"),
  );
  await page.goto("./#friend");
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("Zoë");
  await player.press("Invite");
  const link = await linkOf(player);
  await page.reload();
  expect(await linkOf(player)).toBe(link);
  await player.press("Withdraw the invitation");
  await player.button("Invite").waitFor();
  await page.goto(link);
  await expect(player.status).toHaveText("This invitation was withdrawn.");
  for (const damaged of [link.slice(0, -1), `${link}.`]) {
    await page.goto(damaged);
    await expect(player.status).toContainText("There is no such game.");
  }
  await page.routeWebSocket(/socket/, (near) => {
    near
      .connectToServer()
      .onMessage((text) => near.send(text.replace("nine-fly-50", "later-rules")));
  });
  await page.goto(link);
  await page.reload();
  await expect(player.status).toContainText("This page and the server are of different versions.");
  await page.goto("./#games");
  await player.expectScreen("My games");
  await expect(page.locator("[data-game]")).toHaveCount(0);
});
