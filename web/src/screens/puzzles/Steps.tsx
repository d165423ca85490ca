import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { other } from "../../board/scene";
import { adviser } from "../../go/coach";
import { go } from "../../go/core";
import type { Goal, Refutation, Task } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { Exercise, type Work } from "../../session/exercise";
import { because } from "../../session/reasons";
import { Button } from "../../ui/Button";
import { useAnswer } from "../shared/answer";
import type { App } from "../shared/screen";
import { boardOf, FilmControls, useFilm, Why } from "../shared/Why";
import { HintButton, Workbench } from "../shared/Workbench";
import { goalOf } from "./collection";

/** How long a right move is shown before the opponent's reply, in milliseconds. */
const replyMillis = 1100;

interface Props {
  app: App;
  tasks: Task[];
  goal: Goal;
  /** What it says under the goal, and beside the dots. */
  about: string;
  caption: (solved: boolean) => string;
  /** It is called once for a visit: at the first wrong move or hint, or else when all is solved. */
  onVerdict?: (clean: boolean) => void;
  onSolved?: (clean: boolean) => void;
  /** Without it the puzzle stands alone, and leads nowhere. */
  onNext?: () => void;
}

/** A puzzle's board, panel and controls. A wrong move stays, and its refutation is played. */
export function Steps({ app, tasks, goal, about, caption, onVerdict, onSolved, onNext }: Props) {
  const exercises = useExercises(tasks);
  // How many right moves the opponent has replied to.
  const [replied, setReplied] = useState(exercises.filter(({ found }) => found).length);
  const solved = exercises.every(({ found }) => found);
  const at = solved ? exercises.length - 1 : replied;
  const exercise = exercises[at];
  const [found, wrong] = [exercise?.found, exercise?.wrong ?? null];
  const helped = exercises.some((it) => it.helped);

  const [judged, setJudged] = useNoted("judged", false);
  useLayoutEffect(() => {
    if (judged || !(solved || helped)) return;
    setJudged(true);
    onVerdict?.(!helped);
  }, [judged, solved, helped]);
  useEffect(() => {
    if (solved) onSolved?.(!helped);
    if (solved || !found) return undefined;
    const timer = setTimeout(() => setReplied(at + 1), replyMillis);
    return () => clearTimeout(timer);
  }, [solved, found, at]);

  const film = useFilm();
  const answer = useAnswer<Refutation>(wrong, async (give, signal) => {
    if (!wrong) return;
    const knowing = wrong.scene.variant;
    give(await adviser.ask("puzzle.refute", { save: wrong.save, goal }, signal, { knowing }));
  });
  const why = answer === "failed" ? null : answer;
  useLayoutEffect(() => (why?.reply ? film.play(why.reply) : film.stop()), [film, why]);
  if (!exercise) return null;

  const you = exercise.task.view.scene.turn;
  const words = (): ComponentChildren => {
    if (wrong) {
      const verdict = why ? t(why.loses ? "drill.lost" : "drill.slipped") : "";
      return (
        <>
          <p class="headline wrong">{verdict || t("puzzle.wrong")}</p>
          {why && <Why why={why} loses={why.loses} you={you} film={film} />}
          {why?.reply && !why.loses && (
            <p>{t("puzzle.defence", { other: t(`color.${other(you)}`) })}</p>
          )}
        </>
      );
    }
    if (found) {
      return (
        <>
          <p class="headline right">
            {t(solved ? (helped ? "puzzle.helped" : "puzzle.solved") : "exercise.right")}
          </p>
          <p>
            {because(found, you)} {solved && t(`puzzle.done.${goal}`)}
          </p>
        </>
      );
    }
    return (
      <>
        <p class="headline">{goalOf(goal, you)}</p>
        <p>{at > 0 ? t("puzzle.reply", { other: t(`color.${other(you)}`) }) : about}</p>
      </>
    );
  };
  const analyse = () =>
    app.router.go({ screen: "analysis", link: go("record.line", exercise.view.save).link });
  const again = (
    <Button primary onClick={() => exercise.retry()}>
      {t("control.retry")}
    </Button>
  );
  return (
    <>
      <Workbench
        exercise={exercise}
        at={at}
        of={exercises.length}
        caption={caption(solved)}
        board={
          wrong
            ? boardOf(wrong.scene, why, why?.loses ?? true, film)
            : { marked: found?.points ?? [] }
        }
      >
        {words()}
      </Workbench>
      {film.line ? (
        <FilmControls film={film}>{again}</FilmControls>
      ) : (
        <div class="study-controls even">
          {solved ? (
            onNext && <Button onClick={analyse}>{t("review.analyse")}</Button>
          ) : (
            <HintButton exercise={exercise} />
          )}
          {wrong
            ? again
            : onNext && (
                <Button primary={solved} onClick={onNext}>
                  {t(solved ? "puzzle.next" : "puzzle.skip")}
                </Button>
              )}
        </div>
      )}
    </>
  );
}

/** An exercise for each task, as far as the player has come with it during this visit. */
function useExercises(tasks: Task[]): Exercise[] {
  const [works] = useNoted<Work[]>("works", []);
  return useMemo(
    () =>
      tasks.map((task, i) => {
        works[i] ??= {};
        return new Exercise(task, works[i], "keep");
      }),
    [tasks, works],
  );
}
