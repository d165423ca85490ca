import { useMemo } from "preact/hooks";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { Move, Sheet } from "../../go/protocol";
import { Session } from "../../session/session";

/**
 * Lets the player add one move to a record, in a session of its own, and hands the longer record
 * to `onReply`. It gives null unless a reply is `wanted`. A record `fromText` may say more than a link.
 */
export function useReply(
  sheet: Sheet,
  fromText: boolean,
  wanted: boolean,
  onReply: (sheet: Sheet) => void,
) {
  const { link, moves, text } = sheet;
  const session = useMemo(
    () => wanted && new Session(go("session.explore", { link, moves })),
    [wanted, link, moves],
  );
  if (!session) return null;
  const onMove = (move: Move) => {
    if (!session.play(move) || session.view.moves === moves) return;
    const { save } = session.view;
    onReply(fromText ? coach("record.extend", { text, save }) : go("record.ofSession", save));
  };
  return { session, onMove };
}
