import { type ComponentChildren, Fragment } from "preact";
import { gameProgram } from "../go/game";
import type { Program } from "../go/program";
import { t } from "../messages";
import { useScrollRestoration } from "../route/hooks";
import { BackArrow } from "./Arrow";
import { Button } from "./Button";

interface Props {
  title: string;
  /** A form is narrow, and a gallery of boards takes all the width that there is. */
  kind?: "narrow" | "gallery" | "ladder" | "printing";
  children: ComponentChildren;
}

/** A screen that scrolls: a heading with a way back, and lists under it. */
export function Page({ title, kind, children }: Props) {
  useScrollRestoration();
  return (
    <main class={kind ? `page ${kind}` : "page"}>
      <header>
        <BackArrow />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}

/** Stands in for a screen that cannot be shown until one of Go's programs has arrived. */
export function Waiting({
  title,
  program = gameProgram,
}: {
  title: string;
  program?: Pick<Program<never>, "loading" | "load"> | undefined;
}) {
  const percent = program.loading.value;
  return (
    <Page title={title}>
      <p role="status">
        {percent === "failed" ? t("loading.failed") : t("loading.progress", { percent })}
      </p>
      {percent === "failed" && <Button onClick={program.load}>{t("control.retry")}</Button>}
    </Page>
  );
}

/** Stands in for a screen that cannot be shown at all. */
export function Notice({ title, text }: { title: string; text: string }) {
  return (
    <Page title={title}>
      <p class="refusal" role="status">
        {text}
      </p>
    </Page>
  );
}

interface RowProps {
  /** The board that starts the row. */
  picture?: ComponentChildren;
  /** What to show in a disc, on the board's corner if there is one, and a class for it. */
  badge?: { content: ComponentChildren; kind?: string } | undefined;
  title: string;
  /** A line breaks between these before it breaks inside one. */
  details?: string[];
  onClick: () => void;
  /** What ends the row. */
  children?: ComponentChildren;
}

/** A line of a `.rows` list, which is one button. */
export function Row({ picture, badge, title, details = [], onClick, children }: RowProps) {
  return (
    <button type="button" class="row" onClick={onClick}>
      {(picture || badge) && (
        <span class={picture ? "pictured" : ""} aria-hidden="true">
          {picture}
          {badge && <span class={`badge ${badge.kind ?? ""}`}>{badge.content}</span>}
        </span>
      )}
      <span class="row-text">
        <b>{title}</b>{" "}
        {details.length > 0 && (
          <small>
            {details.map((part, i) => (
              <Fragment key={part}>
                <span>{i + 1 < details.length ? `${part} ·` : part}</span>{" "}
              </Fragment>
            ))}
          </small>
        )}
      </span>
      {children}
    </button>
  );
}
