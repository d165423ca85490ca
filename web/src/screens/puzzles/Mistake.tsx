import { coach } from "../../go/coach";
import { t } from "../../messages";
import { dueNow, type Mistake as Kept } from "../../storage/training";
import { Notice } from "../../ui/Page";
import { Study } from "../../ui/Study";
import { FromGo } from "../shared/FromGo";
import { retrain } from "../shared/learning";
import type { ScreenProps } from "../shared/screen";
import { Steps } from "./Steps";

/** A position from one of the player's own games, in which they went wrong. */
export function Mistake({ app, route: { link } }: ScreenProps<"mistake">) {
  const { router, training } = app;
  const title = t("mistakes.title");
  const read = () => {
    const kept = training.data.mistakes.find((mistake) => mistake.link === link);
    return kept && { goal: kept.goal, tasks: [coach("puzzle.own", kept)] };
  };
  const judge = (clean: boolean) =>
    retrain(app, (data) => ({
      ...data,
      mistakes: data.mistakes.map((it) =>
        it.link === link && dueNow(data).includes(it) ? rescheduled(it, clean) : it,
      ),
    }));
  const next = () => {
    const due = dueNow(training.data);
    const after =
      due[due.findIndex((it) => it.link === link) + 1] ?? due.find((it) => it.link !== link);
    if (after) router.replace({ screen: "mistake", link: after.link });
    else router.back({ screen: "puzzles" });
  };
  return (
    <FromGo coached title={title} read={read}>
      {(puzzle) =>
        puzzle ? (
          <Study holds="workbench" title={title}>
            <Steps
              app={app}
              {...puzzle}
              about={t("mistakes.about")}
              caption={() => t("mistakes.caption")}
              onVerdict={judge}
              onNext={next}
            />
          </Study>
        ) : (
          <Notice title={title} text={t("address.unknown")} />
        )
      }
    </FromGo>
  );
}

/** It comes back on a morning, whatever the hour of this try. */
function rescheduled(mistake: Kept, clean: boolean): Kept {
  const streak = clean ? mistake.streak + 1 : 0;
  const days = coach("puzzle.pause", streak);
  return {
    ...mistake,
    streak,
    due: days === null ? null : new Date().setHours(24 * days, 0, 0, 0),
  };
}
