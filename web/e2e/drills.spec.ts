// The opening explorer, its drills and the course of endgames, on a site with no large tables.
import { expect, type Player, phone, test } from "./player";
import { slipInFork } from "./tour";

test.use(phone);

/** Plays what Hint says, until the drill is done. */
async function followHints(player: Player) {
  const { page } = player;
  const [hint, done] = [player.button("Hint"), page.locator(".headline.right")];
  for (;;) {
    await hint.and(page.locator("[aria-disabled=false]")).or(done).waitFor();
    if (await done.isVisible()) return;
    await player.press("Hint");
    await page.locator(".hint-ring").first().waitFor();
    const ringed = [
      await player.points(".hinted[data-stone]"),
      await player.points(".hinted:not([data-stone])"),
    ];
    await player.tap(...ringed.filter(Boolean));
    await expect(page.locator(".hint-ring")).toHaveCount(0);
  }
}

test("the explorer merges symmetric moves, ranks traps, and ends after nine moves", async ({
  player,
  page,
}) => {
  const rows = page.locator(".options-list button");
  await page.route("**/opening.mtp", (route) => route.fulfill({ body: "damaged" }), { times: 1 });
  await page.goto("./#openings");
  await expect(player.status).toContainText("could not be loaded");
  await player.press("Try again");
  await expect(rows).toHaveCount(4);
  await rows.filter({ hasText: "A crossing. 3 more moves are the same." }).tap();
  await player.play("f4 b4 d2");
  await page.reload();
  await expect(rows.first()).toContainText("d7 Draw 15 of 19 replies lose");
  await expect(player.point("a4")).toHaveAccessibleName(/Draw, 15 of 19 replies lose/);
  await expect(player.point("b6")).toHaveAccessibleName(/3 of 19/);
  await player.play("d7 d5 a7 g7");
  await expect(rows.first()).toContainText(/Win|Draw|Loss/);
  await player.tap("e3");
  await expect(player.status).toContainText("The openings end here.");
  await player.press("Analyse");
  await player.expectStones("a7 b4 d6 d7 e3", "d2 d5 f4 g7");
});

test("the traps of the opening are avoided, and sprung", async ({ player, page }) => {
  await page.goto("./#lessons");
  await player.fixChance();
  await player.chooseRow("Avoid the traps");
  await expect(page.locator(".caption")).toContainText("5 moves to go");
  await followHints(player);
  await expect(player.status).toContainText("You held it!");
  await player.press("Back");

  await player.chooseRow("Spring a trap");
  await player.expectStones("b4 d2 g4", "e4 f4 f6");
  await player.tap("d6");
  await expect(player.status).toContainText("That lets the win slip.");
  await player.press("Try again");
  await followHints(player);
  await expect(player.status).toContainText("Well played!");
});

test("an endgame says at once why the result has slipped, and is ticked off when won", async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/\w+\.mtp/) ?? [])));
  await page.goto("./#endgames");
  await expect(page.getByRole("listitem")).toHaveCount(12);
  await player.chooseRow("The flying fork");
  await expect(player.status).toContainText("829 in 1,000 positions are won");
  await player.fixChance();
  await player.press("Practise");
  await player.expectStones("b4 c4 e4", "a4 d3 g7");
  await player.play(slipInFork);
  await expect(player.status).toContainText("That loses.Black flies in with two threats at once");
  await player.press("Show why");
  await expect(page.locator("[data-stone=white]")).toHaveCount(2);

  await page.reload();
  await player.expectStones("b4 c4 e4", "a4 d3 g7");
  await followHints(player);
  await expect(player.status).toContainText("You win!");
  await player.press("New position");
  await expect(page.locator("[data-stone]")).toHaveCount(6);
  await player.press("Back");
  await player.press("Back");
  await expect(player.row("The flying fork")).toContainText("Done");
  expect(fetched).toEqual(["few.mtp"]);
});

test("Perfect plays on from an endgame that the extracts cover, and from no other", async ({
  player,
  page,
}) => {
  const perfect = page.getByRole("option", { name: "Perfect" });
  await player.open({ start: "BBW/BW./.B./...W../.W./..W/.W. w 0 0 0" });
  await player.menu("Analysis board");
  await expect(page.locator(".source")).toHaveText("Exact");
  await expect(page.locator(".options-list button").first()).toContainText("e4-f4 Win in 2");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Perfect");
  await player.press("Play from here");
  await page.reload();
  await player.ready();
  await player.play("e4-f4");
  await expect(player.status).toHaveText("Your turn: slide a stone along a line.");
  await expect(page.locator("[data-chip=black]")).toContainText("Perfect");

  await player.press("Restart");
  await expect(page.locator("[data-chip]").filter({ hasText: "Unbeatable" })).toBeVisible();
  await player.menu("Analysis board");
  await page.locator(".options-list button").first().waitFor();
  await expect(perfect).toHaveCount(0);
});
