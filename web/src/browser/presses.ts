/** One gesture is one action: no press reaches what has only just appeared beneath it. */

/** How soon, in milliseconds, and how near, in pixels, a finger's second tap belongs to its first. */
const double = { millis: 400, pixels: 30 };

interface Tap {
  x: number;
  y: number;
  /** What lay there before it acted. */
  face: unknown[];
  /** When it was let go. A drag, or a press that still lasts, has no such time. */
  ended?: number;
}

/** Keeps a press, and the click that it will end in, from everything on the page. */
export function swallow(press: Event): void {
  press.stopPropagation();
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  const stop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"]) addEventListener(type, stop, options);
  for (const type of ["click", "pointercancel", "pointerdown", "keydown"]) {
    addEventListener(type, () => over.abort(), options);
  }
}

/**
 * Swallows the second half of a double tap or click if the first changed what lies there. A control
 * that stays, such as Undo, may be pressed as fast as the player likes.
 */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  /** The click before the one that is going down, if it changed what lies there. */
  let changing: Tap | undefined;

  const down = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    const changed = last?.ended !== undefined && near(last, event) && hasChanged(last);
    const mouse = event.pointerType === "mouse";
    changing = changed && mouse ? last : undefined;
    if (changed && !mouse && event.timeStamp - (last?.ended ?? 0) < double.millis) swallow(event);
    else last = { x: event.x, y: event.y, face: faceAt(event) };
  };
  // Only this event has the system's count of clicks, which follows the player's own settings.
  const mouseDown = (event: MouseEvent) => {
    if (!changing || event.detail < 2) return;
    last = changing;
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
  return Math.hypot(tap.x - x, tap.y - y) < double.pixels;
}

function hasChanged(tap: Tap): boolean {
  return faceAt(tap).some((part, i) => part !== tap.face[i]);
}

/** A control and its name. An element with `data-face` says for itself when it has become another. */
function faceAt({ x, y }: { x: number; y: number }): unknown[] {
  const element = document.elementFromPoint(x, y);
  const stated = element?.closest("[data-face]")?.getAttribute("data-face");
  if (stated) return [null, stated];
  const control = element?.closest("button, a, label, select, textarea");
  return [control, control?.getAttribute("aria-label") ?? control?.textContent];
}
