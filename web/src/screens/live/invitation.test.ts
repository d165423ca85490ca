// An invitation, as its host and its guest see it.
import { expect, liveGame, openLive, secret, test } from "../../../testing/live";

const invitation = (changes = {}) => liveGame({ stage: "invited", ...changes });
const withdrawn = liveGame({ stage: "cancelled", seq: 3, black: { seated: false, name: "" } });

test("the host sees the terms, and the same link after a reload", async ({ player }) => {
  await openLive(
    player,
    invitation({ you: "black", white: { seated: false }, black: { seated: true } }),
  );
  expect(player.texts("li")).toEqual(["Nine men's, with flying", "You play Black", "No clock"]);
  expect(player.text(".terms")).toContain("After 7 days without a move");
  const link = () => player.one("[data-invite]").dataset.invite;
  expect(link()).toBe("http://morris.test/invitation.html#live=g");
  await player.reload();
  expect(link()).toBe("http://morris.test/invitation.html#live=g");
});

test("the host asks for a short code, and for another when that has run out", async ({
  player,
  server,
}) => {
  await openLive(player, invitation({ code: "", codeFor: 0 }));
  await player.wait(0);
  expect(server.requestsOf("code")).toHaveLength(1);
  await server.update(invitation({ code: "12345678", codeFor: 2000 }));
  expect(player.text("[data-code]")).toBe("1234 5678");
  await player.wait(2999);
  expect(server.requestsOf("code")).toHaveLength(1);
  await player.wait(1);
  expect(server.requestsOf("code")).toHaveLength(2);
});

test("the host hears a chime when the guest joins, even if the guest begins", async ({
  player,
  server,
}) => {
  await openLive(player, invitation({ you: "black" }));
  await server.update(liveGame({ you: "black", seq: 3 }));
  expect(player.speaker.chime).toHaveBeenCalledOnce();
});

test("a withdrawn invitation says so, and goes to the deleted games", async ({
  player,
  server,
}) => {
  await openLive(player, invitation());
  server.answers.cancel = () => void server.update(withdrawn);
  await player.press("Withdraw the invitation");
  expect(server.requestsOf("cancel")).toMatchObject([{ game: "g", secret }]);
  expect(player.find("button", "Invite")).not.toBeNull();
  await player.goto("#live=g");
  expect(player.status).toBe("This invitation was withdrawn.");
  expect(player.device.library()).toMatchObject([{ standing: "gone", deleted: Date.now() }]);
});

test("deleting an invitation withdraws it, and it comes back as called off", async ({
  player,
  server,
}) => {
  server.start(invitation({ black: { name: "" } }));
  server.answers.cancel = () => void server.update(withdrawn);
  await player.goto("#games");
  await player.press("Delete: Invitation: nobody has joined yet");
  expect(server.requestsOf("cancel")).toMatchObject([{ game: "g", secret }]);
  await player.press("Bring back: Live game: called off");
  expect(player.texts("[data-game] b")).toEqual(["Live game: called off"]);
});

test("a guest sees who invites them to what, and takes no seat by looking", async ({
  player,
  server,
}) => {
  await openLive(
    player,
    invitation({ you: "", rules: "six-fly-50", white: { name: "<i>Ann</i>" } }),
  );
  expect(player.text("h2")).toBe("<i>Ann</i> invites you to a game");
  expect(player.texts("li")).toEqual(["Six men's, with flying", "You play Black", "No clock"]);
  expect(server.requestsOf("join")).toEqual([]);
});

test("a guest whose name is refused can give another", async ({ player, server }) => {
  await openLive(player, invitation({ you: "" }));
  server.answers.join = () => ({ reason: "badName" });
  await player.fill(/Your name/, "\u200b\u3164");
  await player.press("Join");
  expect(player.status).toContain("Nobody could see that name.");
  server.answers.join = () => void server.update(liveGame({ you: "black" }));
  await player.fill(/Your name/, "Bo");
  await player.press("Join");
  expect(server.requestsOf("join")).toMatchObject([
    { name: "\u200b\u3164" },
    { name: "Bo", secret },
  ]);
  expect(player.one(".game").dataset.you).toBe("black");
});

test("a link that is cut short or damaged says that there is no such game", async ({
  player,
  server,
}) => {
  await player.goto("#live=unknown");
  expect(player.status).toContain("There is no such game.");
  server.answers.open = () => ({ reason: "malformed" });
  await player.goto("#live=g.");
  expect(player.status).toContain("There is no such game.");
});

test("a game of later rules says so, and is not in My games", async ({ player }) => {
  await openLive(player, liveGame({ rules: "later-rules" }));
  expect(player.status).toContain("This page and the server are of different versions.");
  await player.goto("#games");
  expect([player.address, player.all("[data-game]")]).toEqual(["#games", []]);
});
