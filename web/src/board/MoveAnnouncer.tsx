import type { Scene } from "../go/protocol";
import { t } from "../messages";
import { stoneAt } from "./scene";

/** Has a screen reader say the last move. A capture that comes later is read out by itself. */
export function MoveAnnouncer({ scene }: { scene: Scene }) {
  const { from, to, take } = scene.last;
  const color = stoneAt(scene, to);
  const sentences = color && [
    t(from ? "said.moved" : "said.placed", { color: t(`color.${color}`), from, to }),
    ...(scene.mills.length > 0 ? [t("said.mill")] : []),
    ...(take ? [t("said.took", { take })] : []),
  ];
  return (
    <p class="unseen" aria-live="polite">
      {sentences?.map((sentence) => (
        <span key={from + to + sentence}>{sentence} </span>
      ))}
    </p>
  );
}
