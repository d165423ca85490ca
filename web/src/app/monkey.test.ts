import { type Actions, games, Monkey, observe } from "../../testing/monkey";
import { expect, type Player, test } from "../../testing/player";

const actionsInEachGame = 40;
const keys = ["Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

function actions(player: Player, monkey: Monkey): Actions {
  const press = (selector: string) => () => {
    const element = monkey.pick(player.all(selector));
    return element && player.click(element);
  };
  const sensible = [".takeable", ".reachable", ".movable", "[data-point]:not([data-stone])"].find(
    (selector) => player.one(selector),
  );
  const atTheBoard = player.one(".game") !== null;
  const canGoBack = player.history.read() !== player.history.entries[0];
  return {
    tap: [sensible && atTheBoard ? 130 : 0, press(sensible)],
    "stray tap": [16, press("[data-point]")],
    Undo: [16, press(".controls button:nth-of-type(1)")],
    // A search takes as long as a hundred taps.
    Hint: [3, press(".controls button:nth-of-type(2)")],
    Restart: [4, press(".controls button:nth-of-type(3)")],
    button: [atTheBoard ? 10 : 100, press("button:not([data-point]), input[type=radio]")],
    key: [6, () => player.key(monkey.pick(keys))],
    Back: [canGoBack ? (atTheBoard ? 4 : 50) : 0, () => player.back()],
    reload: [2, () => player.reload()],
  };
}

for (const [i, game] of games.entries()) {
  test(`monkey ${i + 1} plays against ${game.opponent}`, async ({ player, device }) => {
    const monkey = new Monkey(i + 1);
    await player.open(game);
    for (let n = 0; n < actionsInEachGame; n++) {
      const seen = observe(device.stored("game"));
      monkey.see(seen);
      monkey.seeLibrary(device.library());
      await monkey.doOneOf(actions(player, monkey));
      // Mostly it does not wait for the computer. When it does, the computer must move.
      if (seen.waiting && monkey.random() < 0.4) await player.computerMoves();
      else await player.wait(400 * monkey.random());
      expect(player.text("main")).toMatch(/\S/);
    }
    await player.computerMoves();
    expect(monkey.seeLibrary(device.library()), "games missing from the library").toEqual([]);
    monkey.checkBoards();
  });
}
