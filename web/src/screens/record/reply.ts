import { useMemo } from "preact/hooks";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { GameRecord, Move } from "../../go/protocol";
import { Session } from "../../session/session";

/**
 * Lets the player add one move to a record, in a session of its own, and hands the longer record to
 * `onReply`. If the record was read `fromText`, the coach extends it, and keeps its tags and comments.
 */
export function useReply(
  record: GameRecord,
  fromText: boolean,
  allowed: boolean,
  onReply: (record: GameRecord) => void,
) {
  const { link, moves, text } = record;
  const session = useMemo(
    () => allowed && new Session(go("session.explore", { link, moves })),
    [allowed, link, moves],
  );
  if (!session) return null;
  const onMove = (move: Move) => {
    if (!session.play(move) || session.view.moves === moves) return;
    const { save } = session.view;
    onReply(fromText ? coach("record.extend", { text, save }) : go("record.ofSession", save));
  };
  return { session, onMove };
}
