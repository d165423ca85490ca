import { expect, test } from "vitest";
import { boardPlans, variantValues } from "../go/protocol";
import { geometries, nearest, spotOf, towards } from "./geometry";
import { Gestures } from "./gestures";

const { pitch } = geometries.nine;
/** On a phone that is 390 pixels wide. */
const pixel = 1000 / 374;
const pixels = (count) => (count * pixel) / pitch;
const stones = (board, hand = 0) => ({ board, hand, lost: 0, left: board.length + hand });
const sliding = {
  variant: "nine",
  turn: "white",
  white: stones(["a7", "d7", "g4"]),
  black: stones(["a4", "a1", "g1"]),
  targets: [
    { from: "d7", to: ["d6", "g7"] },
    { from: "g4", to: ["f4", "g7"] },
  ],
  takeable: [],
  last: { from: "", to: "", take: "" },
  mills: [],
};
const placing = { ...sliding, targets: [{ from: "", to: ["d6", "d3", "d2"] }] };
const taking = { ...sliding, targets: [], takeable: ["a4"] };

/** A board's gestures. `tried` lists the moves in the game's notation. */
function boardWith(scene, finger = false, hint = null) {
  const [tried, dropped] = [[], []];
  const onMove = ({ from, to, take }) =>
    tried.push((from && `${from}-`) + to + (take && `x${take}`));
  const gestures = new Gestures(
    () => ({ scene, hint, onMove }),
    (from) => dropped.push(from),
  );
  /** A pointer on a point, or so many pitches right of and below it. */
  const on = (point, right = 0, below = 0, id = 1) => {
    const { x, y } = spotOf("nine", point);
    return { id, at: { x: x + right * pitch, y: y + below * pitch }, pixel, finger, time: 5000 };
  };
  const drag = (from, to, inTray = false) => {
    gestures.press(from, inTray);
    gestures.move(to);
    gestures.release(to);
  };
  const tap = (...points) => {
    for (const point of points) drag(on(point), on(point));
  };
  return { gestures, tried, dropped, on, drag, tap };
}

test.each([
  [placing, "d6", "d6"],
  [sliding, "g4 g7", "g4-g7"],
  [sliding, "g4 d7 g7", "d7-g7"],
  [sliding, "g4 g4 g7", "g7"],
  [sliding, "g4 a7", "a7"],
  [sliding, "g4 d2", "g4-d2"],
  [taking, "a4", "xa4"],
])("case %#: taps are reported, legal or not, for Go to judge", (scene, points, want) => {
  const [byPointer, byKey] = [boardWith(scene), boardWith(scene)];
  byPointer.tap(...points.split(" "));
  for (const point of points.split(" ")) byKey.gestures.tap(point);
  expect([byPointer.tried, byKey.tried]).toEqual([[want], [want]]);
});

test("a dragged stone lights only a point that it can reach, and lands there", () => {
  const { gestures, tried, dropped, on } = boardWith(sliding);
  gestures.press(on("g4"), false);
  const lit = ["e4", "g7"].map((point) => {
    gestures.move(on(point, 0.2));
    return gestures.dropTarget.value;
  });
  gestures.release(on("g7", 0.2));
  expect([lit, tried, dropped]).toEqual([[null, "g7"], ["g4-g7"], ["g4"]]);
  expect([gestures.dragPosition.value, gestures.selected.value]).toEqual([null, null]);
});

test("a stone is dragged out of the tray", () => {
  const { tried, on, drag } = boardWith(placing);
  drag(on("d1", 0, 2), on("d2"), true);
  expect(tried).toEqual(["d2"]);
});

/** Drags to a pointer, and gives what was lit, where the stone was, and what was played. */
function dragged(scene, from, to) {
  const { gestures, tried, on } = boardWith(scene, true);
  gestures.press(from ? on(from) : on("d1", 0, 2), !from);
  gestures.move(on(...to));
  const [lit, stone] = [gestures.dropTarget.value, gestures.dragPosition.value];
  gestures.release(on(...to));
  return { lit, stone, tried };
}

