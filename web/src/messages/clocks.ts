/** Puts times, and time controls such as "300+3", into words. */
import { t } from ".";

function partsOf(control: string) {
  const [base = 0, seconds = 0] = control.split("+").map(Number);
  return { minutes: base % 60 === 0 ? base / 60 : timeInDigits(1000 * base), seconds };
}

export function controlName(control: string, length: "short" | "long" | "about" = "long"): string {
  return control ? t(`clock.${length}`, partsOf(control)) : t("clock.none");
}

/** Seconds are rounded up, so 0:00 shows only when the time is up. */
export function timeInDigits(millis: number): string {
  const seconds = Math.ceil(Math.max(millis, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
