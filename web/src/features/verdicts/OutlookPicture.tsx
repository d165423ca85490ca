import { spotOf } from "../../board/geometry";
import { Thumbnail } from "../../board/Thumbnail";
import type { Outlook } from "../../go/protocol";
import { t } from "../../messages";
import { Arrow, Outlines, type Tone } from "./ContrastMarks";

/** A small picture of where a line leads, beside the words about it. */
export function OutlookPicture({ outlook, tone }: { outlook: Outlook; tone: Tone }) {
  const { scene, slides } = outlook;
  const { variant } = scene;
  return (
    <span class="outlook" aria-hidden="true">
      <Thumbnail scene={scene}>
        <Outlines variant={variant} tone={tone} marks={{ ...outlook, slides: [] }} />
        <g class={`contrast ${tone}`}>
          {slides.map(({ from, to }) => (
            <Arrow
              key={from + to}
              from={spotOf(variant, from)}
              to={spotOf(variant, to)}
              short={12}
              width={28}
            />
          ))}
        </g>
      </Thumbnail>
      <small data-text={t("explain.outlook")} />
    </span>
  );
}
