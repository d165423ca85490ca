import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepFitted } from "../../browser/fitting";
import type { Color, View } from "../../go/protocol";
import { t } from "../../messages";
import { gameName, houseRules, unusual } from "../../session/terms";

interface Props {
  view: View | null;
  class: string;
  /** The colour that this device plays in a live game. */
  you?: Color | undefined;
  children: ComponentChildren;
}

/** The screen of a game. Where the rules are not the usual ones, its heading says so on every device. */
export function GameFrame({ view, class: kinds, you, children }: Props) {
  const terms = view && unusual(view.terms) ? view.terms : null;
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const status = frame.current?.querySelector<HTMLElement>(".status");
    return status ? keepFitted(status) : undefined;
  }, []);
  return (
    <main ref={frame} class={`game ${kinds} ${terms ? "unusual" : ""}`} data-you={you}>
      <h1>
        {terms ? gameName(terms.variant) : t("title")}{" "}
        {terms && houseRules(terms) && <small>{t("terms.title")}</small>}
      </h1>
      {children}
    </main>
  );
}
