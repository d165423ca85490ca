import { useEffect } from "preact/hooks";
import { Board } from "../../board/Board";
import type { App } from "../../features/app";
import { retrain } from "../../features/exercises/progress";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { OwnQuestion, Scene } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { dueNow, isDue, type Mistake as Kept } from "../../storage/training";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Notice } from "../../ui/Page";
import { SourceBadge, Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";
import { Steps } from "./PuzzleBoard";

/** A position from one of the player's own games, in which they went wrong. */
export function Mistake({ app, route: { link } }: ScreenProps<"mistake">) {
  const title = t("mistakes.title");
  const read = () => {
    const kept = app.training.data.mistakes.find((mistake) => mistake.link === link);
    return kept && { kept, scene: go("session.explore", { link, moves: 0 }).scene };
  };
  return (
    <FromGo coached title={title} read={read}>
      {(found) =>
        found ? (
          <Asked app={app} {...found} />
        ) : (
          <Notice title={title} text={t("address.unknown")} />
        )
      }
    </FromGo>
  );
}

/** Go sets the question with what it knows now, which may be more than the review did. */
function useQuestion(app: App, { link, played }: Kept, { variant }: Scene) {
  const [noted, note] = useNoted<OwnQuestion | null>("question", null);
  const answer = useAnswer(link, async (_, signal) => {
    if (!noted)
      note(
        await app.coachWorker.ask("puzzle.own", { link, played }, signal, { masterData: variant }),
      );
  });
  return { question: noted, failed: answer === "failed" };
}

function Asked({ app, kept, scene }: { app: App; kept: Kept; scene: Scene }) {
  const [{ router, training }, { link }] = [app, kept];
  const { question, failed } = useQuestion(app, kept, scene);
  const cleared = question?.solutions.length === 0;
  useEffect(() => {
    if (cleared) change(app, link, (it) => ({ ...it, due: null }));
  }, [app, link, cleared]);
  const judge = (clean: boolean) =>
    change(app, link, (it) => (isDue(it) ? rescheduled(it, clean) : it));
  const next = () => {
    const due = dueNow(training.data);
    const after =
      due[due.findIndex((it) => it.link === link) + 1] ?? due.find((it) => it.link !== link);
    if (after) router.replace({ screen: "mistake", link: after.link });
    else router.back({ screen: "puzzles" });
  };

  const exact = cleared || question?.key.goal;
  const badge = question && <SourceBadge source={exact ? "exact" : "estimated"} />;
  const played = !exact && question?.played;
  const doubt = played ? t("mistakes.played", { move: kept.played }) : t("mistakes.doubted");
  const waiting = failed ? "review.failed" : "review.working";
  return (
    <Study holds="exercise" title={t("mistakes.title")} badge={badge}>
      {question && !cleared ? (
        <Steps
          app={app}
          questions={[question]}
          marked={played ? [played.from, played.to, played.take] : []}
          about={exact ? t("mistakes.about") : doubt}
          caption={() => t("mistakes.caption")}
          onVerdict={judge}
          onNext={next}
        />
      ) : (
        <>
          <Board bare coordinates scene={{ ...scene, steps: [] }} />
          <div class="study-panel exercise">
            <div class="caption">{t("mistakes.caption")}</div>
            <div class="comment" role="status">
              {cleared && <p class="headline right">{t("mistakes.cleared")}</p>}
              <p>{t(cleared ? "mistakes.cleared.about" : waiting)}</p>
            </div>
          </div>
          <div class="study-controls even">
            <Button primary={cleared} onClick={next}>
              {t(cleared ? "puzzle.next" : "puzzle.skip")}
            </Button>
          </div>
        </>
      )}
    </Study>
  );
}

function change(app: App, link: string, edit: (mistake: Kept) => Kept): void {
  retrain(app, (data) => ({
    ...data,
    mistakes: data.mistakes.map((it) => (it.link === link ? edit(it) : it)),
  }));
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
