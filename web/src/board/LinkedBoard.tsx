import { useMemo } from "preact/hooks";
import { arrived, go } from "../go/game";
import { GoError } from "../go/instance";
import type { GameRecord } from "../go/protocol";
import { Thumbnail } from "./Thumbnail";

type Props = { game: Pick<GameRecord, "link" | "variant"> };

/** A game's last position. The board is empty until Go has arrived, and for a damaged link. */
export function LinkedBoard({ game: { link, variant } }: Props) {
  const ready = arrived.value;
  const scene = useMemo(() => {
    try {
      return ready ? go("record.scene", link) : null;
    } catch (error) {
      if (error instanceof GoError) return null;
      throw error;
    }
  }, [ready, link]);
  return <Thumbnail scene={scene ?? { variant, white: { board: [] }, black: { board: [] } }} />;
}
