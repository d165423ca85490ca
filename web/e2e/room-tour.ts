import { expect, type Player } from "./player";
import { RemoteClass } from "./remote-class";
import type { Visit } from "./tour";
import { typeInto } from "./typing";

const longest = "Maximiliane von Hohenems";
const names = ["Amara", "Bo", "Çağla", "Ines", longest];

/** Goes to every screen of the pool and of a room, on a server where nobody else is, and calls `visit` at each. */
export async function roomTour(player: Player, address: string, visit: Visit) {
  const { page } = player;
  const back = async () => {
    await player.press("Back");
    await player.button("Wall").waitFor();
  };
  await page.goto(`${address}#people`);
  await player.press("Play someone");
  await page.getByText("Nobody else is waiting.").waitFor();
  await visit("searching");
  await player.press("Stop looking");
  await player.press("New room");
  await typeInto(page.getByRole("textbox", { name: "Room name" }), "Year 6, Thursday afternoons");
  await visit("new room");
  await player.press("Create");
  await page.locator("[data-room]").waitFor();
  const pupils = await RemoteClass.join(page, names);
  await player.row(longest).waitFor();
  await visit("gathering");

  await player.press("Play too");
  await typeInto(page.getByRole("textbox", { name: "Your name" }), "Teacher");
  await visit("joining");
  await player.press("Join");
  await player.press("Homework");
  await page.getByRole("checkbox", { name: "Mills" }).first().check();
  await page.getByRole("combobox").selectOption("grade1");
  for (const n of [0, 1]) await page.getByRole("checkbox").nth(n).check();
  await visit("choosing homework");
  await player.press("Save (3)");
  await page.getByRole("table").waitFor();
  for (const [i, mark] of ["firstTry", "helped", "tried"].entries())
    await pupils.ask(names[i], { action: "report", task: "lesson:mills", mark });
  await pupils.ask(longest, { action: "challenge", member: names.length + 1 });
  await page.locator(".call").waitFor();
  await visit("marks");
  await back();
  await visit("challenged");
  await player.press("Decline");

  await player.press("Settings");
  await player.chooseRow("Add an organiser");
  await page.locator(".link-card").waitFor();
  await player.press("Delete the room");
  await visit("room settings");
  await back();
  await player.press("New tournament");
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("2");
  await page.locator("summary").click();
  await page.getByRole("checkbox", { name: "Teacher" }).uncheck();
  await page.getByRole("checkbox", { name: "Rounds begin by themselves" }).uncheck();
  await visit("new tournament");
  await player.press("Start");
  await expect(page.locator(".room-game")).toHaveCount(2);
  await pupils.play(11);

  await page.getByRole("button", { name: "Set the result" }).first().click();
  await page.getByRole("radio").first().check();
  await visit("setting a result");
  await player.press("Save");
  await page.getByText("Set by the organiser").waitFor();
  await visit("round");
  await player.press("Wall");
  await page.locator(".wall-boards").waitFor();
  await visit("wall");
  await back();
  await player.button(longest).click();
  await player.press("Move to a new device");
  await page.locator("[data-code]").waitFor();
  await visit("member");
  await back();

  await player.press("End the tournament");
  await player.press("End the tournament");
  await player.press("Print or save the results");
  await page.locator(".room-game").first().waitFor();
  await visit("results");
  await back();
  await player.press("All games and results");
  await page.locator(".room-game").first().waitFor();
  await visit("room's games");
  await pupils.leave();
}