test("steering by the finger, or by the stone above it, may be 15 pixels out either way", () => {
  const lift = (spotOf("nine", "d2").y - dragged(placing, "", ["d2"]).stone.y) / pitch;
  expect(lift).toBeGreaterThan(pixels(15));
  for (const point of ["d2", "d3"]) {
    for (let off = -15; off <= 15; off++) {
      for (const below of [pixels(off), lift + pixels(off)]) {
        expect(dragged(placing, "", [point, 0, below])).toMatchObject({
          lit: point,
          tried: [point],
        });
      }
    }
  }
});

test("however short a drag is, it plays the point that is lit, and no other", () => {
  const scene = {
    ...sliding,
    white: stones(["d2"]),
    targets: [{ from: "d2", to: ["d3", "d1", "b2"] }],
  };
  for (let x = -60; x <= 60; x += 3) {
    for (let y = -60; y <= 60; y++) {
      const { lit, tried } = dragged(scene, "d2", ["d2", pixels(x), pixels(y)]);
      const legal = tried.filter((move) => /d[13]|b2/.test(move));
      expect(legal).toEqual(lit ? [`d2-${lit}`] : []);
      if (x === 0 && y <= -12) expect(lit).toBe("d3");
      if (Math.hypot(x, y) < 10) expect(tried).toEqual([]);
    }
  }
});

test("a click plays a point only if no pointer came before it", () => {
  const { gestures, tried, tap } = boardWith(placing);
  tap("d6");
  gestures.click("d6", 5001);
  gestures.click("d2", 5002);
  tap("d3");
  gestures.click("d6", 9000);
  expect(tried).toEqual(["d6", "d2", "d3", "d6"]);
});

test("a press that trembles is a tap, and a swipe over empty points is nothing", () => {
  const { tried, on, drag } = boardWith(placing);
  drag(on("d6"), on("d6", 0.2));
  drag(on("d2"), on("f2"));
  expect(tried).toEqual(["d6"]);
});

test("a stone that is dropped off the board, or put back, goes nowhere", () => {
  const { gestures, tried, dropped, on, drag } = boardWith(sliding);
  drag(on("g4"), on("g4", 3));
  gestures.press(on("d7"), false);
  gestures.move(on("d6"));
  gestures.cancel();
  gestures.release(on("d6"));
  expect([tried, dropped, gestures.selected.value]).toEqual([[], ["g4", "d7"], null]);
});

test("a second pointer neither moves nor drops the stone", () => {
  const { gestures, tried, on } = boardWith(sliding);
  gestures.press(on("g4"), false);
  gestures.move(on("g7", 0, 0, 2));
  gestures.release(on("g7", 0, 0, 2));
  expect([tried, gestures.dragPosition.value, gestures.selected.value]).toEqual([[], null, "g4"]);
});

test.each(variantValues)(
  "%s: each point is found, and the arrow keys follow the straight links",
  (variant) => {
    const directions = [-1, 1].flatMap((n) => [
      { x: n, y: 0 },
      { x: 0, y: n },
    ]);
    const { points, links } = boardPlans[variant];
    const walked = points.flatMap(([point]) => {
      expect(nearest(variant, spotOf(variant, point))).toBe(point);
      return directions
        .map((way) => towards(variant, point, way))
        .filter(Boolean)
        .map((to) => `${point} ${to}`);
    });
    const straight = links.filter(([a, b]) => a[0] === b[0] || a[1] === b[1]);
    expect(walked.sort()).toEqual(straight.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]).sort());
  },
);

const either = { ...sliding, targets: [...placing.targets, ...sliding.targets] };

test.each([
  ["d7 d2", "d2", "d2"],
  ["d7 d3", "d2", "d7-d3"],
  ["d7 d6", "d6", "d7-d6"],
])("taps on %s, with a hint to place on %s, try %s", (points, to, want) => {
  const { tap, tried } = boardWith(either, false, { from: "", to, take: "" });
  tap(...points.split(" "));
  expect(tried).toEqual([want]);
});

test("a new hint puts down any other stone, unless it is being held", () => {
  const { gestures, tap, on } = boardWith(sliding, false, { from: "g4", to: "g7", take: "" });
  const after = (act) => {
    act();
    gestures.deselectForHint();
    return gestures.selected.value;
  };
  expect(after(() => tap("g4"))).toBe("g4");
  expect(after(() => tap("d7"))).toBeNull();
  expect(after(() => gestures.press(on("d7"), false))).toBe("d7");
});
