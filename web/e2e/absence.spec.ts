// A player who is not looking: the screen that stays on, the notification, and the opponent's claim.
import { readFileSync } from "node:fs";
import { Distant } from "./distant";
import { expect, Player, phone, test } from "./player";

test.use(phone);

/** A page without a window is never hidden, so it is told that it is. */
const hide = ({ page }: Player, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

/** Stands in for the device's wake locks, and gives the way to count those that are held. */
async function wakeLocks({ page }: Player) {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  return { held: expect.poll(() => page.evaluate(() => window.locks.size)) };
}

test("a timed game on one device keeps the screen on, until it is left or over", async ({
  player,
  page,
}) => {
  const { held } = await wakeLocks(player);
  await page.goto("./");
  await player.press("Options");
  await page.getByRole("combobox", { name: "Clock" }).selectOption("60+2");
  await player.choose("2 players");
  await player.press("Play");
  await held.toBe(1);
  await player.ready();
  await player.tap("d6");
  await player.menu("New game");
  await held.toBe(0);
  await player.press("Back to your game");
  await held.toBe(1);
  await player.menu("Resign for Black");
  await player.press("Resign");
  await held.toBe(0);
});

test("a win is claimed from a friend who has left, and is nowhere a resignation", async ({
  player,
  browser,
  page,
}) => {
  const { held } = await wakeLocks(player);
  // The server's wait is a real minute, which is cut short on its way to the page. So the server
  // refuses the first claim. For the second the friend resigns, and that is marked as a claim.
  let [hurried, claims] = [false, 0];
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, id } = JSON.parse(text);
      if (type !== "claim" || ++claims === 1) return server.send(text);
      socket.send(JSON.stringify({ v: 1, type: "answer", id }));
      return friend.act("resign");
    });
    server.onMessage((text) => {
      const reply = JSON.parse(text);
      if (hurried && reply.game?.claimIn) reply.game.claimIn = 200;
      if (reply.game?.stage === "over") reply.game.abandoned = true;
      socket.send(JSON.stringify(reply));
    });
  });
  await page.goto("./");
  const friend = await Distant.invite(page, {
    name: "Ann",
    rules: "nine-nofly-40",
    clock: "300+3",
  });
  await page.goto(`./#live=${friend.id}`);
  await page.getByRole("textbox", { name: "Your name" }).fill("\u200b\u3164");
  await player.press("Join");
  await expect(player.status).toContainText("Nobody could see that name.");
  await page.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await player.press("Join");
  await player.ready();
  await held.toBe(1);
  await expect(page.getByText("Nine men's, without flying · House rules")).toBeVisible();
  await player.press("Menu");
  await expect(page.getByRole("navigation").getByRole("listitem")).toHaveText([
    "Nine men's, without flying",
    "House rules: draw limit 40.",
    "5 min each, plus 3 s a move",
  ]);
  await player.press("Menu");

  await friend.act("play", { to: "d6" });
  await friend.ask({ type: "ping", hidden: true });
  await expect(player.status).toHaveText(/^Ann is away\./);
  await expect(page.locator("[data-chip=white]")).toContainText("away");
  await player.tap("f4");
  await expect(player.status).toContainText("You can claim the win in 60 seconds.");
  await expect(player.button("Claim the win")).toHaveCount(0);
  await friend.ask({ type: "ping" });
  await expect(player.status).toHaveText("Ann is thinking…");
  hurried = true;
  await friend.ask({ type: "ping", hidden: true });
  await player.press("Claim the win");
  await expect(player.status).toContainText("has not been away for long enough");
  await player.press("Claim the win");
  await expect(player.status).toHaveText("You win! Ann was away for too long.");
  await held.toBe(0);

  await player.press("Review");
  await expect(player.status).toContainText("White was away for too long.");
  await page.goto("./#games");
  await player.row("Ann: you won").waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), player.press("Export all")]);
  expect(readFileSync(await file.path(), "utf8")).toContain('[Termination "abandoned"]');
  const other = new Player(await browser.newPage(), true);
  await other.page.goto(page.url());
  await other.page.locator("input[type=file]").setInputFiles(await file.path());
  await other.chooseRow("Ann: you won");
  await expect(other.status).toHaveText("Black won. White was away for too long.");
  await expect(other.page.getByText("Lost by absence")).toBeVisible();
  await other.page.close();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a hidden page's player is notified once they have asked for it", async ({
    player,
    page,
    context,
  }) => {
    // A browser without a window can neither ask for permission nor show a notification.
    await page.addInitScript(() => {
      window.answers = ["denied", "granted"];
      Object.defineProperty(Notification, "permission", { value: "default", writable: true });
      Notification.requestPermission = async () => {
        Notification.permission = window.answers.shift();
        return Notification.permission;
      };
    });
    await page.goto("./");
    await player.press("Play a friend");
    await player.choose("Black");
    await player.press("Invite");
    await expect(page.getByRole("listitem")).toHaveText([
      "Nine men's, with flying",
      "You play Black",
      "No clock",
    ]);
    await expect(page.getByText("After 7 days without a move")).toBeVisible();
    const choice = page.getByRole("checkbox", { name: "Notify me of my turn" });
    await choice.click();
    await expect(page.getByText("Your browser blocks notifications")).toBeVisible();
    await expect(choice).not.toBeChecked();
    await choice.click();
    await expect(page.getByText("This page must stay open.")).toBeVisible();

    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      Object.defineProperty(WindowClient.prototype, "visibilityState", { value: "hidden" });
      self.shown = new Set();
      self.registration.getNotifications = async () => [...self.shown];
      self.registration.showNotification = async (title, options) => {
        const notification = { title, ...options, close: () => self.shown.delete(notification) };
        self.shown.add(notification);
      };
    });
    const shown = expect.poll(() => worker.evaluate(() => [...self.shown].map((it) => it.title)));
    const friend = await Distant.invite(page);
    await friend.open(/live=([\w-]+)/.exec(page.url())[1]);
    await hide(player, true);
    await friend.ask({ type: "join", name: "<b>Ann" });
    await shown.toEqual(["Your game against <b>Ann has begun"]);
    await player.ready();
    await player.menu("New game");
    await friend.act("play", { to: "d6" });
    await shown.toEqual(["Your turn against <b>Ann"]);

    const focused = await worker.evaluate(
      () =>
        new Promise((done) => {
          WindowClient.prototype.focus = async function () {
            done(this.url);
          };
          const notification = { ...[...self.shown][0], close: () => {} };
          const press = { notification, waitUntil: () => {} };
          self.dispatchEvent(Object.assign(new Event("notificationclick"), press));
        }),
    );
    expect(focused, "of the two tabs").not.toContain("health");
    await hide(player, false);
    await shown.toEqual([]);
    await player.press("Your move");
    await player.press("Menu");
    await expect(choice).toBeChecked();
  });
});
