import { variantValues } from "../../go/protocol";
import type { Board } from "../../live/protocol";

/** What a thumbnail needs. A game that is yet to be made, or of a later server's kind, gets an empty board. */
export function sceneOf(board: Board | null | undefined) {
  const variant = variantValues.find((it) => it === board?.variant);
  const [white, black] = [board?.white, board?.black].map((it) => (variant && it?.board) || []);
  return {
    variant: variant ?? "nine",
    white: { board: white ?? [] },
    black: { board: black ?? [] },
  };
}
