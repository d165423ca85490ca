import "./list.css";
import type { ComponentChildren } from "preact";
import { Arrow } from "../coach/Study";
import { loadGo, loading } from "../go/core";
import { t } from "../messages";
import { Button } from "./Button";

interface Props {
  title: string;
  onBack: () => void;
  children: ComponentChildren;
}

/** A screen that scrolls: a heading with a way back, and lists under it. */
export function Page({ title, onBack, children }: Props) {
  return (
    <main class="page">
      <header>
        <Arrow name={t("study.back")} points="left" onClick={onBack} />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}

/** Stands in for a screen that cannot be shown until Go has arrived. */
export function Waiting({ title, onBack }: Omit<Props, "children">) {
  const percent = loading.value;
  return (
    <Page title={title} onBack={onBack}>
      <p role="status">
        {percent === "failed" ? t("loading.failed") : t("loading.progress", { percent })}
      </p>
      {percent === "failed" && <Button onClick={loadGo}>{t("control.retry")}</Button>}
    </Page>
  );
}

interface RowProps {
  /** What to show in the disc at the start of the row, and a class for it. */
  badge?: { content: ComponentChildren; kind?: string };
  title: string;
  detail?: string;
  onClick: () => void;
  /** What ends the row. */
  children?: ComponentChildren;
}

/** A line of a `.rows` list, which is one button. */
export function Row({ badge, title, detail, onClick, children }: RowProps) {
  return (
    <button type="button" class="row" onClick={onClick}>
      {badge && (
        <span class={`badge ${badge.kind ?? ""}`} aria-hidden="true">
          {badge.content}
        </span>
      )}
      <span class="row-text">
        <b>{title}</b> {detail && <small>{detail}</small>}
      </span>
      {children}
    </button>
  );
}
