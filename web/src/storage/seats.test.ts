import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blockedArea, FakeStorage } from "../../testing/storage";
import { Outbox } from "./outbox";
import { isSecret, Seats } from "./seats";
import { snapshotsFormat } from "./snapshots";
import { Store } from "./store";

const [game, released] = ["abcdefgh23456722", "00112233445566778899aabbccddeeff"];
const fixture = (name) => readFileSync(`testing/testdata/${name}.json`, "utf8");

function holding(name: string, text = fixture(name)) {
  const storage = new FakeStorage();
  storage.setItem(`morris.${name.replace(/-\d$/, "")}`, text);
  return storage;
}

test("a seat of version 1 keeps its secret until the server has merged it", () => {
  const storage = holding("seats-1");
  const secret = new Seats(storage.tab()).ensureSecret();
  const seats = new Seats(storage.tab());
  expect([seats.name, seats.secret, isSecret(secret)]).toEqual(["Zoë", secret, true]);
  expect([seats.secretOf(`${game}-3`), seats.secretOf("other")]).toEqual([released, secret]);
  seats.forgetMerged("a secret that it no longer has", [released]);
  expect(seats.unmerged).toEqual([released]);
  seats.forgetMerged(secret, [released]);
  expect([seats.secretOf(game), seats.unmerged]).toEqual([secret, []]);
});

test("a seat of version 1 is not forgotten while the new secret cannot be stored", () => {
  const storage = holding("seats-1");
  storage.quota = 0;
  const seats = new Seats(storage.tab());
  const secret = seats.ensureSecret();
  storage.quota = 120;
  seats.forgetMerged(secret, [released]);
  expect(new Seats(storage.tab()).secretOf(game)).toBe(released);
  expect([seats.isUnsaved(game), seats.isUnsaved("other")]).toEqual([false, true]);
});

test("the secret comes back after a tab of the earlier page has set it aside", () => {
  const storage = new FakeStorage();
  const secret = new Seats(storage.tab()).ensureSecret();
  storage.tab().setAside("seats");
  storage.setItem("morris.seats", fixture("seats-1"));
  const seats = new Seats(storage.tab());
  expect([seats.ensureSecret(), seats.unmerged]).toEqual([secret, [released]]);
});

test("two tabs that each made a secret end with one, which gets the other's seats", () => {
  const storage = new FakeStorage();
  const [first, second] = [new Seats(storage.tab()), new Seats(storage.tab())];
  const lost = first.ensureSecret();
  storage.removeItem("morris.seats");
  const kept = second.ensureSecret();
  storage.announce("morris.seats");
  expect([first.secret, second.secret, first.unmerged]).toEqual([kept, kept, [lost]]);
});

test("without storage the secret holds until the page is closed", () => {
  const seats = new Seats(blockedArea());
  expect(seats.ensureSecret("Bo")).toBe(seats.ensureSecret());
  expect([seats.name, seats.isUnsaved(game)]).toEqual(["Bo", true]);
});

const readers = {
  "seats-2": (area) => {
    const seats = new Seats(area);
    return [seats.secretOf(game), seats.secretOf("other"), seats.asOf];
  },
  "outbox-1": (area) => new Outbox(area).due.map(({ verb, at }) => [verb, at]),
  "snapshots-1": (area) =>
    new Store(area, snapshotsFormat).data.games.map((it) => it.game.black.name),
};

test.each([
  ["seats-2", [released, "ffeeddccbbaa99887766554433221100", 86_400_000]],
  [
    "outbox-1",
    [
      ["play", 2],
      ["cancel", undefined],
    ],
  ],
  ["snapshots-1", ["Bo"]],
])("%s is read, and no damage to it makes the reading throw", (name, wanted) => {
  expect(readers[name](holding(name).tab())).toEqual(wanted);
  const text = fixture(name);
  for (const { 0: value, index } of text.matchAll(/"[^"]*"|\d+|\[[^[\]]*\]|\{[^{}]*\}/g)) {
    for (const junk of ["null", "7", '"x"', "[]", "{}", "[null]"]) {
      const damaged = text.slice(0, index) + junk + text.slice(index + value.length);
      expect(() => readers[name](holding(name, damaged).tab()), damaged).not.toThrow();
    }
  }
});
