import { fireEvent } from "@testing-library/dom";
import { vi } from "vitest";
import { labelOf, missedWin, removeTables } from "../../../testing/coaching";
import { catalogue } from "../../../testing/fixtures";
import { idle } from "../../../testing/idle";
import { paste } from "../../../testing/my-games";
import { expect, type Player, test } from "../../../testing/player";

test.beforeEach(({ device }) => {
  removeTables(device);
});

async function review(player: Player, game) {
  await player.openFinished(game);
  await player.press("Review");
  expect(player.find("progressbar")).toBeNull();
}

async function slideTo(player: Player, move: number) {
  fireEvent.input(player.get("slider"), { target: { value: move } });
  await idle();
}

const card = (player: Player, tone: string) => player.text(`.move-card.${tone} > p`);
const arrow = (player: Player, tone: string) => player.one(`.${tone}[data-move]`).dataset.move;

test("it opens on a summary, and one tap plays each line", async ({ player }) => {
  await review(player, missedWin);
  expect(player.status).toContain("You lost. You have only two stones left.");
  expect(player.status).toContain("The game turned here:");
  expect(card(player, "better")).toMatch(
    /^Probably better: c5-g7x..\. It wins the game at once\.$/,
  );
  expect(card(player, "played")).toBe(
    "?You played c5-c4. Blunder. You miss the chance to take a stone. " +
      "Black can close the marked mill. You lose a stone at once. Practise",
  );
  expect(player.status.match(/probably|seem|Master/gi)).toHaveLength(1);
  // The board shows the position in which the move was chosen, and both arrows stay.
  await player.wait(5000);
  expect(player.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]);
  expect(arrow(player, "better")).toMatch(/^c5,g7,/);
  expect(arrow(player, "played")).toBe("c5,c4,");
  expect(labelOf(player, "g7")).toContain("part of the better move");
  expect(labelOf(player, "g1")).toContain("in the marked mill");
  await player.press("Estimated");
  expect(player.toast).toContain("Master's judgement, which can be wrong.");

  await player.press("Show why");
  await player.wait(1000);
  expect(player.points("[data-stone=black]")).toBe("a1 d1 g1");
  expect(player.all("[data-stone=white]")).toHaveLength(2);
  await player.press("Better move");
  await player.wait(1000);
  expect(player.points("[data-stone=white]")).toBe("a7 d7 g7");
  await player.press("Previous move");
  expect(arrow(player, "better")).toMatch(/^c5,g7,/);
  await player.press("Back to the game");
  expect(player.stones).toEqual(["a7 c5 d7", "a1 d1 e4"]);
});

test("each move's line plays by itself on its small board, once, and anew for another move", async ({
  player,
}) => {
  const stones = (tone: string) =>
    ["white", "black"].map((side) => player.all(`.move-card.${tone} .thumbnail > .${side}`).length);
  await review(player, missedWin);
  expect([stones("better"), stones("played")]).toEqual([
    [3, 3],
    [3, 3],
  ]);
  await player.wait(5000);
  expect([stones("better"), stones("played")]).toEqual([
    [3, 2],
    [2, 3],
  ]);
  expect(player.all(".move-card.played .outline")).toHaveLength(1);
  await player.press("Next move");
  await player.press("Previous move");
  expect(stones("played")).toEqual([3, 3]);
});

test("with reduced motion, the small boards show where the lines end", async ({ player }) => {
  vi.spyOn(window, "matchMedia").mockImplementation((query) => ({
    matches: query.includes("reduced-motion"),
    addEventListener() {},
    removeEventListener() {},
  }));
  await review(player, missedWin);
  expect(player.all(".move-card .taken")).toHaveLength(2);
});

test("Try again from here plays on from before the mistake", async ({ player }) => {
  await review(player, missedWin);
  await player.press("Try again from here");
  expect(player.one("[data-chip][aria-current=true]").dataset.chip).toBe("white");
  await player.play("c5-g7xe4");
  expect(player.status).toContain("You win!");
});

test("buttons, keys, the graph and the move list go through the game", async ({
  player,
  device,
}) => {
  const move = () => player.get("slider").value;
  await review(player, missedWin);
  await player.press("Next move");
  expect(player.status).toContain("1...e4-g1xa7 Black has won.");
  expect(player.stones).toEqual(["c4 d7", "a1 d1 g1"]);
  expect(player.isDisabled("Next move")).toBe(true);
  await player.key("ArrowLeft");
  expect(move()).toBe("1");
  await slideTo(player, 0);
  expect(player.status).toBe("The start");
  await player.press("1. c5-c4, Blunder, probably.");
  expect(move()).toBe("1");

  await player.press("Analyse");
  expect(player.status).toContain("White should win");
  device.workers.behaviour = "silent"; // The finished review must not be needed again.
  await player.press("Back");
  expect(move()).toBe("1");
  expect(player.status).toContain("You played c5-c4. Blunder.");
  await player.press("Back");
  expect(player.status).toContain("The computer wins.");
});

test("six men's is reviewed exactly", async ({ player }) => {
  await review(player, { start: "WW./W../..B./.../BB. w 0 0 0", moves: "b4-b3 d3-e1xa5" });
  expect(player.text(".source")).toBe("Exact");
  expect(card(player, "better")).toMatch(/^Better: b4-e5x/);
  expect(player.status).not.toMatch(/probably/i);
});

test("a mill on a diagonal is marked, and has no other name", async ({ player }) => {
  await paste(
    player,
    '[Variant "twelve"][Position "..W/..W/.../..WB../.../.../BB. w 0 0 0"] c4-c3 e4-g1xg7',
  );
  await player.press("Review");
  expect(card(player, "played")).toContain("White played c4-c3.");
  expect(labelOf(player, "f6")).toContain("in the marked mill");
  expect(player.all(".board .better .outline")).toHaveLength(1);
});

test("a game that outlives the draw limit is exact up to it", async ({ player }) => {
  await paste(player, '[Position "W.B/B.W/..B./W../B.W w 0 0 48"] a5-a3 d3-e3 a3-a5 e3-d3');
  await player.press("Review");
  await slideTo(player, 1);
  expect(player.text(".source")).toBe("Exact");
  expect(player.status).toContain("a draw under the usual limit");
  await slideTo(player, 4);
  expect(player.text(".source")).toBe("Estimated");
});

test("a game without a mistake says so, and names its only-moves", async ({ player }) => {
  await review(player, { ...missedWin, moves: "c5-g7xe4" });
  expect(player.status).toContain("No move was found that changed the result.");
  expect(player.status).toContain("You found what looks like the only move: 1. c5-g7xe4");
});

test("a review says so if its worker keeps crashing", async ({ player, device }) => {
  await player.openFinished(missedWin);
  device.workers.behaviour = "crash";
  await player.press("Review");
  expect(player.status).toContain(catalogue("en")["review.failed"]);
});

test("a cause is put into the player's language", async ({ player, device }) => {
  await review(player, missedWin);
  for (const [language, sentence] of Object.entries({
    de: "Du verlierst sofort einen Stein.",
    hu: "Rögtön korongot veszítesz.",
  })) {
    device.store("settings", JSON.stringify({ version: 1, language }));
    await player.reload();
    expect(player.status).toContain(sentence);
  }
});

test("two arrow keys within one frame go two moves", async ({ player }) => {
  await review(player, missedWin);
  await slideTo(player, 0);
  for (const _ of [1, 2]) {
    fireEvent.keyDown(document.body, { key: "ArrowRight" });
    await Promise.resolve(); // The page renders, but is not yet painted.
  }
  await idle();
  expect(player.get("slider").value).toBe("2");
});
