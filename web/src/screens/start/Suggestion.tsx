import type { App } from "../../features/app";
import { useLadder } from "../../features/opponents/ladder";
import { type NextStep, nextStep } from "../../features/progress/next-step";
import { useProgressReport } from "../../features/progress/report";
import { t } from "../../messages";
import type { Route } from "../../route/route";
import { streakOf } from "../../storage/training";
import { Icon, type IconName } from "../../ui/Icon";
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

/** The first lesson for a newcomer, and otherwise today's puzzle until it is solved. */
function standingOffer({ router, training }: App, newcomer: boolean): NextStep {
  const { length, today } = streakOf(training.data);
  const offer = (icon: IconName, name: string, about: string, route: Route) => ({
    ...{ icon, name, about },
    take: () => router.go(route),
  });
  // A lesson needs only the program that plays, which on a first visit arrives well before the coach.
  if (newcomer)
    return offer("lesson", t("home.newcomer"), t("step.first"), {
      screen: "lesson",
      id: "placing",
    });
  if (today) return offer("lesson", t("lessons.next"), t("step.path"), { screen: "lessons" });
  const about = length > 0 ? t("home.streak", { count: length }) : t("home.puzzle");
  return offer("puzzle", t("puzzles.daily"), about, { screen: "puzzle", id: "today" });
}
