import "./toast.css";
import { signal } from "@preact/signals";

const shown = signal("");
const showMillis = 7000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Tells the player something for a few seconds, on any screen and in nobody's way. */
export function toast(text: string): void {
  shown.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = "";
  }, showMillis);
}

export function Toast() {
  return shown.value ? (
    <p class="toast" role="alert">
      {shown.value}
    </p>
  ) : null;
}
