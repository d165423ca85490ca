import { useEffect } from "preact/hooks";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import type { App } from "../shared/screen";

/** Asks the browser to keep the games. If it will not promise that, the player is told, once. */
export function StorageNote({ app: { library, settings } }: { app: App }) {
  // It stays for the whole visit, or Back would find the list moved up by its height.
  const [shown, setShown] = useNoted("warned", false);
  useEffect(() => {
    let here = true;
    void library.persist().then((promised) => {
      if (promised || !here || settings.chosen.warned) return;
      settings.choose({ warned: true });
      setShown(true);
    });
    return () => {
      here = false;
    };
  }, [library, settings]);
  if (!shown) return null;
  return (
    <p class="card storage-note" role="note">
      {t("games.mayBeCleared")}
    </p>
  );
}
