import { type ComponentChildren, Fragment } from "preact";
import { gameProgram } from "../go/game";
import type { Program } from "../go/program";
import { t } from "../messages";
import { useScrollRestoration } from "../route/hooks";
import { BackArrow } from "./Arrow";
import { Button } from "./Button";

interface Props {
  title: string;
  /** Most screens need none. A form is narrow, and a gallery of boards takes the full width. */
  layout?: "narrow" | "gallery" | "ladder" | "people" | "printing" | "room" | "tournament";
  children: ComponentChildren;
}

/** A screen that scrolls: a heading, with a way back unless it is a tab, and lists under it. */
export function Page({ title, layout, children }: Props) {
  useScrollRestoration();
  return (
    <main class={layout ? `page ${layout}` : "page"}>
      <header>
        <BackArrow />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}

interface PendingProps {
  title: string;
  text: string;
  /** Given once the wait has failed. */
  retry?: (() => void) | false;
}

/** Stands in for a screen that cannot be shown yet. */
export function Pending({ title, text, retry }: PendingProps) {
  return (
    <Page title={title}>
      <p role="status">{text}</p>
      {retry && <Button onClick={retry}>{t("control.retry")}</Button>}
    </Page>
  );
}

interface WaitingProps {
  title: string;
  program?: Pick<Program<never>, "loading" | "load"> | undefined;
}

/** Stands in for a screen that cannot be shown until one of Go's programs has arrived. */
export function Waiting({ title, program = gameProgram }: WaitingProps) {
  const percent = program.loading.value;
  if (percent !== "failed")
    return <Pending title={title} text={t("loading.progress", { percent })} />;
  return <Pending title={title} text={t("loading.failed")} retry={program.load} />;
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
  /** A small disc, on the picture's corner if there is one. `kind` is its CSS class. */
  badge?: { content: ComponentChildren; kind?: string } | undefined;
  title: string;
  /** Facts under the title. A line wraps between them rather than inside one. */
  details?: string[];
  onClick: () => void;
  /** Shown at the end of the row. */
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
