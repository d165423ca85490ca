import { Thinker } from "../go/thinker";

/** A worker apart from the opponent's, which may be thinking about the game in progress. */
export const adviser = new Thinker();
