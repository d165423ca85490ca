/** Fetches the books of first moves. */
import { inflated } from "../browser/inflated";
import { once } from "../go/file-cache";
import type { Choices } from "../storage/settings";
import type { Book } from "./head-start";
import { houseRules, usualGames, usualOpponents } from "./terms";

const read = once(async (name): Promise<Book> => {
  const url = new URL(`start-${name}-${HEAD_START_HASH}.json.gz`, import.meta.url);
  return new Response(await inflated(url)).json();
});

/** There is one for each game that the start screen offers with nothing unfolded. It never rejects. */
export async function bookFor(choices: Choices): Promise<Book | undefined> {
  const { variant, flying, opponent, side, clock, serious } = choices;
  const usual = usualGames.includes(variant) && usualOpponents.includes(opponent);
  if (!usual || side !== "alternate" || clock || serious || houseRules(choices)) return undefined;
  return read(`${variant}-${flying}-${opponent}`).catch(() => undefined);
}
