/** Keeps one gesture from acting twice: no press reaches what has only just appeared beneath it. */

/** A finger's second tap makes a double tap if it comes this soon and this near. */
const doubleTap = { millis: 400, pixels: 30 };

interface Tap {
  x: number;
  y: number;
  /** The control that was there before the tap took effect. */
  control: unknown[];
  /** When it was released. It is undefined for a drag, and while the press lasts. */
  ended?: number;
}

/** Keeps a press, and the click that it will end in, from everything on the page. */
export function swallow(press: Event): void {
  press.stopPropagation();
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const stop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"]) addEventListener(type, stop, options);
  for (const type of ["click", "pointercancel", "pointerdown", "keydown"]) {
    addEventListener(type, () => done.abort(), options);
  }
}

/**
 * Swallows the second half of a double tap or click if the first changed the control there. One
 * that stays, such as Undo, may be pressed as fast as the player likes.
 */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  /** During a mouse's press: the click before it, if that changed the control there. */
  let firstClick: Tap | undefined;

  const down = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    const changed = last?.ended !== undefined && near(last, event) && hasChanged(last);
    const mouse = event.pointerType === "mouse";
    firstClick = changed && mouse ? last : undefined;
    if (changed && !mouse && event.timeStamp - (last?.ended ?? 0) < doubleTap.millis)
      swallow(event);
    else last = { x: event.x, y: event.y, control: controlAt(event) };
  };
  // Only this event has the system's count of clicks, which follows the player's own settings.
  const mouseDown = (event: MouseEvent) => {
    if (!firstClick || event.detail < 2) return;
    last = firstClick;
    event.preventDefault();
    event.target?.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true }));
    swallow(event);
  };
  const up = (event: PointerEvent) => {
    if (last) last.ended = near(last, event) ? event.timeStamp : undefined;
  };
  const key = () => {
    last = undefined;
  };
  addEventListener("pointerdown", down, true);
  addEventListener("mousedown", mouseDown, true);
  addEventListener("pointerup", up, true);
  addEventListener("keydown", key, true);
}

function near(tap: Tap, { x, y }: PointerEvent): boolean {
  return Math.hypot(tap.x - x, tap.y - y) < doubleTap.pixels;
}

function hasChanged(tap: Tap): boolean {
  return controlAt(tap).some((part, i) => part !== tap.control[i]);
}

/** Identifies the control at a spot by its element and name, or by `data-face` if it has that. */
function controlAt({ x, y }: { x: number; y: number }): unknown[] {
  const element = document.elementFromPoint(x, y);
  const stated = element?.closest("[data-face]")?.getAttribute("data-face");
  if (stated) return [null, stated];
  const control = element?.closest("button, a, label, select, textarea");
  return [control, control?.getAttribute("aria-label") ?? control?.textContent];
}
