// Which games count for the rating, and which are helped or practice.
import type { Device } from "../../../testing/device";
import { expect, type Player, positions, test } from "../../../testing/player";

/** The outcome and the marks of each game in the library, once it has caught up with the save. */
async function results(player: Player, device: Device) {
  await player.wait(100);
  return device
    .library()
    .map(({ outcome, helped, practice }) =>
      [outcome, helped && "helped", practice && "practice"].filter(Boolean).join(" "),
    );
}

test("a result stands, and playing on from it is practice", async ({ player, device }) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.play("g4-g7xa1");
  expect(await results(player, device)).toEqual(["white"]);
  await player.menu("Undo");
  expect(player.status).toContain("The result stands. This is practice.");
  await player.reload();
  expect(player.text("[data-chip=white]")).toContain("Practice");
  await player.play("a7-a4");
  await player.menu("Resign");
  expect(player.status).toBe("Give this game up?");
  await player.press("Play on");
  await player.menu("Resign");
  await player.press("Resign");
  expect(await results(player, device)).toEqual(["black helped practice", "white"]);
  await player.goto("#progress");
  expect(player.text(".rating h2")).toBe("Game rating 560");
  await player.goto("#ladder");
  player.get("radio", "Easy", { description: /Beaten/ });
});

test("the rating is the same after a game is deleted, exported and imported", async ({
  player,
  device,
}) => {
  await player.open({ opponent: "easy", start: positions.winning });
  await player.play("g4-g7xa1");
  await player.wait(1000);
  await player.press("Rematch");
  await player.computerMoves();
  await player.menu("Resign");
  await player.press("Resign");
  await player.wait(1000);
  await player.menu("Home");
  await player.press("Progress", "Delete: Lost to Easy", "Export all");
  await player.goto("#progress");
  expect(player.text(".rating h2")).toBe("Game rating 364");

  player.close();
  device.storage.items.clear();
  device.database.items.clear();
  await player.goto("#open");
  await player.upload(await device.downloads[0].content.text());
  await player.press("Import into My games");
  expect(player.status).toContain("One game was added");
  await player.press("Done");
  expect(player.find("button", "Bring back: Lost to Easy")).not.toBeNull();
  await player.goto("#progress");
  expect(player.text(".rating h2")).toBe("Game rating 364");
});

test("the analysis board is help in an ordinary game", async ({ player, device }) => {
  device.workers.behaviour = "silent"; // Its verdicts do not matter here.
  await player.open({ opponent: "easy", moves: "d6 f4" });
  await player.wait(100);
  await player.menu("Analysis board");
  expect(player.toast).toContain("It now counts as helped.");
  expect(await results(player, device)).toEqual(["unfinished helped"]);
  await player.press("Back");
  await player.menu("Resign");
  await player.press("Resign");
  expect(await results(player, device)).toEqual(["black helped"]);
});

test("a serious game has no Undo, Hint or analysis, also after a reload", async ({ player }) => {
  await player.goto();
  await player.press("Options");
  await player.toggle("Serious game");
  await player.press("Play");
  await player.tap("d6");
  await player.computerMoves();
  await player.reload();
  await player.press("Menu");
  for (const name of ["Undo", "Hint", "Analysis board"])
    expect(player.find("button", name)).toBeNull();
  await player.press("Resign", "Resign");
  expect(player.isDisabled("Review")).toBe(false);
});

test("a serious game gets no verdict by any route, until it is over", async ({
  player,
  device,
}) => {
  device.site.cutOffMastersData();
  const settings = { version: 1, opponent: "person", serious: true };
  device.store("settings", JSON.stringify(settings));
  await player.begin();
  await player.play("d6 f4");
  await player.wait(100);
  await player.menu("Move list");
  expect(player.find("button", "Share")).not.toBeNull();
  expect(player.find("button", /^(Analyse|Review)$/)).toBeNull();
  const [link] = player.address.split("&");
  for (const screen of ["analysis", "openings", "review"]) {
    await player.goto(`${link}&${screen}`);
    await player.wait(1000);
    expect(player.status).toContain("No verdicts here until your serious game is over.");
    expect(player.all(".source, .tints *")).toEqual([]);
  }
  expect(device.workers.calls).toEqual([]);
  await player.goto("#play");
  await player.menu("Resign for White");
  await player.press("Resign", "Review");
  expect(player.heading).toBe("Review");
  await player.until(() => expect(player.text(".source")).toMatch(/\w/));
  expect(await results(player, device)).toEqual(["black"]);
});
