import { useEffect, useState } from "preact/hooks";
import type { App } from "../../features/app";
import { writeProgress } from "../../features/library/archive";
import { importSheets, refusalOf, sheetsIn } from "../../features/library/importing";
import { loadGo, loading } from "../../go/game";
import { isAbort } from "../../go/thread";
import { t } from "../../messages";
import type { LibraryGame } from "../../storage/library-game";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { exportAll } from "./exporting";

/** The ways in and out of My games, and a line that says how the last one went. */
export function Transfer({ app, games, live }: { app: App; games: LibraryGame[]; live: boolean }) {
  const [status, setStatus] = useState({ text: "", state: "" });
  const [left] = useState(() => new AbortController());
  useEffect(() => () => left.abort(), [left]);
  const progress = writeProgress(app.progress.data, app.training.data);
  const busy = status.state === "busy";
  const stalled = busy && loading.value === "failed";

  const save = async () => {
    const report = (share: number) =>
      setStatus({
        text: t("games.exporting", { percent: Math.floor(100 * share) }),
        state: "busy",
      });
    report(0);
    const count = await exportAll(games, progress, report);
    const text = count > 0 ? t("games.leftOut", { count }) : t("games.exported");
    const behind = live ? ` ${t("games.seatsStay", { button: t("device.title") })}` : "";
    setStatus({ text: text + behind, state: count > 0 ? "refusal" : "" });
  };
  const load = async (file: File) => {
    setStatus({ text: t("open.reading"), state: "busy" });
    try {
      const text = await importSheets(app, await sheetsIn(app, file, left.signal));
      setStatus({ text, state: "" });
    } catch (error) {
      if (!isAbort(error)) setStatus({ text: refusalOf(error), state: "refusal" });
    }
  };
  return (
    <>
      <div class="actions transfer">
        <Button onClick={() => app.router.go({ screen: "open" })}>{t("open.title")}</Button>
        <FileButton onChoose={load}>{t("games.import")}</FileButton>
        <Button disabled={busy || (games.length === 0 && !progress)} onClick={save}>
          {t("games.export")}
        </Button>
        {live && (
          <Button onClick={() => app.router.go({ screen: "seats" })}>{t("device.title")}</Button>
        )}
      </div>
      <p role="status" class={`transfer-status ${status.state}`}>
        {stalled ? t("loading.failed") : status.text}
      </p>
      {stalled && <Button onClick={loadGo}>{t("control.retry")}</Button>}
    </>
  );
}
