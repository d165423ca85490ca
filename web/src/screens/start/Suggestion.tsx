import type { App } from "../../features/app";
import { useLadder } from "../../features/opponents/ladder";
import { type NextStep, nextStep } from "../../features/progress/next-step";
import { useProgressReport } from "../../features/progress/report";
import { t } from "../../messages";
import { streakOf } from "../../storage/training";
import { Icon } from "../../ui/Icon";
import { Shortcut } from "./Shortcut";

/** The one thing that Home suggests. */
export function Suggestion({ app }: { app: App }) {
  const newcomer = !app.game.exists && app.progress.data.lessons.length === 0;
  const { icon, name, about, take } = useCoachesStep(app) ?? standingOffer(app, newcomer);
  return (
    <Shortcut
      kind={newcomer ? "suggested" : ""}
      picture={<Icon name={icon} />}
      name={name}
      about={about}
      onClick={take}
    />
  );
}

/** The step that Progress gives, if it rests on a game and Play would not do the same. */
function useCoachesStep(app: App): NextStep | undefined {
  const [report, ladder] = [useProgressReport(app), useLadder(app.library)];
  if (!report || !ladder) return undefined;
  const fits = ladder.ratings.length === 0 || ladder.fitting === app.settings.chosen.opponent;
  return report.step === "play" && fits ? undefined : nextStep(app, report, ladder.fitting);
}

/** Today's puzzle, or the lessons for a newcomer and for whoever has solved it. */
function standingOffer({ router, training }: App, newcomer: boolean): NextStep {
  const { length, today } = streakOf(training.data);
  if (newcomer || today) {
    const about = t(newcomer ? "home.newcomer" : "step.path");
    return {
      icon: "lesson",
      name: t("lessons.title"),
      about,
      take: () => router.go({ screen: "lessons" }),
    };
  }
  const about = length > 0 ? t("home.streak", { count: length }) : t("home.puzzle");
  const take = () => router.go({ screen: "puzzle", id: "today" });
  return { icon: "puzzle", name: t("puzzles.daily"), about, take };
}
