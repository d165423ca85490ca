import { expect, test } from "vitest";
import { addressOf, pathTo, routeOf } from "./route";

const link = "#game=1-9f50-me-u-1a2b3c";

const addresses = {
  "#start": { screen: "start" },
  "#play": { screen: "play" },
  "#lessons": { screen: "lessons" },
  "#lesson=mills&task=2": { screen: "lesson", id: "mills", task: 2 },
  "#puzzles": { screen: "puzzles" },
  "#puzzle=34054wd0&set=grade1": { screen: "puzzle", id: "34054wd0", set: "grade1" },
  "#puzzle=today&embed": { screen: "puzzle", id: "today", embed: true },
  "#print&set=grade1&page=2": { screen: "print", set: "grade1", page: 2 },
  "#print&blank=twelve": { screen: "print", blank: "twelve" },
  "#ladder": { screen: "ladder" },
  "#games": { screen: "games" },
  "#open": { screen: "open" },
  [link]: { screen: "record", link },
  [`${link}&move=0&from=play&share`]: {
    screen: "record",
    link,
    move: 0,
    from: "play",
    share: true,
  },
  [`${link}&from=past&you=black&opponent=7&ended=1798000000000`]: {
    screen: "record",
    link,
    from: "past",
    you: "black",
    opponent: "7",
    ended: 1798000000000,
  },
  [`${link}&review&move=12`]: { screen: "review", link, move: 12 },
  [`${link}&analysis&step=g4-g7`]: { screen: "analysis", link, step: "g4-g7" },
  [`${link}&thread=k3-9z`]: { screen: "record", link, thread: "k3-9z" },
  [`${link}&analysis&move=0&embed`]: { screen: "analysis", link, move: 0, embed: true },
  [`${link}&setup`]: { screen: "setup", link },
};

test.each(Object.entries(addresses))("%s is written and read", (address, route) => {
  expect(addressOf(route)).toBe(address);
  expect(routeOf(address)).toEqual(route);
});

test.each([
  "",
  "#",
  "#top",
  "#lesson",
  "#lesson=",
  "#review",
  "#record",
  "#constructor",
  `#lesson=a${"😀".repeat(32)}`,
  "#%",
])("%j names no screen", (address) => expect(routeOf(address)).toBeNull());

test("an argument that is unknown or makes no sense is passed over", () => {
  const address = `${link}&move=-1&you=red&opponent=mean&from=mars&ended=${"9".repeat(16)}&screen=play&utm=1`;
  expect(routeOf(address)).toEqual({ screen: "record", link });
});

test("a study's link is shown as a study, even alone in another page", () => {
  const study = "#game=s1-abc-1";
  expect(routeOf(`${study}&embed`)).toEqual({ screen: "analysis", link: study, embed: true });
});

test("a damaged link reaches its screen, for Go to refuse", () => {
  expect(routeOf("#game=")).toEqual({ screen: "record", link: "#game=" });
});

test("no text in an address can become another argument", () => {
  const route = { screen: "puzzle", id: "a&start#%+ é" };
  expect(routeOf(addressOf(route))).toEqual(route);
});

// Seeded fuzzing: addresses are cut up and joined again at random.
test("whatever is read is written so that it reads the same", () => {
  const pieces = [
    ...Object.keys(addresses)
      .join("&")
      .split(/([&=#])/),
    "%",
    "%26",
    "+",
    "\u0000",
    "\ud800",
  ];
  let state = 1;
  const piece = () => {
    state = (state * 48271) % 0x7fffffff;
    return pieces[state % pieces.length];
  };
  const routes = Array.from({ length: 20_000 }, () =>
    routeOf(`#${Array.from({ length: 9 }, piece).join("")}`),
  ).filter(Boolean);
  expect(routes.length).toBeGreaterThan(1000);
  for (const route of routes) expect(routeOf(addressOf(route))).toEqual(route);
});

test("every screen leads up to home", () => {
  const above = (address) =>
    pathTo(routeOf(address)).map((step) => (step === "home" ? step : addressOf(step)));
  expect(above("#play")).toEqual([]);
  expect(above(link)).toEqual(["home"]);
  expect(above("#lesson=mills")).toEqual(["home", "#lessons"]);
  expect(above(`${link}&from=past`)).toEqual(["home", "#games"]);
  expect(above(`${link}&setup&move=1`)).toEqual(["home", "#lessons", `${link}&analysis&move=1`]);
  expect(above("#puzzle=today")).toEqual(["home", "#lessons"]);
  expect(above("#live=g")).toEqual(["home", "#people"]);
  expect(above("#open")).toEqual(["home", "#progress"]);
});
