import { uniqueName } from "../browser/names";
import { go } from "../go/game";
import type { Attempt, Color, Move, Verb, View } from "../go/protocol";

export interface Action {
  who: Color;
  verb: Verb;
  move: Move;
}

/** Says what comes of an action. Go does that, and until Go has arrived a book that it wrote. */
export interface Referee {
  act(view: View, action: Action): Attempt;
}

export const goReferee: Referee = {
  act: ({ save }, { who, verb, move }) =>
    go("session.act", { save, who, verb, name: uniqueName(), ...move }),
};
