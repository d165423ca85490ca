import "./board.css";
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { afterFrame, finishWaiting } from "../browser/after-frame";
import type { Color, Move, Point } from "../go/protocol";
import { t } from "../messages";
import { useListener } from "../ui/listener";
import { Coordinates } from "./Coordinates";
import { DraggedStone } from "./DraggedStone";
import { size } from "./geometry";
import { type GestureProps, Gestures, type Pointer } from "./gestures";
import { Hands } from "./Hands";
import { Marks } from "./Marks";
import { MoveAnnouncer } from "./MoveAnnouncer";
import { type Highlights, Points } from "./Points";
import { hand, targets } from "./scene";
import { Surface } from "./sets/Surface";
import { Tray } from "./Tray";
import { TypedMove } from "./TypedMove";
import { type Transitions, useTransitions } from "./transitions";

interface BoardProps extends GestureProps, Highlights {
  coordinates?: boolean;
  /** Shows the tray in small, in the middle of the board. */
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
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const transitions = useTransitions(root, scene);
  const { gestures, byPointer } = useMemo(
    () => makeGestures(() => latest.current, transitions),
    [transitions],
  );

  useLayoutEffect(() => gestures.cancel(), [gestures, scene]);
  useLayoutEffect(() => gestures.deselectForHint(), [gestures, hint?.from, hint?.to]);
  useLayoutEffect(() => finishWaiting, []);

  // Escape, a second finger anywhere, or leaving or resizing the window puts the stone back.
  useListener("keydown", ({ key }) => key === "Escape" && gestures.cancel());
  useListener("pointerdown", ({ isPrimary }) => isPrimary || gestures.cancel());
  useListener("blur", () => gestures.dragging.value && gestures.cancel());
  useListener("resize", () => gestures.dragging.value && gestures.cancel());

  /** Where the board was at the last press. Measuring it during a drag would cost a frame. */
  const pressedBox = useRef(new DOMRect());
  const pointerOf = (event: PointerEvent): Pointer => {
    const box = pressedBox.current;
    const pixel = size / box.width;
    const at = { x: (event.clientX - box.x) * pixel, y: (event.clientY - box.y) * pixel };
    const finger = event.pointerType === "touch";
    return { id: event.pointerId, at, pixel, finger, time: event.timeStamp };
  };
  const click = ({ target, detail, timeStamp }: MouseEvent) => {
    const point = (target as Element).closest("[data-point]")?.getAttribute("data-point") ?? "";
    // Only a click that a key has made has a count of 0.
    if (point && detail === 0) gestures.tap(point);
    else gestures.click(point, timeStamp);
  };
  const press = useCallback(
    (event: PointerEvent, handOf?: Color) => {
      const { scene, onWrongHand } = latest.current;
      // This prevents the mouse events that follow a touch, which would only delay the frame.
      if (event.pointerType === "touch") event.preventDefault();
      if (!event.isPrimary || event.button !== 0) {
        gestures.cancel();
      } else if (handOf && (handOf !== scene.turn || targets(scene, hand).length === 0)) {
        if (scene[handOf].hand > 0) onWrongHand?.();
      } else {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        pressedBox.current =
          root.current?.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
        byPointer(() => gestures.press(pointerOf(event), handOf !== undefined));
      }
    },
    [gestures],
  );
  const type = useCallback((move: Move) => gestures.type(move), [gestures]);
  const focusPoint = useCallback(
    () => root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(),
    [],
  );
  const unit = useCallback(() => pressedBox.current.width / size, []);

  return (
    <div
      ref={root}
      class="set"
      data-face={[scene.turn, scene.last.from, scene.last.to, scene.last.take].join()}
      onClickCapture={click}
      onPointerMove={(event) => gestures.move(pointerOf(event))}
      onPointerUp={(event) => byPointer(() => gestures.release(pointerOf(event)))}
      onPointerCancel={() => gestures.cancel()}
    >
      <section class={`board ${scene.variant}`} aria-label={t("board.name")} onPointerDown={press}>
        <Surface variant={scene.variant} />
        {/* The role makes a screen reader pass the arrow keys on. */}
        <div class="pieces" role="application" aria-label={t("board.keys")}>
          {props.bare && <Hands scene={scene} />}
          <Marks {...props} />
          <Points {...props} gestures={gestures} />
          {props.children && (
            <svg class="marks" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
              {props.children}
            </svg>
          )}
          {props.onMove && (
            <DraggedStone
              gestures={gestures}
              variant={scene.variant}
              color={scene.turn}
              unit={unit}
            />
          )}
        </div>
        {props.onMove && <TypedMove variant={scene.variant} onMove={type} onLeave={focusPoint} />}
        <Coordinates variant={scene.variant} shown={props.coordinates ?? false} />
        <MoveAnnouncer scene={scene} />
      </section>
      {!props.bare && <Tray scene={scene} gestures={gestures} onPress={press} />}
    </div>
  );
}

/**
 * Makes a board's gestures. Inside `byPointer`, a legal move starts its animation at once and is
 * reported a frame later, because Go and the rendering take several frames on a slow phone.
 */
function makeGestures(props: () => GestureProps, transitions: Transitions) {
  let inPointerEvent = false;
  const report = (task: () => void, animation?: Animation | false) => {
    if (inPointerEvent && animation !== false) return afterFrame(task, animation);
    finishWaiting();
    task();
  };
  const onMove = (move: Move) =>
    report(
      () => props().onMove?.(move),
      (inPointerEvent && props().onMove && transitions.startMove(move)) || false,
    );
  const onSelect = (from: Point | null) => report(() => props().onSelect?.(from));
  const byPointer = (act: () => void) => {
    inPointerEvent = true;
    act();
    inPointerEvent = false;
  };
  return {
    gestures: new Gestures(() => ({ ...props(), onMove, onSelect }), transitions.onDrop),
    byPointer,
  };
}
