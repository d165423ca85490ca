import { expect, test, vi } from "vitest";
import { fixture, released } from "../../testing/fixtures";
import { FakeDatabase, FakeStorage } from "../../testing/storage";
import { Library } from "./library";
import { awaitsAnswer, listed } from "./library-game";

const past = released("games.json");
const stored = JSON.parse(fixture("library-2.json"));
const game = (id, changed = 1) => ({ ...stored[0].game, id, changed });

function device() {
  const [database, storage, refused] = [new FakeDatabase(), new FakeStorage(), vi.fn()];
  const open = async () => {
    const library = new Library(database, storage.tab(), refused);
    await library.load();
    return library;
  };
  return { database, storage, refused, open };
}
const ids = (library) => library.games.map(({ id }) => id);

test("a library of version 2 is read whole, and written as it was", async () => {
  const [old, fresh] = [device(), device()];
  for (const value of stored) old.database.items.set(value.game.id, value);
  const library = await old.open();
  expect([library.games, library.fault]).toEqual([stored.map(({ game }) => game), null]);
  await (await fresh.open()).put(library.games);
  expect(await fresh.database.all()).toEqual(stored);
});

test("past games of version 1 are taken over once, even two that are alike", async () => {
  const { storage, open } = device();
  const { games } = JSON.parse(past);
  const twice = JSON.stringify({ version: 1, games: [...games, { ...games[0], ended: 5 }] });
  for (let visit = 0; visit < 2; visit++) {
    storage.setItem("morris.games", twice);
    const library = await open();
    expect(
      library.games.map(({ changed, ...game }) => ({ ...game, ended: changed })),
    ).toMatchObject(JSON.parse(twice).games);
    expect(storage.getItem("morris.games")).toBeNull();
  }
});

test("10,000 past games are all taken over", async () => {
  const { database, storage, open } = device();
  const { games } = JSON.parse(past);
  const many = Array.from({ length: 10_000 }, (_, i) => ({ ...games[i % 5], ended: 1.7e12 - i }));
  storage.setItem("morris.games", JSON.stringify({ version: 1, games: many }));
  expect([(await open()).games.length, database.items.size]).toEqual([10_000, 10_000]);
});

test("past games stay where they are, and are shown, while the database is full", async () => {
  const { database, storage, open } = device();
  storage.setItem("morris.games", past);
  database.full = true;
  expect((await open()).games).toHaveLength(6);
  expect(storage.getItem("morris.games")).toBe(past);
});

test("a refused game is reported once, is still listed, and is stored with the next", async () => {
  const { database, refused, open } = device();
  const library = await open();
  database.full = true;
  expect([await library.put([game("a")]), await library.put([game("b", 2)])]).toEqual([
    false,
    false,
  ]);
  expect([ids(library), refused.mock.calls.length]).toEqual([["b", "a"], 1]);
  database.full = false;
  await library.update("c", () => game("c", 3));
  expect(ids(await open())).toEqual(["c", "b", "a"]);
});

test("changes to one game are made in their order", async () => {
  const library = await device().open();
  const grow = (kept) => ({ ...game("a"), moves: (kept?.moves ?? 0) + 1 });
  await Promise.all([1, 2, 3].map(() => library.update("a", grow)));
  expect(library.games).toMatchObject([{ moves: 3 }]);
});

test("what is damaged or of another version is left alone, and hides nothing else", async () => {
  const strange = [
    { version: 3, game: game("new") },
    { version: 2, game: game("a b") },
    null,
    "text",
  ];
  for (const value of strange) {
    const { database, open } = device();
    database.items.set("strange", value);
    const library = await open();
    await library.put([game("a")]);
    expect([ids(library), library.fault]).toEqual([["a"], "unreadable"]);
    expect(database.items.get("strange")).toEqual(value);
  }
  const { storage, open } = device();
  storage.setItem("morris.games", past.slice(0, -9));
  expect((await open()).fault).toBe("unreadable");
  expect(storage.getItem("morris.games")).toBe(past.slice(0, -9));
});

test("a database that cannot be read is not taken for an empty one", async () => {
  const { database, open } = device();
  database.all = () => Promise.reject(new Error("SecurityError"));
  expect((await open()).fault).toBe("blocked");
});

test("a read that was refused is tried again, and hides no game meanwhile", async () => {
  const { database, storage, open } = device();
  const library = await open();
  await library.put([game("a")]);
  const all = vi.spyOn(database, "all").mockRejectedValue(new Error("UnknownError"));
  storage.announce("morris.library");
  await library.put([]);
  expect([ids(library), library.fault]).toEqual([["a"], "blocked"]);
  all.mockRestore();
  await library.load();
  expect(library.fault).toBeNull();
});

test("a game by message that an earlier release left without a move is no game", () => {
  const open = { outcome: "unfinished", you: "white", turn: "white", deleted: undefined };
  const games = [0, 2].map((moves) => ({ ...game(`m${moves}`), ...open, kind: "message", moves }));
  expect([listed(games), games.filter(awaitsAnswer)]).toEqual([[games[1]], [games[1]]]);
});

test("a tab follows another's games", async () => {
  const { storage, open } = device();
  const [one, other] = [await open(), await open()];
  await one.put([game("a")]);
  storage.announce("morris.library");
  await other.put([game("b", 2)]);
  expect(ids(other)).toEqual(["b", "a"]);
});

test("a game that went on by message is listed once, until it goes on here too", () => {
  const sent = { ...game("message"), kind: "message", began: { id: "a", link: "#game=1" } };
  const shown = (link) => listed([sent, { ...game("a"), link }]).map(({ id }) => id);
  expect([shown("#game=1"), shown("#game=2")]).toEqual([["message"], ["message", "a"]]);
});
