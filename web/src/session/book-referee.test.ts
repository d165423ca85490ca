// Holds the built books of first moves, as the page reads them, against the built WebAssembly.
import { expect, test } from "../../testing/player";
import { assets, readSiteFile } from "../../testing/site";
import { go } from "../go/game";
import { BookReferee } from "./book-referee";
import { goReferee } from "./referee";

/** The order of a set's points means nothing, and a book has no saves. */
const comparable = (value) =>
  JSON.parse(JSON.stringify(value), (name, part) =>
    name === "save" ? "" : Array.isArray(part) ? part.toSorted() : part,
  );

const any = (list) => list[Math.floor(Math.random() * list.length)];

const books = assets(/^start-.*\.gz$/);

test("each game on the start screen has a book", () => {
  expect(books).toHaveLength(2 * 2 * 4);
});

test.for(books)("%s says what Go says, for as long as it says anything", (name, { device: _ }) => {
  const [, variant, flying, opponent] = name.split("-");
  const book = JSON.parse(readSiteFile(`assets/${name}`));
  const terms = { takeFromMills: false, repetition: false, drawLimit: 50 };
  const rules = go("rules.choose", { variant, flying: flying === "true", ...terms });
  const start = { id: "a", opponent, rules, side: "alternate", clock: "", serious: false };
  const seen = new Set();

  for (let games = 0; games < (opponent === "easy" ? 150 : 20); games++) {
    const referee = new BookReferee(book, "a");
    let view = go("recent.start", { ...start, save: "" });
    expect(referee.game.start).toEqual(start);
    expect(comparable(referee.view)).toEqual(comparable(view));
    for (;;) {
      const { scene, prompt } = view;
      // Some taps fall on a stone, and neighbours in reading order make mills.
      const free = scene.targets[0]?.to ?? [];
      const to = any([any(free), free[0], free[0], any(scene.black.board) ?? free[0]]) ?? "";
      const take = any(scene.takeable) ?? "";
      const move = prompt === "wait" ? referee.reply() : { from: "", to: take ? "" : to, take };
      if (!move || !referee.knows(move)) break;
      const action = { who: scene.turn, verb: "play", move };
      const real = goReferee.act(view, action);
      expect(comparable(referee.act(referee.view, action))).toEqual(comparable(real));
      seen.add(real.refusal || (real.mill ? "mill" : real.view.prompt));
      view = real.view;
    }
    expect(view.moves).toBe(opponent === "person" ? 4 : 6);
  }
  const kinds = opponent === "easy" ? ["occupied", "take", "mill"] : ["occupied"];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});
