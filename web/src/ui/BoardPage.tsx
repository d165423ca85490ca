import type { ComponentChildren } from "preact";
import type { Certainty } from "../go/protocol";
import { t } from "../messages";
import { useRouter } from "../route/hooks";
import { linkTo } from "../route/links";
import { addressOf, isEmbedded } from "../route/route";
import { BackArrow } from "./Arrow";
import { toast } from "./Toast";

interface Props {
  title: string;
  /** Shown at the end of the heading. */
  badge?: ComponentChildren;
  /** What the panel holds, if that needs a layout of its own. */
  holds?: "graph" | "verdicts" | "exercise" | "tree";
  /** A board, a `.board-panel` and `.board-controls`. */
  children: ComponentChildren;
}

/** The frame of every screen that has a board beside a panel. */
export function BoardPage({ title, badge, holds, children }: Props) {
  const { route } = useRouter().visit;
  const embedded = isEmbedded(route);
  return (
    <main class={`board-page ${holds ? `with-${holds}` : ""} ${embedded ? "alone" : ""}`}>
      <header>
        <BackArrow />
        <h1>{title}</h1>
        {embedded ? (
          <a
            class="pill"
            href={linkTo(addressOf(route).replace("&embed", ""))}
            target="_blank"
            rel="noopener"
          >
            {t("embed.open")}
          </a>
        ) : (
          badge
        )}
      </header>
      {children}
    </main>
  );
}

/** Says where the verdicts come from. A tap explains it. */
export function SourceBadge({ source }: { source: Certainty }) {
  return (
    <button
      type="button"
      class={`pill source ${source}`}
      onClick={() => toast(t(`study.${source}.about`))}
    >
      {t(`study.${source}`)}
    </button>
  );
}
