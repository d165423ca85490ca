import { execFileSync } from "node:child_process";
import { test } from "./host";
import { expect, type Player } from "./player";

const partsOf = (host) =>
  [...host.site.keys()].filter((name) => /unbeatable\/\d/.test(name)).sort();
const cachedParts = ({ page }: Player) =>
  page.evaluate(async () => {
    const cache = await caches.open(new URL("tables/unbeatable/", location.href).href);
    return (await cache.keys()).map(({ url }) => url.slice(url.indexOf("tables/"))).sort();
  });

test.use({ serviceWorkers: "allow" });

test("Unbeatable is fetched only once chosen, plays offline, and makes the moves that are proved", async ({
  host,
  player,
  page,
  morris,
}) => {
  const asked = new Set<string>();
  host.offers = (name) => Boolean(asked.add(name));
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.chooseLevel("Unbeatable");
  expect(partsOf(host).filter((name) => asked.has(name))).toEqual([]);
  await player.press("Play");
  await expect.poll(() => cachedParts(player)).toEqual(partsOf(host));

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
