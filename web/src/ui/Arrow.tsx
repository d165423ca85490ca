import { t } from "../messages";
import { useRouter } from "../route/hooks";
import { isEmbedded } from "../route/route";
import { tabShownBy } from "../route/tabs";
import { Icon } from "./Icon";

interface Props {
  name: string;
  icon: "left" | "right";
  disabled?: boolean;
  onClick: () => void;
}

function Arrow({ name, icon, disabled = false, onClick }: Props) {
  return (
    <button
      type="button"
      class="button step"
      // The guard against double taps then lets Back be pressed twice, though the screen changes.
      data-face={name}
      aria-label={name}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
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
        icon="left"
        disabled={atStart}
        onClick={() => onStep(-1)}
      />
      <Arrow name={t("review.next")} icon="right" disabled={atEnd} onClick={() => onStep(1)} />
    </>
  );
}

/** The arrow in a screen's heading, which does what the browser's Back does. A tab or an embed has none. */
export function BackArrow() {
  const router = useRouter();
  const { route } = router.visit;
  if (isEmbedded(route) || tabShownBy(route)) return null;
  return <Arrow name={t("study.back")} icon="left" onClick={() => router.back()} />;
}
