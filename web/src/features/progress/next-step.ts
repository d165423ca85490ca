/** The step that Go has chosen for the player, as words and an action. Home and Progress both offer it. */
import type { Opponent, Practice, ProgressReport, Weakness } from "../../go/protocol";
import { t } from "../../messages";
import { opponentName } from "../../messages/opponents";
import type { Route } from "../../route/route";
import { dueNow } from "../../storage/training";
import type { IconName } from "../../ui/Icon";
import type { App } from "../app";
import { startGame } from "../opponents/start-game";

export interface NextStep {
  icon: IconName;
  name: string;
  about: string;
  take: () => void;
}

export function nextStep(
  app: App,
  { step, weaknesses }: ProgressReport,
  fitting: Opponent,
): NextStep {
  const { router, training } = app;
  const [worst] = weaknesses;
  const mistake = dueNow(training.data).at(-1);
  const to = (icon: IconName, about: string, route: Route) => ({
    ...{ icon, about, name: t(`step.${step}`) },
    take: () => router.go(route),
  });
  if (worst && step === "lesson") return to("lesson", topicName(worst), lessonOf(worst.practice));
  if (worst && step === "practise")
    return to("puzzle", topicName(worst), positionsOf(worst.practice));
  if (mistake && step === "mistakes")
    return to("undo", t("step.mistakes.about"), { screen: "mistake", link: mistake.link });
  const take = () => router.go(startGame(app, { opponent: fitting }));
  const name = t("step.play", { opponent: opponentName(fitting) });
  return { icon: "play", name, about: t("step.play.about"), take };
}

export function topicName({ topic }: Pick<Weakness, "topic">): string {
  return topic && t(`topic.${topic}`);
}

export function lessonOf({ kind, lesson }: Practice): Route {
  return { screen: kind === "middlegame" || kind === "endgame" ? kind : "lesson", id: lesson };
}

function positionsOf({ lesson, theme }: Practice): Route {
  return theme ? { screen: "puzzle", id: "next", set: theme } : { screen: "drill", id: lesson };
}
