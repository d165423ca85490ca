// My games in the browser's own IndexedDB.
import { expect, type Player, released, test } from "./player";

const rows = ({ page }: Player) => page.locator("[data-game]");

test("what the first release stored moves into the database, once that has room", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
      return true;
    };
    if (sessionStorage.roomy) return;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const pastGames = () => page.evaluate(() => localStorage["morris.games"]);
  await player.store("games", released("games.json"));
  await player.open(released("save-capture.txt"));
  await player.expectStones("a7 d7 g7", "a1 d1");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await pastGames()).toBe(released("games.json"));

  await page.evaluate(() => sessionStorage.setItem("roomy", "yes"));
  await page.reload();
  await player.leaveGameFor("Progress");
  await expect(rows(player)).toHaveCount(8);
  await expect.poll(() => player.library()).toHaveLength(8);
  expect(await pastGames()).toBeUndefined();
  await page.waitForFunction(() => window.asked);
  await expect(page.getByRole("note")).toHaveCount(0);

  // The second tap must not bring the game back.
  await page.getByRole("table").waitFor();
  await player.button("Delete: Lost to Hard").scrollIntoViewIfNeeded();
  await player.doubleTap(player.button("Delete: Lost to Hard"));
  await expect(rows(player)).toHaveCount(7);
  await expect
    .poll(async () => (await player.library()).filter((it) => it.deleted))
    .toHaveLength(1);
});

test("a connection that is dropped without an event is opened again", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    // A connection that is closed like this sends no event.
    IDBDatabase.prototype.transaction = function (...given) {
      const begun = transaction.apply(this, given);
      this.close();
      return begun;
    };
  });
  await player.open({ moves: "d6" });
  await player.tap("f4");
  await expect.poll(() => player.library()).toMatchObject([{ moves: 2 }]);
  await player.leaveGameFor("Progress");
  await expect(rows(player)).toContainText(["2 moves"]);
  await expect(page.locator(".toast, p.refusal")).toHaveCount(0);
});
