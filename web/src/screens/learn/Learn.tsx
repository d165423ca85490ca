import { useEffect, useMemo, useRef } from "preact/hooks";
import type { App } from "../../features/app";
import { beginStep, stepTitle, useLearner } from "../../features/exercises/path";
import { Emblem } from "../../features/opponents/Emblem";
import { coach } from "../../go/coach";
import type { Learner, LearningPath, PathStep } from "../../go/protocol";
import { t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { streakOf } from "../../storage/training";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { StageTrack } from "./StageTrack";
import { aboutStep, type Courses, readCourses, StepPicture, StepRow } from "./steps";

type Props = ScreenProps<"lessons" | "endgames">;

/** All that there is to learn, as one path with the player's place on it. */
export function Learn(props: Props) {
  const learner = useLearner(props.app);
  return (
    <FromGo coached title={t("learn.title")} read={readCourses}>
      {(courses) => (
        <Page layout="gallery" title={t("learn.title")}>
          {learner && <Path {...props} learner={learner} courses={courses} />}
        </Page>
      )}
    </FromGo>
  );
}

function Path({ app, route, learner, courses }: Props & { learner: Learner; courses: Courses }) {
  const path = useMemo(() => coach("path.of", learner), [learner]);
  const { stages, place } = path;
  const toEndgames = route.screen === "endgames";
  const [chosen, choose] = useVisitState("stage", toEndgames ? "endgames" : "");
  const current = stages.find(({ steps }) => steps.some(({ name }) => name === place?.name));
  const shown = stages.find(({ name }) => name === chosen) ?? current ?? stages.at(-1);
  const track = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (toEndgames && !app.router.visit.state.scroll) track.current?.scrollIntoView();
  }, []);
  if (!shown) return null;

  const row = (step: PathStep) => (
    <StepRow
      key={step.name}
      app={app}
      step={step}
      courses={courses}
      isPlace={step.name === place?.name}
    />
  );
  const onPath = new Set(stages.flatMap(({ steps }) => steps.map(({ name }) => name)));
  const otherGames = courses.lessons
    .filter(({ name }) => !onPath.has(name))
    .map(({ name }) =>
      row({ kind: "lesson", name, opponent: null, done: learner.finished.includes(name) }),
    );
  return (
    <>
      <div class="learn-top">
        <Place app={app} path={path} courses={courses} />
        <Tools app={app} />
      </div>
      <div ref={track} class="stages">
        <StageTrack stages={stages} current={current} shown={shown} onChoose={choose} />
      </div>
      <ol class="rows path-steps" aria-label={t(`learn.stage.${shown.name}`)}>
        {shown.steps.map(row)}
      </ol>
      <h2>{t("learn.otherGames")}</h2>
      <ul class="rows">{otherGames}</ul>
    </>
  );
}

/** The step to take now, with the one button that takes it. */
function Place({ app, path, courses }: { app: App; path: LearningPath; courses: Courses }) {
  const { place } = path;
  const begun = path.stages.some(({ steps }) => steps.some(({ done }) => done));
  const label = place?.opponent ? t("start.play") : t(begun ? "learn.goOn" : "learn.start");
  return (
    <section class="card path-place">
      <div aria-hidden="true">
        {place ? <StepPicture step={place} courses={courses} /> : <Emblem of="master" passed />}
      </div>
      <div>
        {place && <small>{t(begun ? "learn.place" : "learn.first")}</small>}
        <h2>{place ? stepTitle(place) : t("learn.end")}</h2>
        <p class={place ? "place-about" : ""}>
          {place ? aboutStep(place, courses).join(" · ") : t("learn.end.about")}
        </p>
        {place && (
          <Button primary onClick={() => app.router.go(beginStep(app, place))}>
            {label}
          </Button>
        )}
      </div>
    </section>
  );
}

function Tools({ app: { router, training } }: { app: App }) {
  const streak = streakOf(training.data);
  return (
    <div class="tools">
      <Button icon="puzzle" onClick={() => router.go({ screen: "puzzles" })}>
        {t("puzzles.title")}
        {streak.length > 0 && (
          <span class="puzzle-streak" aria-hidden="true">
            <Icon name="flame" />
            {streak.length}
          </span>
        )}
      </Button>
      <Button icon="branch" onClick={() => router.go({ screen: "analysis" })}>
        {t("analysis.title")}
      </Button>
    </div>
  );
}
