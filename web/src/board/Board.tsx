import "./board.css";
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Color } from "../go/protocol";
import { t } from "../messages";
import { Carried } from "./Carried";
import { Coordinates } from "./Coordinates";
import { useChanges } from "./changes";
import { size } from "./geometry";
import { Hands } from "./Hands";
import { Handling, type Intents, type Pointer } from "./handling";
import { Marks } from "./Marks";
import { type Highlights, Points } from "./Points";
import { Spoken } from "./Spoken";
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
  const { scene } = props;
  const set = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const letGo = useChanges(set, scene);
  const handling = useMemo(() => new Handling(() => latest.current, letGo), [letGo]);
  const selected = handling.selected.value;
  const dragging = useComputed(() => handling.carriedAt.value !== null).value;

  useLayoutEffect(() => handling.cancel(), [handling, scene]);
  useLayoutEffect(() => listenForCancel(handling), [handling]);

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
  const press = (event: PointerEvent, well?: Color) => {
    // The mouse events that would follow a finger's only move the focus, and hold up the frame.
    if (event.pointerType === "touch") event.preventDefault();
    if (!event.isPrimary || event.button !== 0) {
      handling.cancel();
    } else if (well && (well !== scene.turn || targets(scene, hand).length === 0)) {
      if (scene[well].hand > 0) props.onWrongHand?.();
    } else {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pressedBox.current =
        set.current?.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
      handling.press(pointer(event), well !== undefined);
    }
  };

  return (
    <div
      ref={set}
      class={dragging ? "set dragging" : "set"}
      data-face={[scene.turn, scene.last.from, scene.last.to, scene.last.take].join()}
      onClickCapture={click}
      onPointerMove={(event) => handling.move(pointer(event))}
      onPointerUp={(event) => handling.release(pointer(event))}
      onPointerCancel={() => handling.cancel()}
    >
      <section class={`board ${scene.variant}`} aria-label={t("board.name")} onPointerDown={press}>
        <Surface variant={scene.variant} />
        {/* The role has a screen reader pass the arrow keys on. */}
        <div class="pieces" role="application" aria-label={t("board.keys")}>
          <Marks scene={scene} hint={props.hint ?? null} />
          {props.bare && <Hands scene={scene} />}
          <Points {...props} selected={selected} />
          {props.children && (
            <svg class="marks" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
              {props.children}
            </svg>
          )}
          {dragging && (
            <Carried handling={handling} scene={scene} unit={pressedBox.current.width / size} />
          )}
        </div>
        {props.onMove && (
          <TypedMove
            variant={scene.variant}
            onMove={(move) => handling.type(move)}
            onLeave={() => set.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()}
          />
        )}
        <Coordinates variant={scene.variant} asked={props.coordinates ?? false} />
        <Spoken scene={scene} />
      </section>
      {!props.bare && <Tray scene={scene} held={selected === hand} onPress={press} />}
    </div>
  );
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
