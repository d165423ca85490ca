import { t } from "../messages";
import { useRouter } from "../route/hooks";
import { isEmbedded } from "../route/route";

interface Props {
  name: string;
  points: "left" | "right";
  disabled?: boolean;
  onClick: () => void;
}

function Arrow({ name, points, disabled = false, onClick }: Props) {
  return (
    <button
      type="button"
      class="button step"
      // It is the same arrow on every screen, so that Back can be pressed twice.
      data-face={name}
      aria-label={name}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={points === "left" ? "m15 5-7 7 7 7" : "m9 5 7 7-7 7"} />
      </svg>
    </button>
  );
}

interface SteppersProps {
  atStart: boolean;
  atEnd: boolean;
  onStep: (by: number) => void;
}

/** The two arrows that step through moves. */
export function Steppers({ atStart, atEnd, onStep }: SteppersProps) {
  return (
    <>
      <Arrow
        name={t("review.previous")}
        points="left"
        disabled={atStart}
        onClick={() => onStep(-1)}
      />
      <Arrow name={t("review.next")} points="right" disabled={atEnd} onClick={() => onStep(1)} />
    </>
  );
}

/** The arrow in a screen's heading. It is the browser's Back. An embedded screen has none. */
export function BackArrow() {
  const router = useRouter();
  if (isEmbedded(router.visit.route)) return null;
  return <Arrow name={t("study.back")} points="left" onClick={() => router.back()} />;
}
