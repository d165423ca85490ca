// The ways to begin a game with a friend: an invitation, a short code, or by message.
import { describe } from "vitest";
import { expect, fixture, liveGame, test } from "../../../testing/live";
import { test as withoutServer } from "../../../testing/player";

test("Invite sends the host's choices once, under the name that they last gave", async ({
  player,
  device,
  server,
}) => {
  device.store("seats", fixture("seats-1.json"));
  server.start(liveGame({ stage: "invited" }));
  server.answers.invite = () => ({ found: "g" });
  await player.goto("#friend&clock=4%2B0");
  expect(player.get("textbox", /Your name/).value).toBe("Zoë");
  await player.choose("Six men's", "Black");
  server.hold();
  await player.press("Invite", "Invite");
  expect(player.status).toBe("Connecting…");
  await server.release();
  const { secret } = JSON.parse(device.stored("seats"));
  expect(server.requestsOf("invite")).toMatchObject([
    { secret, name: "Zoë", rules: "six-fly-50", side: "black", clock: "4+0" },
  ]);
  expect([player.address, player.heading]).toEqual(["#live=g", "Your invitation"]);
});

test("a short code leads to its invitation, however its digits are parted", async ({
  player,
  server,
}) => {
  server.start(liveGame({ stage: "invited", you: "" }));
  server.answers.find = ({ code }) => (code === "12345678" ? { found: "g" } : { reason: "noCode" });
  await player.goto("#friend");
  const find = async (typed: string) => {
    await player.fill("Enter a code", typed);
    await player.press("Go");
    return player.text(".code-entry [role=alert]");
  };
  expect(await find("123")).toBe("A code has 8 digits.");
  expect(await find("0000-0000")).toMatch(/^Nothing has that code/);
  await find(" 1234 5678 ");
  expect(player.text("h2")).toBe("Ann invites you to a game");
});

test("People lists the games that go on, those that wait for the player first", async ({
  player,
  server,
}) => {
  server.start(liveGame({ id: "due" }), liveGame({ id: "invited", stage: "invited" }));
  await player.open({ moves: "d6 f4" });
  await player.menu("Home");
  await player.press("People");
  expect(player.all("[data-game]").map(({ dataset }) => dataset.game)).toEqual(["due", "invited"]);
  await player.chooseRow("your turn");
  expect(player.address).toBe("#live=due");
  await player.back();
  await player.press("Play on another device");
  expect(player.address).toBe("#seats");
});

test("while the server cannot be reached, play by message is offered too", async ({
  player,
  server,
}) => {
  await player.goto("#friend");
  expect(player.find("button", "Play by message")).toBeNull();
  await server.stop();
  expect(player.status).toContain("There is no connection");
  expect(player.find("button", "Play by message")).not.toBeNull();
});

describe("a site with no live server", () => {
  withoutServer("offers play by message, and says what that is", async ({ player, device }) => {
    device.site.route(/live\.json/, () => new Response('{"version":1,"url":""}'));
    await player.goto();
    await player.press("People");
    expect(player.text()).toContain("You make a move and send your friend a link.");
    await player.choose("Six men's");
    await player.press("Play by message");
    await player.tap("c5");
    await player.press("Send it");
    expect(await player.shared("Record")).toMatch(/Six[\s\S]*1\. c5/);
    expect(device.library()).toMatchObject([{ kind: "message" }]);
    await player.back();
    expect(player.texts("[data-game] b")).toEqual(["By message: waiting for your friend"]);
    expect(player.texts("main .button")).toEqual(["Play by message"]);
  });

  withoutServer(
    "says so at a game's link, though it has a page for every missing file",
    async ({ player, device }) => {
      device.site.route(/live\.json/, () => new Response("<!doctype html>"));
      await player.goto("#live=abc");
      expect(player.status).toBe("This site has no server for live games just now.");
    },
  );
});
