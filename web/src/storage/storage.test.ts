import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blockedArea, FakeStorage } from "../../testing/storage";
import { progressFormat } from "./progress";
import { Settings } from "./settings";
import { Store } from "./store";

const format = {
  key: "list",
  version: 1,
  maxLength: 60,
  empty: { items: [] },
  valid: ({ items }) => items.every(Number.isInteger),
};
const add = (item) => (data) => ({ items: [...data.items, item] });
const released = (name) => readFileSync(`testing/testdata/v1/${name}.json`, "utf8");

function holding(key, text) {
  const storage = new FakeStorage();
  storage.setItem(`morris.${key}`, text);
  return storage;
}

test("a change builds on what another tab has stored, and that tab follows", () => {
  const storage = new FakeStorage();
  const [first, second] = [new Store(storage.tab(), format), new Store(storage.tab(), format)];
  first.update(add(1));
  second.update(add(2));
  expect(storage.getItem("morris.list")).toBe('{"version":1,"items":[1,2]}');
  expect(first.data.items).toEqual([1]);
  storage.announce("morris.list");
  expect(first.data.items).toEqual([1, 2]);
});

test.each([
  "",
  "null",
  '{"version":1,"items":[1',
  '{"version":2,"items":[1]}',
  '{"version":1,"items":["one"]}',
  '{"version":1}',
  `{"version":1,"items":[1]}${" ".repeat(60)}`,
])("%j is left alone until a change sets it aside", (text) => {
  const storage = holding("list", text);
  const store = new Store(storage.tab(), format);
  expect([store.unreadable, store.data, storage.items.size]).toEqual([true, { items: [] }, 1]);
  expect(store.update(add(7))).toBe(true);
  expect([store.unreadable, store.data.items]).toEqual([false, [7]]);
  expect(storage.getItem("morris.list.damaged")).toBe(text);
});

test.each(['{"version":1,"items":[1]}', "damaged"])("full storage keeps %j as it is", (text) => {
  const storage = holding("list", text);
  storage.quota = "morris.list".length + text.length;
  expect(new Store(storage.tab(), format).update(add(2))).toBe(false);
  expect([...storage.items]).toEqual([["morris.list", text]]);
});

test("a change past the limit is refused, and the rest stays", () => {
  const store = new Store(new FakeStorage().tab(), format);
  while (store.update(add(1000)));
  expect([store.unreadable, store.data.items.length]).toEqual([false, 7]);
});

test("progress of the first release is read whole", () => {
  const text = released("progress");
  const { version: _, ...progress } = JSON.parse(text);
  expect(new Store(holding("progress", text).tab(), progressFormat).data).toEqual(progress);
});

test("settings of the first release are read, and kept when written again", () => {
  const storage = holding("settings", released("settings"));
  const settings = new Settings(storage.tab(), ["en", "de"]);
  expect({ version: 1, ...settings.chosen }).toMatchObject(JSON.parse(released("settings")));
  settings.choose({});
  expect(JSON.parse(storage.getItem("morris.settings"))).toMatchObject(
    JSON.parse(released("settings")),
  );
});

test("only the choice that is invalid takes its default", () => {
  const text = '{"version":1,"opponent":"mean","variant":"six","flying":"no","language":"xx"}';
  expect(new Settings(holding("settings", text).tab(), ["en"]).chosen).toMatchObject({
    opponent: "easy",
    variant: "six",
    flying: true,
    language: "",
  });
});

test("choices hold without storage", () => {
  const settings = new Settings(blockedArea(), []);
  settings.choose({ opponent: "hard" });
  settings.choose({ sound: false });
  expect(settings.chosen).toMatchObject({ opponent: "hard", sound: false });
});
