import { expect, type Player, positions, released } from "./player";

/** White was winning, and loses. It is too large for Master's tables, so the review is an estimate. */
const blundered = `[White "Player"][Black "Hard"]
  1. a7 d6 2. d7 b6 3. g1 {Too late.} f6xg1 4. c3 c5 (4... g7) 5. d3 1-0`;

/** Goes to every screen and kind of state, in the player's language, and calls `visit` at each. */
export async function tour(player: Player, visit: (name: string) => Promise<void>) {
  const { page } = player;
  const shown = (name: string) => player.button(name).waitFor();
  const backTo = async (title: string) => {
    await player.press("Back");
    await player.expectScreen(title);
  };
  const reviewed = async () => {
    await page.getByRole("slider").waitFor({ state: "attached" });
    await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  };
  const analysed = () => page.locator(".options-list button").first().waitFor();
  const openRecord = async (text: string) => {
    await page.getByRole("textbox").fill(text);
    await player.press("Open");
  };

  await player.store("games", released("games.json"));
  await player.open({ start: positions.winning, moves: "d6-d5 b2-b4" });
  await player.tap("g4");
  await player.expectPoints(".selected", "g4");
  await visit("game");
  await player.tap("g7");
  await page.keyboard.type("a9\n");
  await page.getByRole("alert").waitFor();
  await visit("capture");
  await page.keyboard.press("Escape");
  await player.tap("b4");
  await shown("Rematch");
  await visit("end");
  await player.press("Menu");
  await shown("Move list");
  await visit("menu");
  await player.press("Move list");
  await shown("1. d6-d5");
  await visit("record");
  await player.press("Share");
  await shown("Copy");
  await visit("share");
  await player.press("Back");
  await player.press("Review");
  await reviewed();
  await visit("review");
  await player.press("Analyse");
  await analysed();
  await visit("analysis");
  await player.press("Set up a position");
  await shown("Clear");
  await visit("set-up");
  await backTo("Analysis board");
  await backTo("Review");
  await player.press("Back");

  await player.menu("New game");
  await shown("Play");
  await visit("start");
  await player.press("More levels");
  await expect(page.locator(".more-levels input")).toHaveCount(12);
  await visit("levels");
  await player.press("Lessons");
  await player.row("Three in a row takes a stone").waitFor();
  await visit("lessons");
  await player.chooseRow("Three in a row takes a stone");
  await player.expectScreen("Mills");
  await visit("lesson");
  await backTo("Lessons");
  await player.press("Back");
  await player.press("Puzzles");
  await shown("Solve it");
  await visit("puzzles");
  await player.press("Solve it");
  await player.expectScreen("Today's puzzle");
  await visit("puzzle");
  await backTo("Puzzles");
  await player.press("Back");

  await player.press("My games");
  await page.getByRole("note").waitFor();
  await page.locator("[data-game] .menu-button").nth(1).click();
  await visit("games");
  await player.press("Open a game");
  await openRecord("1. d6 d6");
  await page.locator("[role=status].refusal").waitFor();
  await visit("open");
  await openRecord(blundered);
  await shown("Save");
  await visit("opened");
  await player.press("Review");
  await reviewed();
  await page.locator(".advice").first().waitFor();
  await visit("blunder");
  await page.getByRole("slider").fill("2");
  await player.press("Analyse");
  await analysed();
  await visit("opening");

  await page.goto(`./${released("link-game.txt")}`);
  await shown("Saved");
  await visit("message");
  await player.tap("b4", "c4");
  await shown("Send it back");
  await visit("answered");
  await page.goto(player.language === "en" ? "help.html" : `help-${player.language}.html`);
  await visit("help");
}
