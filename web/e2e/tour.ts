import { expect, type Player, positions, released } from "./player";
import { RemoteFriend } from "./remote-friend";
import { typeInto } from "./typing";

/** Both sides go wrong, and Black last lets a win slip. */
const blundered = `[White "Player"][Black "Hard"]
  1. a7 d6 2. d7 b6 3. g1? {Too late.} f6xg1 4. c3 c5 (4... g7!) 5. d3 1-0`;

const anExport = "testing/testdata/export-2.txt";

/** A move that loses the first position of the first endgame, when chance is fixed. */
export const mistakeInFork = "d3-e3";

export type Visit = (name: string) => Promise<void>;

/** Goes to every screen and kind of state, and calls `visit` at each. */
export async function tour(player: Player, visit: Visit) {
  const { page } = player;
  const waitForButton = (name: string) => player.button(name).waitFor();
  const backTo = async (title: string) => {
    await player.press("Back");
    await player.expectScreen(title);
  };
  const waitForReview = async () => {
    await page.getByRole("slider").waitFor({ state: "attached" });
    await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  };
  const waitForAnalysis = () => page.locator(".suggestions button").first().waitFor();
  const openRecord = async (text: string) => {
    await typeInto(page.getByRole("textbox"), text);
    await player.press("Open");
  };

  await page.goto("./");
  await player.press("Home");
  await visit("home");
  await player.press("Options");
  await player.option("Contrast").waitFor();
  await visit("options");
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
  await waitForButton("Rematch");
  await visit("end");
  await player.press("Menu");
  await waitForButton("Move list");
  await visit("menu");
  await player.press("Move list");
  await waitForButton("1. d6-d5");
  await visit("record");
  await player.press("Share");
  await waitForButton("Copy");
  await visit("share");
  await player.press("Back");
  await player.press("Review");
  await waitForReview();
  await visit("review");
  await player.press("Analyse");
  await waitForAnalysis();
  await visit("analysis");
  await player.press("Set up a position");
  await waitForButton("Clear");
  await visit("set-up");
  await backTo("Analysis board");
  await backTo("Review");
  await player.press("Back");

  await player.menu("Home");
  await waitForButton("Play");
  await visit("start");
  await liveTour(player, visit);
  await player.press("More games");
  await page.getByRole("radio", { name: "Twelve stones, and diagonals" }).check();
  await page.getByRole("checkbox").last().check();
  await visit("variants");
  await player.press("Play");
  await page.locator(".unusual").waitFor();
  await visit("unusual");
  await player.menu("Home");
  await visit("chosen");
  await page.locator(".more-games").click();
  await page.getByRole("radio").first().check();
  await page.getByRole("checkbox").last().uncheck();
  await player.press("Back");
  await player.press("More levels");
  await expect(page.getByRole("radio")).toHaveCount(11);
  await page.locator(".fitting").waitFor();
  await visit("ladder");
  await player.press("Back");
  await learnTour(player, visit);

  await player.press("Progress");
  await page.locator(".diagnosis").waitFor();
  await page.getByRole("note").waitFor();
  await page.locator("[data-game] .menu-button").nth(1).click();
  await visit("progress");
  await player.press("Open a game");
  await openRecord("1. d6 d6");
  await page.locator("[role=status].refusal").waitFor();
  await visit("open");
  await page.locator("[type=file]").setInputFiles(anExport);
  await waitForButton("Import into My games");
  await visit("import");
  await openRecord(blundered);
  await waitForButton("Save");
  await visit("opened");
  await player.press("Review");
  await waitForReview();
  await visit("summary");
  await player.press("Show the win");
  await player.press("Next move");
  await visit("line");
  await player.press("Back to the game");
  await backTo("Opened game");
  await player.press("Analyse");
  await page.locator(".tree .variation button").click();
  await visit("study");
  const study = page.url();

  await page.goto(`./${released("link-game.txt")}`);
  await waitForButton("Saved");
  await visit("message");
  await player.tap("b4", "c4");
  await waitForButton("Send it back");
  await visit("answered");
  await page.goto(`./${released("link-game.txt")}&embed`);
  await waitForButton("Next move");
  await visit("embedded");
  await page.goto(`${study}&embed`);
  await waitForButton("4...g7!");
  await visit("embedded study");

  // It is the player's turn, so the computer cannot end the game under the question.
  await player.open({
    opponent: "medium",
    start: positions.winning,
    you: "black",
    moves: "d6-d5 b2-b4 d5-d6",
  });
  await player.menu("Resign");
  await visit("resigning");
  await player.press("Resign");
  await waitForButton("Easier");
  await visit("lost");
}

