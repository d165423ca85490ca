import type { Player } from "./player";

/** Makes the first move that the page offers, until the game against the computer is over. */
export async function playAimlessly(player: Player) {
  const first = (selector: string) => player.points(selector).split(" ")[0];
  for (await player.computerMoves(); !player.one(".result"); await player.computerMoves()) {
    const [victim, stone] = [first(".takeable"), first(".movable")];
    if (victim || stone) await player.tap(victim || stone);
    if (!victim) await player.tap(first(stone ? ".reachable" : ":not([data-stone])"));
  }
}
