import "./toast.css";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Clock } from "../browser/clock";

/** The text is wrapped in an object, so that showing it again restarts the timer. */
const shown = signal<{ text: string } | null>(null);
const showMillis = 7000;

/** Tells the player something for a few seconds, on any screen, without blocking it. */
export function toast(text: string): void {
  shown.value = { text };
}

export function dismissToast(): void {
  shown.value = null;
}

export function Toast({ clock }: { clock: Clock }) {
  const message = shown.value;
  useLayoutEffect(
    () => (message ? clock.after(showMillis, dismissToast) : undefined),
    [clock, message],
  );
  return (
    message && (
      <p class="toast" role="alert">
        {message.text}
      </p>
    )
  );
}
