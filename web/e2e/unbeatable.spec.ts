import { execFileSync } from "node:child_process";
import { test, without } from "./host";
import { expect, type Player, positions } from "./player";

const partsOf = (host) =>
  [...host.site.keys()].filter((name) => /unbeatable\/\d/.test(name)).sort();
const stones = ({ page }: Player, color: string) => page.locator(`[data-stone=${color}]`);
const keptParts = ({ page }: Player) =>
  page.evaluate(async () => {
    const cache = await caches.open(new URL("tables/unbeatable/", location.href).href);
    return (await cache.keys()).map(({ url }) => url.slice(url.indexOf("tables/"))).sort();
  });

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it is fetched only once chosen, plays offline, and makes the moves that are proved", async ({
    host,
    player,
    page,
    morris,
  }) => {
    const asked = new Set<string>();
    host.offers = (name) => Boolean(asked.add(name));
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.climbTo("Unbeatable");
    expect(partsOf(host).filter((name) => asked.has(name))).toEqual([]);
    await player.press("Play");
    await expect.poll(() => keptParts(player)).toEqual(partsOf(host));

    host.stop();
    await page.reload();
    await player.ready();
    await player.playAimlessly();
    await expect(player.status).toContainText("The computer wins.");
    await expect(page.locator("[data-chip=black]")).toContainText("Unbeatable");
    await expect(player.button("Easier")).toHaveAccessibleDescription("Master");

    // The native build says so if one of Black's moves was not an option.
    const save = await page.evaluate(() => localStorage.getItem("morris.game"));
    const moves = save
      .match(/^moves (.*)$/m)[1]
      .split(" ")
      .slice(0, -1);
    const input = `setoption name Level value unbeatable\nposition startpos moves ${moves.join(" ")}\ngo depth 1\n`;
    const answer = execFileSync(morris, ["engine"], { input, encoding: "utf8" });
    expect(answer).toContain("bestmove");
    expect(answer).not.toContain("info string");
  });
});

test("its first move waits only for the first part, and says so", async ({
  host,
  player,
  page,
}) => {
  const [first] = partsOf(host);
  host.offers = (name) => name === first || !partsOf(host).includes(name);
  const held = new Promise((hold) => page.route(`**/${first}`, hold, { times: 1 }));
  await player.open({ opponent: "unbeatable", you: "black" });
  await expect(player.status).toHaveText("Unbeatable is waiting for its data…");
  await expect(stones(player, "white")).toHaveCount(0);
  await (await held).continue();
  await expect(stones(player, "white")).toHaveCount(1);
  await expect(player.status).not.toContainText("data");
});

for (const [fault, spoil] of Object.entries({
  missing: (site, name) => without(site, RegExp(name)),
  damaged: (site, name) => new Map(site).set(name, Buffer.from(site.get(name)).fill(0, 900, 909)),
})) {
  test(`with a part ${fault} it does not move, until that is mended`, async ({ host, player }) => {
    const whole = host.site;
    host.site = spoil(whole, partsOf(host)[0]);
    await player.open({ opponent: "unbeatable", you: "black" });
    await expect(player.status).toContainText("cannot load its data");
    await expect(stones(player, "white")).toHaveCount(0);
    expect(await keptParts(player)).toEqual([]);
    host.site = whole;
    await expect(stones(player, "white")).toHaveCount(1);
  });
}

test("a kept part that is damaged is fetched again, and another release's is dropped", async ({
  host,
  player,
  page,
}) => {
  await page.goto("help.html");
  await page.evaluate(async (first) => {
    const cache = await caches.open(new URL("tables/unbeatable/", location.href).href);
    for (const name of [first, "tables/unbeatable/old.bin"])
      await cache.put(name, new Response("?"));
  }, partsOf(host)[0]);
  await player.open({ opponent: "unbeatable", you: "black" });
  await expect(stones(player, "white")).toHaveCount(1);
  await expect.poll(() => keptParts(player)).toEqual(partsOf(host));
});

test("it plays where no worker will run", async ({ player, page }) => {
  await page.addInitScript("delete window.Worker");
  await player.open({ opponent: "unbeatable", you: "black" });
  await expect(stones(player, "white")).toHaveCount(1);
  await expect(page.locator("[data-chip=white]")).toContainText("Unbeatable");
});

test("it takes over no game, and Master is named where it would have to", async ({
  player,
  page,
}) => {
  await player.store("settings", JSON.stringify({ version: 1, opponent: "unbeatable" }));
  await player.open({ opponent: "unbeatable", you: "black", start: positions.sliding });
  await expect(player.status).toContainText("so Master plays");
  await expect(page.locator("[data-chip=white]")).toContainText("Master");
  await expect.poll(() => player.library()).toMatchObject([{ practice: true }]);
  await player.menu("Analysis board");
  await expect(page.getByRole("combobox", { name: "Opponent" })).toHaveValue("master");
  await expect(page.getByRole("option", { name: "Unbeatable" })).toHaveCount(0);
});

test("it is the step after Master, and a draw with it is a triumph", async ({ player, page }) => {
  await player.open({ opponent: "master", start: positions.winning });
  await player.play("g4-g7xa1");
  await player.press("Harder");
  await expect(page.locator("[data-chip=white]")).toContainText("Unbeatable");

  const last = "WW./.W./..B/.....W/.../B../BBB w 0 0 49";
  for (const [opponent, words] of [
    ["unbeatable", "A draw: a triumph! Nobody can do better against Unbeatable."],
    ["master", "A draw. 50 moves were played without a mill."],
  ]) {
    await player.open({ opponent, start: last });
    await player.play("a7-a4");
    await expect(player.status).toHaveText(words);
  }
});
