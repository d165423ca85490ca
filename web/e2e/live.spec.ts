// Live games between pages that share nothing but the server.
import { randomUUID } from "node:crypto";
import { test } from "./devices";
import { expect, type Player, phone } from "./player";
import { RemoteFriend } from "./remote-friend";
import { typeInto } from "./typing";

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

/** A page without a window is never hidden, so it is told that it is. */
const hide = ({ page }: Player, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

/** Runs in the page. It notes the frequency of each tone that is played. */
function recordTones() {
  const { start } = OscillatorNode.prototype;
  window.tones = [];
  OscillatorNode.prototype.start = function (at) {
    window.tones.push(this.frequency.value);
    start.call(this, at);
  };
}

test("two friends play a match while a third watches", async ({ player: ann, page, device }) => {
  await page.addInitScript(recordTones);
  await page.goto("./");
  await ann.press("People");
  await ann.choose("Six men's", "White");
  await typeInto(page.getByRole("textbox", { name: "Your name" }), "<i>Ann</i>");
  await ann.doubleTap(ann.button("Invite"));
  const link = await linkOf(ann);
  const code = await page.locator("[data-code]").innerText();

  // The watcher comes by the link, and the guest by the short code.
  const [watcher, bo] = [await device(link), await device(new URL("./#friend", link).href)];
  const field = bo.page.getByRole("textbox", { name: "Enter a code" });
  await typeInto(field, code);
  await field.press("Enter");
  await expect(bo.page.getByRole("heading", { level: 2 })).toHaveText(
    "<i>Ann</i> invites you to a game",
  );
  await bo.page.getByRole("link", { name: "Read the rules" }).click();
  await expect(bo.page.locator("#rules h2")).toBeInViewport();
  const received = [];
  bo.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(payload)),
  );
  await bo.page.goBack();
  await join(bo, "Bo");
  await Promise.all([seated(ann, "white"), seated(bo, "black")]);
  await expect(chip(ann, "black")).toHaveAccessibleName("Bo: black, 6 stones, here");
  await expect(watcher.page.getByText("You are watching.")).toBeVisible();

  // A friend's going leaves a dragged stone in the player's hand.
  await ann.carry("white", "a5");
  await hide(bo, true);
  await expect(chip(ann, "black")).toHaveAccessibleName(/away$/);
  await ann.letGo();
  await hide(bo, false);
  await page.evaluate(() => window.tones.splice(0));
  await alternate([bo], "e1");
  await expect(page).toHaveTitle(/Your turn/);
  expect(await page.evaluate(() => window.tones), "the chime").toContain(784);

  await bo.press("Take back");
  await ann.press("Accept");
  await watcher.expectStones("a5", "");
  await bo.press("Draw");
  await ann.press("Decline");
  await expect(bo.status).toContainText("<i>Ann</i> said no.");
  await alternate([bo, ann], "b4 c5 c4 e5xb4");
  await bo.menu("Resign");
  await bo.press("Resign");
  await expect(ann.status).toHaveText("You win! Bo resigned.");
  await expect(watcher.status).toContainText("<i>Ann</i> wins!");
  await bo.press("Say…");
  await bo.press("Good game!");
  await expect(ann.status).toContainText("Bo: “Good game!”");

  // A rematch reaches a friend who has left the board, and its asker on any screen.
  await bo.menu("Home");
  await expect(chip(ann, "black")).toHaveAccessibleName(/away$/);
  await ann.press("Rematch");
  await ann.leaveGameFor("Progress");
  await bo.press("Rematch");
  await bo.press("Accept");
  await seated(bo, "white");
  await expect(watcher.page.getByRole("img", { name: "Score: 0–1" })).toBeVisible();
  await expect(page.locator("[data-game] b")).toHaveText(["Bo: waiting for a move", "Bo: you won"]);

  const { secret } = JSON.parse(await page.evaluate(() => localStorage["morris.seats"]));
  expect(received.join()).toContain("e5xb4");
  expect(received.join() + link + JSON.stringify(await ann.library())).not.toContain(secret);
  expect(await watcher.library()).toEqual([]);
});

test("one link moves every seat to a new profile, released ones too, and brings them back", async ({
  player,
  page,
  device,
}) => {
  await page.goto("./");
  const [early, late] = [
    await RemoteFriend.invite(page, { name: "Al" }),
    await RemoteFriend.invite(page),
  ];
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
  await player.leaveGameFor("People");
  await player.press("Play on another device");
  const link = await page.getByRole("textbox", { name: "Link to your games" }).inputValue();
  await page.goto(`./#live=${late.id}`);

  // The new profile has a seat of its own, by a pass.
  const third = await RemoteFriend.invite(page, { name: "Cy" });
  await third.ask({ type: "join", secret: holder });
  await third.ask({ type: "carry", pass });
  const tablet = await device(new URL(`#live=${third.id}&pass=${pass}`, link).href);
  await tablet.press("Play here");
  await seated(tablet, "black");
  await tablet.page.goto(link);
  await expect(tablet.page.getByText("Live games in this link: 2")).toBeVisible();
  expect(await tablet.library()).toHaveLength(1);
  await tablet.press("Play here");
  await tablet.chooseRow("Al: your turn");
  await alternate([tablet], "f4");

  // A browser that has lost everything gets all three back, from the link as pasted.
  const cleared = await device(new URL("#open", link).href);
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
    await player.press("People");
    await player.choose("Black");
    await player.press("Invite");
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
    const friend = await RemoteFriend.invite(page);
    await friend.open(/live=([\w-]+)/.exec(page.url())[1]);
    await hide(player, true);
    await friend.ask({ type: "join", name: "<b>Ann" });
    await shown.toEqual(["Your game against <b>Ann has begun"]);
    await player.ready();
    await player.menu("Home");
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
