// Links that carry seats to another device.
import { expect, liveGame, secret, test } from "../../../testing/live";

const other = "00112233445566778899aabbccddeeff";

test("a seat of the first release is merged, and its game waits on the start screen", async ({
  player,
  device,
  server,
}) => {
  device.store("seats", JSON.stringify({ version: 1, name: "", secrets: [["g", other]] }));
  server.start(liveGame());
  await player.goto();
  expect(player.text()).toContain("Bo is waiting");
  expect(server.requestsOf("merge")).toMatchObject([{ secrets: [other] }]);
});

test("a link's games are shown, and nothing changes before the press", async ({
  player,
  device,
  server,
}) => {
  const games = [
    liveGame({ id: "a" }),
    liveGame({ id: "b" }),
    liveGame({ id: "c", stage: "cancelled" }),
  ];
  server.answers.follow = (request) => ({ games: request.secret === other ? games : [] });
  await player.goto(`#seats&key=${other}`);
  expect([player.text("h2"), player.texts("li")]).toEqual([
    "Live games in this link: 2",
    ["Ann – Bo"],
  ]);
  expect([device.library(), server.requestsOf("merge")]).toEqual([[], []]);
  await player.press("Play here");
  expect(server.requestsOf("merge")).toMatchObject([{ secret: other, secrets: [secret] }]);
  expect(player.texts("[data-game] b")).toEqual(["Bo: your turn", "Bo: your turn"]);
  expect(JSON.stringify(player.history.entries)).not.toContain(other);
});

test("a link that is cut short says so", async ({ player }) => {
  await player.goto(`#seats&key=${other.slice(0, -1)}`);
  expect(player.status).toBe("This link is cut short or damaged.");
});

test("a pass takes its seat at a press, and then leaves the address", async ({
  player,
  server,
}) => {
  server.start(liveGame({ you: "" }));
  server.answers.join = () => void server.update(liveGame({ you: "black", seq: 3 }));
  await player.goto(`#live=g&pass=${other}`);
  expect(server.requestsOf("join")).toEqual([]);
  await player.press("Play here");
  expect(server.requestsOf("join")).toMatchObject([{ secret, pass: other }]);
  expect([player.one(".game").dataset.you, player.address]).toEqual(["black", "#live=g"]);
});
