import { useState } from "preact/hooks";
import type { App } from "../../features/app";
import { writeProgress } from "../../features/library/archive";
import { loadGo, loading } from "../../go/game";
import { t } from "../../messages";
import type { LibraryGame } from "../../storage/library-game";
import { Button } from "../../ui/Button";
import { exportAll } from "./exporting";

/** Export all, with the way to its opposite, and a line that says how it went. */
export function Export({ app, games, live }: { app: App; games: LibraryGame[]; live: boolean }) {
  const [status, setStatus] = useState({ text: "", state: "" });
  const progress = writeProgress(app.progress.data, app.training.data);
  const busy = status.state === "busy";
  const goFailed = busy && loading.value === "failed";

  const exportGames = async () => {
    const report = (percent: number) =>
      setStatus({ text: t("games.exporting", { percent }), state: "busy" });
    report(0);
    const count = await exportAll(games, progress, report);
    const text = count > 0 ? t("games.leftOut", { count }) : t("games.exported");
    const aboutSeats = live ? ` ${t("games.seatsStay", { button: t("device.title") })}` : "";
    setStatus({ text: text + aboutSeats, state: count > 0 ? "refusal" : "" });
  };
  return (
    <>
      <div class="actions transfer">
        <Button onClick={() => app.router.go({ screen: "open" })}>{t("open.title")}</Button>
        <Button disabled={busy || (games.length === 0 && !progress)} onClick={exportGames}>
          {t("games.export")}
        </Button>
      </div>
      <p role="status" class={`transfer-status ${status.state}`}>
        {goFailed ? t("loading.failed") : status.text}
      </p>
      {goFailed && <Button onClick={loadGo}>{t("control.retry")}</Button>}
    </>
  );
}
