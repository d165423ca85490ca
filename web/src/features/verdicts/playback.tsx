import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Clock } from "../../browser/clock";
import type { ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { Steppers } from "../../ui/Arrow";

/** How long each move of a line stays on the board, in milliseconds. */
const moveMillis = 1000;

interface State {
  /** The line on show, if any, and how many of its moves have been played. */
  line: ShownLine | null;
  at: number;
  running: boolean;
}

const stopped: State = { line: null, at: 0, running: false };

export type Playback = ReturnType<typeof usePlayback>;

/** Shows a line of moves on the board. It advances by itself until the player uses the arrows. */
export function usePlayback(clock: Clock) {
  const [state, setState] = useState(stopped);
  const { line, at, running } = state;
  const length = line ? line.scenes.length - 1 : 0;
  useLayoutEffect(() => {
    if (!running || at === length) return undefined;
    return clock.after(moveMillis, () => setState({ ...state, at: at + 1 }));
  }, [state]);

  const play = (line: ShownLine) => setState({ line, at: 0, running: true });
  const step = (by: number) =>
    setState(({ at }) => ({ line, at: Math.max(0, Math.min(at + by, length)), running: false }));
  return { clock, line, at, length, play, step, stop: () => setState(stopped) };
}

/** The arrows that step through a line. The child is the button that leaves it. */
export function PlaybackControls(props: { playback: Playback; children: ComponentChildren }) {
  const { playback, children } = props;
  const { at, length } = playback;
  return (
    <div class="board-controls playback">
      <Steppers atStart={at === 0} atEnd={at === length} onStep={playback.step} />
      <span>{t("playback.place", { at, of: length })}</span>
      {children}
    </div>
  );
}
