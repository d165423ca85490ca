// What the page says is so.
import { expect, type Player, positions, released, test } from "./player";
import { typeInto } from "./typing";
import { overhear, workerAfterOpening } from "./worker";

async function openRecord(player: Player, text: string) {
  await player.page.goto("help.html");
  await player.page.goto("./#open");
  await typeInto(player.page.getByRole("textbox"), text);
  await player.press("Open");
}

test("only the side that begins is said to", async ({ player }) => {
  await player.begin("2 players");
  await expect(player.status).toContainText("White begins.");
  await player.tap("d6");
  await expect(player.status).toHaveText("Black: place a stone.");
});

test("a refusal goes when the stone is put down, on every board", async ({ player, page }) => {
  const refuseAndPutDown = async (stone: string, tooFar: string) => {
    await player.ready();
    await player.tap(stone, tooFar);
    await expect(player.status).toContainText("only along a line");
    await page.keyboard.press("Escape");
    await expect(player.status).not.toContainText("only along a line");
  };
  await player.open({ start: positions.sliding });
  await refuseAndPutDown("d6", "d2");
  await player.menu("Analysis board");
  await player.expectScreen("Analysis board");
  await refuseAndPutDown("d6", "d2");
  await openRecord(player, positions.sliding);
  await refuseAndPutDown("d6", "d2");
  await page.goto("./#lesson=sliding");
  await player.expectScreen("Sliding");
  await refuseAndPutDown("d6", "b2");
});

test("a finished record says how it ended", async ({ player, page }) => {
  for (const [text, said] of [
    [`[Position "${positions.winning}"] g4-g7xa1`, "White won. Black has only two stones left."],
    ["a4 a1 a7 b2 b4 c4 b6 d5 c5 e3 d6 f4 d7 f6 e4 g4 e5 g7", /^Black won. White is blocked/],
    [`[Position "${positions.sliding.replace(/0$/, "49")}"] d6-d5`, /50 moves were played/],
    ["1. d6 f4 0-1", "Black won. White resigned or forfeited."],
  ]) {
    await openRecord(player, text);
    await expect(player.status).toHaveText(said);
  }
  await player.store("games", released("games.json"));
  await page.goto("help.html");
  await page.goto("./#games");
  await player.chooseRow("Lost to Hard");
  await expect(player.status).toHaveText("Black won. You resigned.");
});

test("a record's notes and its last comment are in sight", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const moves = "a4 a1 a7 b2 b4 c4 b6 d5 c5 e3 d6 f4 d7 f6 e4 g4 e5 g7";
  await openRecord(player, `${moves} {Shut in.} 1-0`);
  await expect(page.getByText("The record says 1-0")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Shut in.")).toBeInViewport({ ratio: 0.9 });
});

test("a lesson goes on without the stone that the player took", async ({ player, page }) => {
  await page.goto("./#lesson=runningMill");
  await player.ready();
  await player.play("f4-f6");
  await player.press("Next");
  await player.expectPoints("[data-stone=black]", "a1 b4 c3 d2 e4 g1");
  await player.play("d7-d6xc3");
  await player.press("Next");
  await player.expectPoints("[data-stone=black]", "a1 b4 d2 e3 g1");
  await page.reload();
  await player.expectPoints("[data-stone=black]", "a1 b4 d2 e3 g1");
});

test.describe("a worker that is silent for long", () => {
  /** Holds back a worker's calls, until its `release` is called. */
  const stall = (worker) =>
    worker.evaluate(() => {
      const [answer, held] = [self.onmessage, []];
      self.onmessage = (event) => held.push(event);
      self.release = () => {
        self.onmessage = answer;
        held.forEach(answer);
      };
    });

  test("still gives its move, if it is only slow", async ({ player, page }) => {
    await page.clock.install();
    await player.open({ opponent: "master", you: "black" });
    const worker = await workerAfterOpening(page);
    await stall(worker);
    await page.route("**/worker-*.js", () => {});
    const search = await overhear(page);
    await player.tapEmpty();
    await search.runUntilAsked();
    await page.clock.runFor(120_000);
    await expect(player.status).toHaveText("The computer is thinking…");
    await worker.evaluate(() => self.release());
    await expect(page.locator("[data-stone=white]")).toHaveCount(2);
  });

  test("is overtaken by another, if it is stuck", async ({ player, page }) => {
    await page.clock.install();
    await player.open({ opponent: "hard", you: "black" });
    const worker = await workerAfterOpening(page);
    await stall(worker);
    const search = await overhear(page);
    await player.tapEmpty();
    await search.runUntilAsked();
    await Promise.all([worker.waitForEvent("close"), page.clock.runFor(13_000)]);
    await expect(page.locator("[data-stone=white]")).toHaveCount(2);
  });

  test("finishes a review once its tables arrive", async ({ player, page, context }) => {
    await page.clock.install();
    await player.openFinished({ start: "WW./W../..B./.../BB. w 0 0 0", moves: "b4-b3 d3-e1xa5" });
    const asked = new Promise((hold) => context.route("**/*.mtp", hold));
    await player.press("Review");
    const request = await asked;
    await page.clock.runFor(120_000);
    await request.continue();
    await expect(player.status).toContainText("1. b4-b3 Blunder.");
  });
});

test("a move that is weaker than Master's is said to be", async ({ player, page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await player.open({ opponent: "master", you: "black" });
  await expect(player.status).toContainText("could think only briefly");
});
