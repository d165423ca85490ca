import { useMemo } from "preact/hooks";
import { arrived, go } from "../go/game";
import { GoError, orRefusal } from "../go/instance";
import type { GameRecord } from "../go/protocol";
import { Thumbnail } from "./Thumbnail";

type Props = { game: Pick<GameRecord, "link" | "variant"> };

/** A game's last position. The board is empty until Go has arrived, and for a damaged link. */
export function LinkedBoard({ game: { link, variant } }: Props) {
  const ready = arrived.value;
  const scene = useMemo(() => ready && orRefusal(() => go("record.scene", link)), [ready, link]);
  const empty = { variant, white: { board: [] }, black: { board: [] } };
  return <Thumbnail scene={!scene || scene instanceof GoError ? empty : scene} />;
}
