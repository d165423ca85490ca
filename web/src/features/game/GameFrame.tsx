import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepFitted } from "../../browser/fitting";
import type { Color, View } from "../../go/protocol";
import { t } from "../../messages";
import { gameName, houseRules, unusualRules } from "../../session/terms";

interface Props {
  view: View | null;
  class: string;
  /** The colour that this device plays in a live game. */
  you?: Color | undefined;
  children: ComponentChildren;
}

/** The screen of a game. Unusual rules are named in its heading, however small the screen. */
export function GameFrame({ view, class: classes, you, children }: Props) {
  const terms = view && unusualRules(view.terms) ? view.terms : null;
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const status = frame.current?.querySelector<HTMLElement>(".status");
    return status ? keepFitted(status) : undefined;
  }, []);
  const timed = !!view?.clock && !view.end;
  useLayoutEffect(() => (timed ? stayAwake() : undefined), [timed]);
  return (
    <main ref={frame} class={`game ${classes} ${terms ? "unusual" : ""}`} data-you={you}>
      <h1>
        {terms ? gameName(terms.variant) : t("title")}{" "}
        {terms && houseRules(terms) && <small>{t("terms.title")}</small>}
      </h1>
      {children}
    </main>
  );
}

/** Keeps the screen on, until the result is called. Most games have no clock, and never fetch the code. */
function stayAwake(): () => void {
  const done = new AbortController();
  import("../../browser/wake-lock").then((it) => it.keepAwake(done.signal), console.warn);
  return () => done.abort();
}
