import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../messages";
import { Button } from "./Button";

/** Returns a screen whose code is fetched when it is first shown, or when its `preload` is called. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload: () => Promise<void> } {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  const preload = async () => {
    loaded.value = await load().catch(() => "failed" as const);
  };
  function Lazy(props: Props) {
    useLayoutEffect(() => void preload(), []);
    const Screen = loaded.value;
    if (Screen !== "failed") return Screen && <Screen {...props} />;
    // Browsers remember a failed import until the page is loaded again.
    return (
      <main class="unloaded">
        <p role="status">{t("loading.failed")}</p>
        <Button onClick={() => location.reload()}>{t("control.retry")}</Button>
      </main>
    );
  }
  return Object.assign(Lazy, { preload });
}
