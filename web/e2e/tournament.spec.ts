// A room and its tournament, on devices that share nothing but the server.
import { readFile } from "node:fs/promises";
import { animalValues, hueValues } from "../src/live/protocol";
import { test } from "./killable-server";
import { catalogue, expect, type Player, phone } from "./player";
import { RemoteClass } from "./remote-class";
import { typeInto } from "./typing";

const standings = ({ page }: Player) =>
  page
    .locator("[data-standing]")
    .evaluateAll((rows) =>
      Object.fromEntries(rows.map(({ dataset }) => [dataset.standing, Number(dataset.score)])),
    );

async function makeRoom(teacher: Player, address: string) {
  await teacher.page.goto(address);
  await teacher.press("People");
  await teacher.press("New room");
  await teacher.doubleTap(teacher.button("Create"));
  return teacher.page.locator("[data-room]").getAttribute("data-room");
}

async function join(pupil: Player, name: string) {
  await typeInto(pupil.page.getByRole("textbox", { name: "Your name" }), name);
  await pupil.press("Join");
}

async function enterCode({ page }: Player, code: string) {
  const field = page.getByRole("textbox", { name: "Enter a code" });
  await typeInto(field, code);
  await field.press("Enter");
}

async function saved(player: Player, button: string) {
  const download = player.page.waitForEvent("download");
  await player.press(button);
  return readFile(await (await download).path(), "utf8");
}

/** Waits until a pupil has been taken to their board in a round, and gives their colour. */
async function seated({ page }: Player, round: number) {
  const board = page.locator(".game[data-you]", { hasText: `Round ${round}` });
  return board.getAttribute("data-you");
}

