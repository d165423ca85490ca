import { signal } from "@preact/signals";
import { Area } from "../../storage/area";

const [area, key] = [new Area(() => localStorage, window), "notify"];

/** It is apart from the settings, since it is worth nothing without this browser's permission. */
const wanted = signal(area.read(key) === "on");
area.watch(key, () => {
  wanted.value = area.read(key) === "on";
});

/** Whether the player has asked for notifications, and the browser allows them. */
export function isNotifying(): boolean {
  return wanted.value && globalThis.Notification?.permission === "granted";
}

/** Call it from a press. This is the only place where the browser is asked for permission. */
export async function chooseNotifying(on: boolean): Promise<void> {
  wanted.value = on && (await Notification.requestPermission()) === "granted";
  area.write(key, wanted.value ? "on" : null);
}