/** From any screen with tabs, through Learn, and back to its own screen. */
async function learnTour(player: Player, visit: Visit) {
  const { page } = player;
  const backTo = async (title: string) => {
    await player.press("Back");
    await player.expectScreen(title);
  };
  await player.press("Learn");
  await player.row("Three in a row takes a stone").waitFor();
  await visit("learn");
  await player.chooseRow("Three in a row takes a stone");
  await player.expectScreen("Mills");
  await visit("lesson");
  await backTo("Learn");

  await player.choose("Middle game");
  await visit("middle game");
  await player.chooseRow("Locking a mill");
  await player.button("Watch").waitFor();
  await visit("chapter");
  await player.press("Practise");
  await player.button("Hint").waitFor();
  await visit("chapter's puzzle");
  await backTo("Locking a mill");
  await backTo("Learn");

  await player.choose("Endgames");
  await visit("endgames");
  await player.chooseRow("The flying fork");
  await player.button("Practise").waitFor();
  await visit("endgame");
  await player.fixChance();
  await player.press("Practise");
  await player.button("Hint").waitFor();
  await player.play(mistakeInFork);
  await page.locator(".move-card.better").waitFor();
  await visit("drill");
  await backTo("The flying fork");
  await backTo("Learn");

  await player.press("Analysis board");
  await player.ready();
  await player.play("d6 f4 d2 b4 g4");
  await page.locator(".suggestions .trap").first().waitFor();
  await visit("traps");
  await player.press("Other moves");
  await visit("other moves");
  await backTo("Learn");

  await player.press("Puzzles");
  await player.expectScreen("Today's puzzle");
  await visit("puzzle");
  await player.press("All puzzles");
  await player.row("Sheets to print").waitFor();
  await visit("puzzles");
  await player.chooseRow("Sheets to print");
  await player.button("Print").waitFor();
  await visit("print");
  await player.press("Learn");
  await player.expectScreen("Learn");
}

/** From Home, through a live game with the longest of names, and back. */
async function liveTour(player: Player, visit: Visit) {
  const { page } = player;
  await player.press("People");
  await page.getByRole("combobox").selectOption("1800+30");
  await visit("friend");
  await player.press("Invite");
  await page.locator("[data-code]").waitFor();
  await visit("invitation");
  await player.press("Back");
  await page.locator("[data-game]").waitFor();
  await visit("people");

  const friend = await RemoteFriend.invite(page, {
    name: "Wilhelmina Wollstonecraf",
    clock: "1800+30",
  });
  await page.goto(`./#live=${friend.id}`);
  await player.button("Join").waitFor();
  await visit("join");
  await player.press("Join");
  await player.ready();
  await friend.act("resign");
  await friend.act("offerRematch");
  await player.button("Accept").waitFor();
  await visit("rematch");
  await player.press("Accept");
  await page.locator("[data-you=white]").waitFor();
  await friend.open(`${friend.id}-2`);
  await friend.act("offerDraw");
  await player.button("Accept").waitFor();
  await visit("live");
  await player.leaveGameFor("People");
  await player.press("Play on another device");
  const link = await page.locator(".link-card").getByRole("textbox").inputValue();
  await visit("seats");
  await page.goto(link);
  await player.button("Play here").waitFor();
  await visit("brought-seats");
  await friend.leave();
  await player.press("Home");
  await player.button("Play").waitFor();
}