test("an organiser, a wall and five phones play a whole tournament", async ({
  player: teacher,
  page,
  device,
  server,
}) => {
  test.setTimeout(240_000);
  await server.start();
  const link = await makeRoom(teacher, server.address);
  await teacher.press("Settings");
  await teacher.chooseRow("The wall on another computer");
  const wallLink = await page.locator(".link-card textarea").inputValue();
  const wall = await device(wallLink, { viewport: { width: 1280, height: 720 } });
  await teacher.press("Back");

  // One reads the code off the wall, and the others have the link.
  const names = ["=1+1", "<b>Bo</b>", "Çağla", "Dee", "Eve"];
  const pupils = new Map<string, Player>();
  for (const name of names) {
    const pupil = await device(pupils.size ? link : `${server.address}#people`, phone);
    if (!pupils.size) await enterCode(pupil, await wall.page.locator("[data-code]").innerText());
    await join(pupil, name);
    pupils.set(name, pupil);
  }
  await expect(wall.page.locator(".names li")).toHaveText(names);
  await teacher.press("New tournament");
  await page.getByRole("checkbox", { name: "Rounds begin by themselves" }).uncheck();
  await teacher.doubleTap(teacher.button("Start"));

  const points = Object.fromEntries(names.map((name) => [name, 0]));
  for (const round of [1, 2, 3]) {
    if (round > 1) await teacher.press(`Begin round ${round}`);
    await expect(page.getByRole("heading", { name: `Round ${round} of 3` })).toBeVisible();
    await expect(page.locator(".room-game")).toHaveCount(2);
    const boards = (await page.locator(".room-game b").allInnerTexts()).map((it) =>
      it.split(" – "),
    );
    points[names.find((name) => !boards.flat().includes(name))]++;
    for (const [white, black] of boards) {
      expect(await seated(pupils.get(white), round)).toBe("white");
      expect(await seated(pupils.get(black), round)).toBe("black");
      await pupils.get(white).ready();
      await pupils.get(white).tap("d6");
      await pupils.get(black).expectStones("d6", "");
    }
    await expect(wall.page.locator(".wall-boards circle.white")).toHaveCount(2);
    const [[winner, loser], [, flat]] = boards;
    await expect(
      pupils.get(winner).page.getByRole("button", { name: /Hint|Take back/ }),
    ).toHaveCount(0);

    if (round === 1) {
      // A battery is flat. The pupil goes on with their game on another phone.
      await pupils.get(flat).page.close();
      await teacher.button(flat).click();
      await teacher.press("Move to a new device");
      const spare = await device(`${server.address}#people`, phone);
      await enterCode(spare, await page.locator("[data-code]").innerText());
      await spare.press("Take my place");
      expect(await seated(spare, round)).toBe("black");
      await spare.expectStones("d6", "");
      pupils.set(flat, spare);
      await teacher.press("Back");
    }
    if (round === 2) {
      await server.kill();
      await expect(wall.status).toContainText("There is no connection");
      await server.start();
      await wall.page.reload();
      await pupils.get(loser).page.locator(".game:not(.paused)").waitFor();
    }
    await pupils.get(loser).menu("Resign");
    await pupils.get(loser).press("Resign");
    await expect(pupils.get(winner).status).toContainText("You win!");
    points[winner]++;

    // The other game outlasts the round.
    await page.getByRole("button", { name: "Set the result" }).last().click();
    await teacher.choose("Drawn");
    await teacher.press("Save");
    await expect(pupils.get(flat).status).toContainText("The organiser has decided this game.");
    for (const name of boards[1]) points[name] += 0.5;
    for (const screen of [teacher, wall])
      await expect.poll(() => standings(screen)).toEqual(points);
    await pupils.get(winner).press("Standings");
    await expect.poll(() => standings(pupils.get(winner))).toEqual(points);
  }

  const [best] = Object.keys(await standings(teacher));
  await expect(wall.page.locator(".podium .place-1")).toContainText(best);
  await teacher.press("Print or save the results");
  await expect(page.locator(".room-game")).toHaveCount(6);
  const rows = (await saved(teacher, "Table (CSV)")).trim().split("\r\n").slice(1);
  expect(Object.fromEntries(rows.map((row) => row.split(",").slice(1, 3)))).toEqual(
    Object.fromEntries(names.map((name) => [name.replace(/^[=<]/, "'$&"), String(points[name])])),
  );
  expect((await saved(teacher, "Games as a file")).match(/^\[Round /gm)).toHaveLength(6);

  const pupil = pupils.get("Eve");
  await pupil.page.goto(`${server.address}#progress`);
  await pupil.page.locator("[data-game] .row").first().tap();
  await pupil.press("Review");
  await pupil.expectScreen("Review");
});

test("a member challenges, does the homework, and gets no organiser's screen or secret", async ({
  player: teacher,
  page,
  device,
  server,
}) => {
  await server.start();
  const link = await makeRoom(teacher, server.address);
  const others = await RemoteClass.join(page, ["Bo"]);
  await teacher.press("Homework");
  await page.getByRole("combobox").selectOption("grade1");
  await page.getByRole("checkbox").first().check();
  await teacher.press("Save (1)");

  const pupil = await device("about:blank", phone);
  const received = [];
  pupil.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(payload)),
  );
  await pupil.page.goto(link);
  await join(pupil, "bo");
  await expect(pupil.status).toContainText("Somebody in the room has that name.");
  await join(pupil, "Ann");
  await pupil.chooseRow("Puzzle 1");
  await expect(pupil.page.getByText("The organiser sees how you do.")).toBeVisible();
  await pupil.followHints();
  await expect(page.getByRole("row", { name: "Ann" }).getByRole("cell")).toHaveAccessibleName(
    "Solved after a mistake or a hint",
  );
  await pupil.press("Next puzzle");

  for (const show of ["settings", "tournament", "homework"]) {
    await pupil.page.goto(`${link}&show=${show}`);
    await pupil.expectScreen("Our room");
  }
  for (const action of ["lock", "delete", "remove", "reseat"])
    expect((await others.ask("Bo", { action, member: 2 })).reason).toBe("notOrganiser");

  await pupil.press("Challenge");
  await pupil.page.getByText("Waiting for Bo to answer…").waitFor();
  await others.ask("Bo", { action: "challenge", member: 2 });
  await pupil.page.locator(".game[data-you=black]").waitFor();
  await teacher.press("Back");
  await teacher.chooseRow("Bo – Ann");
  await page.getByText("You are watching.").waitFor();
  await others.play(1);
  for (const { page } of [teacher, pupil])
    await expect(page.locator("[data-stone]")).toHaveCount(1);
  await teacher.press("Back to the room");

  const { secret } = await page.evaluate(() => JSON.parse(localStorage.getItem("morris.seats")));
  expect(received.join()).toContain("Our room");
  expect(received.join()).not.toContain(secret);

  await pupil.menu("Back to the room");
  await teacher.press("Settings");
  await teacher.press("Delete the room");
  await teacher.press("Delete the room");
  await teacher.expectScreen("People");
  await expect(pupil.status).toContainText("There is no such room.");
});

test("two strangers are paired, while one of them plays the computer", async ({
  player: first,
  page,
  device,
  server,
}) => {
  await server.start();
  await page.goto(`${server.address}#people`);
  await first.doubleTap(first.button("Play someone"));
  await first.press("Play the computer");
  await first.press("Play");
  await first.ready();

  const second = await device(`${server.address}#people`, { ...phone, locale: "de" });
  second.language = "de";
  await expect(second.page.locator(".strangers")).toContainText(
    second.say("One person is waiting."),
  );
  await second.press("Play someone");
  const color = await second.page.locator(".game[data-you]").getAttribute("data-you");
  await first.press("Play now");
  await page.locator(".game.live[data-you]").waitFor();

  // Each reads the other's made-up name in their own language.
  const chipName = (it: Player, side: string) =>
    it.page.locator(`[data-chip=${side}]`).getAttribute("aria-label");
  const isAlias = (language: string, name: string) =>
    hueValues.some((hue) =>
      animalValues.some((animal) =>
        name.startsWith(
          `${catalogue(language)[`alias.${hue}`]} ${catalogue(language)[`alias.${animal}`]}:`,
        ),
      ),
    );
  expect(isAlias("en", await chipName(first, color))).toBe(true);
  expect(isAlias("de", await chipName(second, color === "white" ? "black" : "white"))).toBe(true);
  const [white, black] = color === "white" ? [second, first] : [first, second];
  await white.ready();
  await white.tap("d6");
  await black.expectStones("d6", "");
});
