import "./board.css";
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { afterFrame, finishWaiting } from "../browser/after-frame";
import type { Color, Move, Point } from "../go/protocol";
import { t } from "../messages";
import { Carried } from "./DraggedStone";
import { Coordinates } from "./Coordinates";
import { type Changes, useChanges } from "./transitions";
import { size } from "./geometry";
import { Hands } from "./Hands";
import { Handling, type Intents, type Pointer } from "./gestures";
import { Marks } from "./Marks";
import { type Highlights, Points } from "./Points";
import { Spoken } from "./MoveAnnouncer";
import { hand, targets } from "./scene";
import { Surface } from "./sets/Surface";
import { Tray } from "./Tray";
import { TypedMove } from "./TypedMove";

interface BoardProps extends Intents, Highlights {
  coordinates?: boolean;
  /** Leaves the tray out, and shows the hands in the middle of the board. */
  bare?: boolean;
  /** The player reached for stones in the tray that may not be played now. */
  onWrongHand?: () => void;
  /** SVG to draw over the stones, in the units of geometry.ts. */
  children?: ComponentChildren;
}

/**
 * A board and its tray. It draws a scene and reports what the player tries; with no handlers it is
 * a diagram. The two parts, `.board` and `.tray`, take their places in the parent's layout.
 */
export function Board(props: BoardProps) {
  const { scene, hint } = props;
  const set = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const changes = useChanges(set, scene);
  const { handling, byPointer } = useMemo(() => handle(() => latest.current, changes), [changes]);

  useLayoutEffect(() => handling.cancel(), [handling, scene]);
  useLayoutEffect(() => handling.yieldToHint(), [handling, hint?.from, hint?.to]);
  useLayoutEffect(() => listenForCancel(handling), [handling]);
  useLayoutEffect(() => finishWaiting, []);

  /** Where the board was at the last press. Asking at every move of a drag would cost a frame. */
  const pressedBox = useRef(new DOMRect());
  const pointer = (event: PointerEvent): Pointer => {
    const box = pressedBox.current;
    const pixel = size / box.width;
    const at = { x: (event.clientX - box.x) * pixel, y: (event.clientY - box.y) * pixel };
    const finger = event.pointerType === "touch";
    return { id: event.pointerId, at, pixel, finger, time: event.timeStamp };
  };
  const click = ({ target, detail, timeStamp }: MouseEvent) => {
    const point = (target as Element).closest("[data-point]")?.getAttribute("data-point") ?? "";
    // A key's click has no count, and is never a pointer's.
    if (point && detail === 0) handling.tap(point);
    else handling.click(point, timeStamp);
  };
  const press = useCallback(
    (event: PointerEvent, well?: Color) => {
      const { scene, onWrongHand } = latest.current;
      // The mouse events that would follow a finger's only move the focus, and hold up the frame.
      if (event.pointerType === "touch") event.preventDefault();
      if (!event.isPrimary || event.button !== 0) {
        handling.cancel();
      } else if (well && (well !== scene.turn || targets(scene, hand).length === 0)) {
        if (scene[well].hand > 0) onWrongHand?.();
      } else {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        pressedBox.current =
          set.current?.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
        byPointer(() => handling.press(pointer(event), well !== undefined));
      }
    },
    [handling],
  );
  const type = useCallback((move: Move) => handling.type(move), [handling]);
  const focusPoint = useCallback(
    () => set.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(),
    [],
  );
  const unit = useCallback(() => pressedBox.current.width / size, []);

  return (
    <div
      ref={set}
      class="set"
      data-face={[scene.turn, scene.last.from, scene.last.to, scene.last.take].join()}
      onClickCapture={click}
      onPointerMove={(event) => handling.move(pointer(event))}
      onPointerUp={(event) => byPointer(() => handling.release(pointer(event)))}
      onPointerCancel={() => handling.cancel()}
    >
      <section class={`board ${scene.variant}`} aria-label={t("board.name")} onPointerDown={press}>
        <Surface variant={scene.variant} />
        {/* The role has a screen reader pass the arrow keys on. */}
        <div class="pieces" role="application" aria-label={t("board.keys")}>
          <Marks scene={scene} hint={hint ?? null} markedMill={props.markedMill ?? []} />
          {props.bare && <Hands scene={scene} />}
          <Points {...props} handling={handling} />
          {props.children && (
            <svg class="marks" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
              {props.children}
            </svg>
          )}
          {props.onMove && (
            <Carried handling={handling} variant={scene.variant} color={scene.turn} unit={unit} />
          )}
        </div>
        {props.onMove && <TypedMove variant={scene.variant} onMove={type} onLeave={focusPoint} />}
        <Coordinates variant={scene.variant} asked={props.coordinates ?? false} />
        <Spoken scene={scene} />
      </section>
      {!props.bare && <Tray scene={scene} handling={handling} onPress={press} />}
    </div>
  );
}

/**
 * Makes a board's handling. What it learns `byPointer` is seen first and reported a frame later: the
 * stone of a move that the scene offers sets off at once.
 */
function handle(intents: () => Intents, changes: Changes) {
  let pointing = false;
  const report = (task: () => void, answer?: Animation | false) => {
    if (pointing && answer !== false) return afterFrame(task, answer);
    finishWaiting();
    task();
  };
  const onMove = (move: Move) =>
    report(
      () => intents().onMove?.(move),
      (pointing && intents().onMove && changes.begin(move)) || false,
    );
  const onSelect = (from: Point | null) => report(() => intents().onSelect?.(from));
  const byPointer = (act: () => void) => {
    pointing = true;
    act();
    pointing = false;
  };
  return {
    handling: new Handling(() => ({ ...intents(), onMove, onSelect }), changes.letGo),
    byPointer,
  };
}

/** Escape, a second finger anywhere, or leaving or resizing the window puts the stone back. */
function listenForCancel(handling: Handling): () => void {
  const done = new AbortController();
  const options = { signal: done.signal };
  addEventListener("keydown", (event) => event.key === "Escape" && handling.cancel(), options);
  addEventListener("pointerdown", (event) => event.isPrimary || handling.cancel(), options);
  addEventListener("resize", () => handling.carriedAt.value && handling.cancel(), options);
  addEventListener("blur", () => handling.carriedAt.value && handling.cancel(), options);
  return () => done.abort();
}
