import { poll, test } from "./player";

/** Runs in the page: presses the first row of My games that has a text, and reports whether there is one. */
function openRow(text: string): boolean {
  const rows = Array.from(document.querySelectorAll<HTMLElement>("[data-game] .row"));
  const row = rows.find((it) => it.textContent.includes(text));
  row?.click();
  return row !== undefined;
}

/** Runs in the page: keeps the library writing, by deleting a game and bringing it back without end. */
function keepWriting(text: string): boolean {
  const row = Array.from(document.querySelectorAll("li")).find((it) =>
    it.textContent.includes(text),
  );
  const toggle = row?.querySelector<HTMLElement>(".menu-button");
  const { put } = IDBObjectStore.prototype;
  if (!toggle) return false;
  IDBObjectStore.prototype.put = function (...given) {
    this.transaction.addEventListener("complete", () => toggle.click());
    return put.apply(this, given);
  };
  toggle.click();
  return true;
}

test("an earlier game is resumed, even after leaving the page in the middle of a write", async ({
  player,
  driver,
}) => {
  await player.begin("Nine men's", "2 players");
  for (const move of ["b4", "f4", "d2"]) await player.play(move);
  for (const move of ["a1", "g7"]) {
    await player.click("Restart");
    await player.play(move);
  }
  const games = `${process.env.MORRIS_URL}#games`;
  await driver.open(games);
  const listed = (text: string) =>
    document.querySelector("[data-game]")?.textContent.includes(text);
  await poll(() => driver.run(listed, "1 move")).toBe(true);
  // WebKit freezes each page that is left, with whatever it has begun.
  for (let visit = 0; visit < 4; visit++) {
    await poll(() => driver.run(keepWriting, "1 move")).toBe(true);
    await driver.open(`${process.env.MORRIS_URL}?${visit}#games`);
  }
  await poll(() => driver.run(openRow, "3 moves")).toBe(true);
  await poll(() => player.stones()).toEqual(["b4", "d2", "f4"]);
});
