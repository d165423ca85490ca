// The monkey of testing/monkey.ts, with a finger or a mouse. Its choices come from a seed; the page's
// timing does not. With $MONKEY_ACTIONS it makes so many, shared among every kind of game.
import { type Actions, games, Monkey, observe } from "../testing/monkey";
import { expect, type Player, phone, type Spot, test } from "./player";

const longRun = Number(process.env.MONKEY_ACTIONS ?? 0);
const actionsInEachGame = longRun / games.length || 40;
const keys = ["Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

test.describe.configure({ mode: "parallel", timeout: 90_000 + 100 * longRun });

for (const [i, game] of games.entries()) {
  if (!longRun && !["easy", "medium"].includes(game.opponent)) continue;
  const touch = i % 2 === 0;
  test.describe(() => {
    test.use(touch ? phone : { viewport: { width: 700, height: 500 } });

    test(`monkey ${i + 1} plays against ${game.opponent}, by ${touch ? "touch" : "mouse"}`, async ({
      player,
      page,
    }) => {
      const monkey = new Monkey(i + 1);
      await page.addInitScript(shortenPausesAndIgnoreLinks);
      await player.open(game);
      for (let n = 0; n < actionsInEachGame; n++) {
        const seen = await page.evaluate(observe);
        monkey.see(seen);
        monkey.seeLibrary(await player.library());
        await monkey.doOneOf(actions(player, monkey, await page.evaluate(findTargets)));
        // Mostly it does not wait for the computer. When it does, the computer must move.
        if (seen.waiting && monkey.random() < 0.4) await computerMoves(player);
      }
      await computerMoves(player);
      await expect.poll(async () => monkey.seeLibrary(await player.library())).toEqual([]);
      monkey.checkBoards();
    });
  });
}

function actions(player: Player, monkey: Monkey, targets: ReturnType<typeof findTargets>): Actions {
  const { page } = player;
  const { width, height, points, empty, movable, reachable, takeable, controls, buttons } = targets;
  const anywhere = (): Spot => ({
    x: Math.floor(width * monkey.random()),
    y: Math.floor(height * monkey.random()),
  });
  const oneOf = (spots: Spot[]) => monkey.pick(spots) ?? anywhere();
  const tap = (spots: Spot[]) => () => player.tapAt(oneOf(spots));
  const navigate = (go: () => Promise<unknown>) => async () => {
    await go();
    await page.locator("main:not(.game), [data-point]").first().waitFor();
  };
  /** Mostly to a lit point. Now and then the stone is let go elsewhere, or the drag is called off. */
  const drag = async () => {
    await player.pressAt(oneOf([...movable, ...targets.hand, oneOf(points)]));
    monkey.see(await page.evaluate(observe));
    const lit = (await page.evaluate(findTargets)).reachable;
    await player.moveTo(oneOf([...lit, ...lit, anywhere()]));
    if (monkey.random() < 0.1) await page.keyboard.press("Escape");
    await player.letGo();
  };

  const pressable = monkey.pick([buttons, controls, takeable, points]);
  const onAnyScreen: Actions = {
    "stray button": [6, tap(buttons)],
    "double tap": [10, () => player.doubleTap(oneOf(pressable))],
    Back: [4, navigate(() => page.evaluate(goBack))],
    key: [12, () => page.keyboard.press(monkey.pick(keys))],
    rotation: [3, () => page.setViewportSize({ width: height, height: width })],
    reload: [targets.inGame ? 1 : 12, navigate(() => page.reload())],
  };
  if (!targets.inGame)
    return { tap: [40, tap([...points, anywhere()])], button: [60, tap(buttons)], ...onAnyScreen };

  // A game that is over has other actions in their place.
  const [undo, hint, restart] = controls.length > 0 ? controls : targets.offers;
  return {
    tap: [96, tap([takeable, reachable, movable].find((spots) => spots.length > 0) ?? empty)],
    "stray tap": [16, tap([oneOf(points), anywhere()])],
    drag: [36, drag],
    Undo: [16, tap([undo])],
    Hint: [8, tap([hint])],
    Restart: [4, tap([restart])],
    ...onAnyScreen,
  };
}

async function computerMoves({ page }: Player) {
  await page.waitForFunction(() => !document.querySelector(".game.wait"), null, {
    timeout: 60_000,
  });
  await expect(page.getByRole("main")).toHaveText(/\S/);
}

/** Runs in the page, so that games get on and the monkey stays on the site. */
function shortenPausesAndIgnoreLinks() {
  const wait = setTimeout;
  window.setTimeout = (action, millis) => wait(action, millis < 1200 ? millis / 4 : millis);
  addEventListener("click", (event) => event.target.closest("a") && event.preventDefault(), true);
}

/** Runs in the page. From the first screen, Back would leave the site. */
async function goBack() {
  if (navigation.canGoBack) await Promise.allSettled([navigation.back().finished]);
}

/** Runs in the page: gives the places of what can be pressed. */
function findTargets() {
  const spots = (selector): Spot[] =>
    [...document.querySelectorAll(selector)]
      .map((element) => element.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
      .filter(({ x, y }) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
  return {
    inGame: document.querySelector(".game [data-point]") !== null,
    width: innerWidth,
    height: innerHeight,
    points: spots("[data-point]"),
    empty: spots("[data-point]:not([data-stone])"),
    movable: spots(".movable"),
    reachable: spots(".reachable"),
    takeable: spots(".takeable"),
    hand: spots(".in-hand.next"),
    controls: spots(".controls button"),
    offers: spots(".offers button"),
    buttons: spots("button:not([data-point], .controls *), label:not(:has(select))"),
  };
}
