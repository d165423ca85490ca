import { Emblem } from "../../features/opponents/Emblem";
import type { PathStage } from "../../go/protocol";
import { t } from "../../messages";

interface Props {
  stages: PathStage[];
  /** The stage that the player's place is in. At the end of the path there is none. */
  current: PathStage | undefined;
  /** The stage whose steps are listed. */
  shown: PathStage;
  onChoose: (name: string) => void;
}

/**
 * The stages as points on a line of the board. Each has the emblem of the opponent at its end, and
 * a white stone stands on the one that the player is in.
 */
export function StageTrack({ stages, current, shown, onChoose }: Props) {
  return (
    <div class="stage-track" role="radiogroup" aria-label={t("learn.stages")}>
      {stages.map((stage) => {
        const { name, steps } = stage;
        const [game, done] = [steps.at(-1), steps.filter((step) => step.done).length];
        return (
          <label key={name} class={stage === shown ? "stage shown" : "stage"}>
            <span class="stage-point" style={{ "--done": done / steps.length }} aria-hidden="true">
              {game?.opponent && <Emblem of={game.opponent} passed={game.done} />}
              {stage === current && <i class="stage-stone" />}
            </span>
            <b>{t(`learn.stage.${name}`)}</b>
            <small id={`stage-${name}`}>
              {t("puzzles.share", { done, of: steps.length })}
              {stage === current && <span class="unseen"> {t("learn.here")}</span>}
            </small>
            <input
              type="radio"
              class="covering"
              name="stage"
              aria-label={t(`learn.stage.${name}`)}
              aria-describedby={`stage-${name}`}
              checked={stage === shown}
              onChange={() => onChoose(name)}
            />
          </label>
        );
      })}
    </div>
  );
}
