import { useEffect } from "preact/hooks";
import type { App } from "../../features/app";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { feedOf } from "../../session/feed";

/**
 * Asks the browser to keep the games. If it will not promise that, the player is told once, and once
 * more when they first have a `live` game, since an export has no seats.
 */
export function StorageNote({ app, live }: { app: App; live: boolean }) {
  const { library, settings } = app;
  // It stays for the whole visit, or Back would find the list moved up by its height.
  const [shown, setShown] = useVisitState("warned", false);
  useEffect(() => {
    let mounted = true;
    void library.persist().then((promised) => {
      if (promised || !mounted) return;
      const firstSeat = live && feedOf(app).seats.warn();
      if (settings.chosen.warned && !firstSeat) return;
      settings.choose({ warned: true });
      setShown(true);
    });
    return () => {
      mounted = false;
    };
  }, [app, live]);
  if (!shown) return null;
  return (
    <p class="card storage-note" role="note">
      {t("games.mayBeCleared")} {aboutSafari()} {t("progress.toBeSafe")}{" "}
      {live && t("games.seatsStay", { button: t("device.title") })}
    </p>
  );
}

/** Apple's browsers, and all others on an iPhone, clear a site after a week, unless it is on the Home Screen. */
function aboutSafari(): string {
  const { vendor, standalone, maxTouchPoints }: Navigator & { standalone?: boolean } = navigator;
  if (!vendor.startsWith("Apple") || standalone) return "";
  return t(maxTouchPoints > 0 ? "progress.iPhone" : "progress.safari");
}
