import { useState } from "preact/hooks";
import type { App } from "../../features/app";
import { writeProgress } from "../../features/library/archive";
import { failureText, importRecords, readRecords } from "../../features/library/importing";
import { loadGo, loading } from "../../go/game";
import { isAbort } from "../../go/thread";
import { t } from "../../messages";
import type { LibraryGame } from "../../storage/library-game";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { useUnmountSignal } from "../../ui/unmount-signal";
import { exportAll } from "./exporting";

/** The buttons that open, import and export games, and a line that says how that went. */
export function Transfer({ app, games, live }: { app: App; games: LibraryGame[]; live: boolean }) {
  const [status, setStatus] = useState({ text: "", state: "" });
  const signal = useUnmountSignal();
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
  const importFile = async (file: File) => {
    setStatus({ text: t("open.reading"), state: "busy" });
    try {
      const text = await importRecords(app, await readRecords(app, file, signal));
      setStatus({ text, state: "" });
    } catch (error) {
      if (!isAbort(error)) setStatus({ text: failureText(error), state: "refusal" });
    }
  };
  return (
    <>
      <div class="actions transfer">
        <Button onClick={() => app.router.go({ screen: "open" })}>{t("open.title")}</Button>
        <FileButton onChoose={importFile}>{t("games.import")}</FileButton>
        <Button disabled={busy || (games.length === 0 && !progress)} onClick={exportGames}>
          {t("games.export")}
        </Button>
        {live && (
          <Button onClick={() => app.router.go({ screen: "seats" })}>{t("device.title")}</Button>
        )}
      </div>
      <p role="status" class={`transfer-status ${status.state}`}>
        {goFailed ? t("loading.failed") : status.text}
      </p>
      {goFailed && <Button onClick={loadGo}>{t("control.retry")}</Button>}
    </>
  );
}
