import { loadGo, loading } from "../go/core";
import { t } from "../messages";
import type { View } from "../protocol";
import { advice, news, prompt, reason, result } from "./sentences";
import { command, hint, justRestarted, notice, refusal, view } from "./table";

/** The status line. Its height is fixed, so that the board stays put. */
export function Status({ selecting }: { selecting: boolean }) {
  const shown = view.value;
  return (
    <div class="status">
      <p role="status">{shown ? <Sentences view={shown} selecting={selecting} /> : progress()}</p>
      {loading.value === "failed" && (
        <button type="button" class="link" onClick={loadGo}>
          {t("control.retry")}
        </button>
      )}
      {justRestarted.value && (
        <button type="button" class="link" onClick={() => command("restore")}>
          {t("control.restore")}
        </button>
      )}
    </div>
  );
}

function progress(): string {
  return loading.value === "failed"
    ? t("loading.failed")
    : t("loading.progress", { percent: loading.value });
}

function Sentences({ view, selecting }: { view: View; selecting: boolean }) {
  if (view.end) {
    return (
      <>
        <strong class="result">{result(view, view.end)}</strong> {reason(view, view.end)}
      </>
    );
  }
  return (
    <>
      <span class={refusal.value ? "refusal" : ""}>{sentence(view, selecting)}</span>{" "}
      {view.drawIn > 0 && (
        <strong class="countdown">{t("draw.warning", { count: view.drawIn })}</strong>
      )}
    </>
  );
}

function sentence(view: View, selecting: boolean): string {
  if (refusal.value) return t(`refusal.${refusal.value}`);
  if (hint.value) return advice(hint.value);
  if (selecting) return t("selected");
  return `${notice.value ? t(notice.value) : news(view)} ${prompt(view)}`.trim();
}
