// Finished games are reviewed by themselves, and Progress makes a next step of what they show.
import type { Device } from "../../../testing/device";
import { importFile, openMyGames, rows, test } from "../../../testing/my-games";
import { expect, fixture } from "../../../testing/player";

/** Twelve losses to Hard, with their reviews, and a puzzle rating with its history. */
const week = fixture("export-2-reviews.txt");

const reviews = (device: Device) => device.library().map(({ review }) => review);
const reviewCalls = ({ workers }: Device) =>
  workers.calls.filter((it) => it === "review.findings").length;

/** White overlooks the threat on g1, and loses. */
const unblocked = {
  opponent: "hard",
  start: "WW./.../W../...B../.../.../BB. w 0 0 0",
  moves: "c5-c4 e4-g1xa7",
};

test("a finished game is reviewed once the player is still, with no download but the offline copy's", async ({
  player,
  device,
}) => {
  await player.openFinished(unblocked);
  await player.wait(1500);
  await player.key("Shift");
  await player.wait(1900);
  expect(reviewCalls(device)).toBe(0);
  await player.wait(100);
  expect(reviews(device)).toEqual(["1 1.endgame.endgames.exact"]);
  expect(JSON.parse(device.stored("training")).mistakes).toMatchObject([{ played: "c5-c4" }]);
  expect(device.site.requests.filter((it) => it.startsWith("tables/"))).toEqual([
    "tables/master.bin",
  ]);
  expect(device.workers.started.at(-1).terminated).toBe(true);

  const calls = reviewCalls(device);
  await player.reload();
  await player.wait(60_000);
  expect(reviewCalls(device)).toBe(calls);
});

test("a game for two is reviewed, says where it turned, and is not held against the player", async ({
  player,
  device,
  newDevice,
}) => {
  await player.openFinished({
    ...unblocked,
    opponent: "person",
    moves: "c5-c4 e4-e3 c4-c3 e3-g1xa7",
  });
  await player.wait(2200);
  expect(reviews(device)).toEqual([expect.stringMatching(/^1 1\.\S+ 2\.\S+ 3\.\S+$/)]);
  expect(player.app.training.data.mistakes).toEqual([]);
  await openMyGames(player);
  expect(rows(player)).toEqual([expect.stringMatching(/Black won.*Turned at move 2/)]);

  await player.press("Export all");
  const file = await device.downloads[0].content.text();
  await player.click(player.one("[data-game] .row"));
  await player.press("Review");
  await player.until(() => expect(player.status).toMatch(/The game turned here.*c4-c3/));
  player.close();
  const elsewhere = newDevice();
  await importFile(elsewhere, file);
  expect(reviews(elsewhere.device)).toEqual(reviews(device));
});

test("a game for two keeps the review that was made on the screen", async ({ player, device }) => {
  await player.openFinished({ ...unblocked, opponent: "person" });
  await player.until(() => expect(device.library()).toHaveLength(1));
  await player.press("Review");
  await player.until(() => expect(reviews(device)).toEqual([expect.stringMatching(/^1 \d/)]));
  expect(reviewCalls(device)).toBe(0);
});

test("games for two name no weakness", async ({ player }) => {
  await importFile(player, week.replace(/opponent=hard&you=\w+/g, "opponent=person"));
  expect(rows(player).join()).toContain("Likely turned at move");
  expect(player.text(".diagnosis")).toMatch(/too few games.*Finish 5 more/);
});

test("other people's games are not reviewed unasked", async ({ player, device }) => {
  await importFile(player, week.replace(/^\[Morris.*\n/gm, "").replaceAll('"Hard"', '"Ann"'));
  await player.wait(60_000);
  expect(reviews(device)).toEqual(Array(12).fill(undefined));
  expect(reviewCalls(device)).toBe(0);
});

test("a review on the screen is kept too, and leads to the lesson for its cause", async ({
  player,
  device,
}) => {
  await player.openFinished(unblocked);
  await player.until(() => expect(device.library()).toHaveLength(1));
  await player.press("Review");
  await player.wait(10_000);
  expect(reviews(device)).toEqual(["1 1.endgame.endgames.exact"]);
  expect(reviewCalls(device)).toBe(0);
  await player.press("Practise");
  expect(player.address).toContain("#lesson=mills");
  await player.press("Back");
  expect(player.status).toContain("You played c5-c4.");
});

test("a new game ends the review at once, and it is made when that game is left", async ({
  player,
  device,
}) => {
  device.site.cutOffMastersData();
  await player.openFinished(unblocked);
  device.workers.behaviour = "silent";
  await player.wait(2200);
  const reviewer = device.workers.started.at(-1);
  expect(reviewer.calls).toEqual(["review.findings"]);
  await player.press("Rematch");
  expect(reviewer.terminated).toBe(true);
  await device.workers.release();
  await player.wait(10_000);
  expect(reviewCalls(device)).toBe(1);
  await player.goto("#progress");
  await player.wait(2000);
  expect(reviews(device)).toContainEqual(expect.stringMatching(/^1 1\./));
});

test("a game of twelve men's is reviewed without fetching its data", async ({ player, device }) => {
  device.store("settings", '{"version":1,"variant":"twelve"}');
  await player.begin();
  await player.tap("d6");
  await player.computerMoves();
  await player.menu("Resign");
  await player.press("Resign");
  await player.wait(2200);
  expect(reviews(device)).toEqual([expect.stringMatching(/^1/)]);
  expect(device.site.requests.filter((it) => it.startsWith("tables/"))).toEqual([]);
});

test("with too few games Progress says so, and offers one", async ({ player }) => {
  await player.goto("#progress");
  expect(player.text(".diagnosis")).toMatch(/too few games.*Finish 5 more/);
  expect(player.texts(".rating h2")).toEqual(["Game rating –", "Puzzle rating –"]);
  await player.click(player.one(".next-step"));
  expect(player.text("[data-chip=black]")).toContain("Easy");
});

test("a week of losses names the weakness, shows it, and leads to its lesson", async ({
  player,
  device,
}) => {
  await importFile(player, week);
  expect(player.text(".diagnosis h2")).toBe(
    "Your games turn during the placing, when you leave a threat unblocked.",
  );
  expect(player.text(".frequency p")).toBe(
    "By Master's estimate, it happened in 5 of your last 12 games. It is not fading yet.",
  );
  expect(player.texts(".rating")).toEqual([
    "Game rating 400±0 in your last 11 games",
    "Puzzle rating 910+60 in your last 2 puzzles",
  ]);
  expect(player.text(".next-step")).toBe("Take the lesson Blocking threats");
  device.workers.behaviour = "silent";
  await player.click(player.one(".evidence button"));
  expect([player.heading, player.address]).toEqual(["Review", expect.stringContaining("&move=14")]);

  await player.goto("#start");
  await player.press("Take the lesson");
  expect(player.heading).toBe("Mills");
});

test("reviews and the puzzle rating's history are exported as they were imported", async ({
  player,
  device,
}) => {
  await importFile(player, week.replace(/&review=[^"&]*/g, ""));
  expect(await importFile(player, week)).toContain("no game that is not in My games");
  await player.press("Export all");
  expect(await device.downloads[0].content.text()).toBe(week);
});

test("a review that is damaged or of a later version is left alone, and not counted", async ({
  player,
  device,
}) => {
  await importFile(
    player,
    week.replace("review=1+22", "review=2+22").replace("review=1+8.", "review=1+999."),
  );
  await player.wait(5000);
  expect(player.text(".frequency p")).toContain("3 of your last 10 games");
  expect(reviewCalls(device)).toBe(0);
});
