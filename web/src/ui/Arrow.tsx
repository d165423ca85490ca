import { t } from "../messages";
import { useRouter } from "../route/hooks";

interface Props {
  name: string;
  points: "left" | "right";
  disabled?: boolean;
  onClick: () => void;
}

export function Arrow({ name, points, disabled = false, onClick }: Props) {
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

/** The arrow in a screen's heading. It is the browser's Back. */
export function BackArrow() {
  const router = useRouter();
  return <Arrow name={t("study.back")} points="left" onClick={() => router.back()} />;
}
