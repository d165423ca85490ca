/** The learning path, as the screens along it need it. Go defines it, and finds the player's place. */
import { useMemo } from "preact/hooks";
import { coach, coachProgram } from "../../go/coach";
import type { Learner, PathStep } from "../../go/protocol";
import { t } from "../../messages";
import { courseText } from "../../messages/course";
import { opponentName } from "../../messages/opponents";
import type { Route } from "../../route/route";
import { Button } from "../../ui/Button";
import type { App } from "../app";
import { useLadder } from "../opponents/ladder";
import { startGame } from "../opponents/start-game";

/** What the player has finished, and whom they have beaten. It is undefined until their games are read. */
export function useLearner({ progress, library }: App): Learner | undefined {
  const [finished, ladder] = [progress.data.lessons, useLadder(library)];
  return useMemo(() => ladder && { finished, levels: ladder.levels }, [finished, ladder]);
}

export function stepTitle({ kind, name, opponent }: PathStep): string {
  if (kind === "beat" || kind === "hold")
    return t(`learn.${kind}`, { opponent: opponentName(opponent ?? "easy") });
  if (kind === "explorer") return t("learn.explorer");
  const subjects = { lesson: "lesson", drill: "drill", middlegame: "chapter", endgame: "drill" };
  return courseText(subjects[kind], name);
}

/** Returns the route of a step, having started its game if it is one. */
export function beginStep(app: App, { kind, name, opponent }: PathStep): Route {
  if (kind === "explorer") return { screen: "openings" };
  if (kind !== "beat" && kind !== "hold") return { screen: kind, id: name };
  return startGame(app, { variant: "nine", opponent: opponent ?? "easy" });
}

interface Props {
  app: App;
  /** The name of the step that has been finished. */
  after: string;
}

/** Leads on along the path. At its end, and until Go can say where it goes, it leads to Learn. */
export function NextStepButton({ app, after }: Props) {
  const [learner, arrived] = [useLearner(app), coachProgram.arrived.value];
  const step = useMemo(
    () => (learner && arrived ? coach("path.after", { ...learner, name: after }) : null),
    [learner, arrived, after],
  );
  // Going back first keeps a finished chapter's diagram out of the way of the Back button.
  const goOn = () => app.router.back(step ? beginStep(app, step) : { screen: "lessons" });
  const label = step?.kind === "lesson" ? t("lessons.next") : t("learn.next");
  return (
    <Button primary onClick={goOn}>
      {step?.opponent ? stepTitle(step) : label}
    </Button>
  );
}
