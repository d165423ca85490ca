import { expect, test } from "../../../testing/player";
import { claimOf, waitInWords } from "./claim";
import { statusOf, whyCancelled } from "./status";

// A page that has been opened has its messages.
test.beforeEach(({ player }) => player.goto());

const [second, minute, hour, day] = [1000, 60_000, 3_600_000, 86_400_000];

/** Ann, as White, waits for Bo, who is away. */
function waiting({ game = {}, view = {}, live = {} } = {}) {
  const scene = { turn: "black", takeable: [] };
  return {
    seats: { isUnsaved: () => false },
    live: { connection: "open", refusal: "", time: null, ...live },
    game: {
      you: "white",
      white: { seated: true, name: "Ann", here: true },
      black: { seated: true, name: "Bo", here: false },
      state: { offers: { white: "", black: "" } },
      claimIn: minute,
      ...game,
    },
    shown: { view: { prompt: "wait", moves: 5, end: null, scene, ...view } },
  };
}

const said = (props, elapsed = 0) => statusOf(props, { claim: claimOf(props, elapsed) }).text;
const away = "Bo is to move, but is away.";

test("the wait for a claim counts down from the update", () => {
  expect([0, 31 * second, 2 * minute].map((elapsed) => said(waiting(), elapsed))).toEqual([
    `${away} You can claim the win in 60 seconds.`,
    `${away} You can claim the win in 30 seconds.`,
    `${away} You can wait, or claim the win.`,
  ]);
});

test("a wait is rounded up", () => {
  expect([1, minute + 1, hour, hour + 1, 5 * day + 1].map((it) => waitInWords(it))).toEqual([
    "in 10 seconds",
    "in 2 minutes",
    "in 60 minutes",
    "in 2 hours",
    "in 6 days",
  ]);
});

test("a game can only be called off until both sides have moved", () => {
  const kinds = [0, 1, 2].map((moves) => claimOf(waiting({ view: { moves } }), 0).kind);
  expect(kinds).toEqual(["callOff", "callOff", "win"]);
});

test("no claim is promised that would not come, or that is a week away", () => {
  const clock = (left: number) => ({ live: { time: { running: "black", left: () => left } } });
  expect(said(waiting(clock(59 * second)))).toBe(away);
  expect(said(waiting(clock(61 * second)))).toContain("claim");
  expect(said(waiting({ game: { claimIn: 7 * day } }))).toBe(away);
  expect(said(waiting({ game: { claimIn: 7 * day } }), day)).toContain("in 6 days");
  for (const claimIn of [null, undefined]) expect(said(waiting({ game: { claimIn } }))).toBe(away);
  expect(claimOf(waiting({ live: { connection: "paused" } }), hour)).toBeNull();
});

test("an abandoned game is said to be so to both players and to a watcher", () => {
  const over = (you: string, abandoned = true) =>
    said(waiting({ game: { you, abandoned }, view: { end: { winner: "white" } } }));
  expect([over("white"), over("black"), over(""), over("white", false)]).toEqual([
    "Bo was away for too long.",
    "You were away for too long.",
    "Bo was away for too long.",
    "",
  ]);
});

test("a game that was called off is not a withdrawn invitation", () => {
  const why = (changes) => {
    const { game, shown } = waiting({ game: changes });
    return whyCancelled(game, shown.view);
  };
  expect(why({})).toMatch(/called off, because Bo was away/);
  expect(why({ you: "black" })).toMatch(/called off, because you were away/);
  expect(why({ black: { seated: false } })).toBe("This invitation was withdrawn.");
});
