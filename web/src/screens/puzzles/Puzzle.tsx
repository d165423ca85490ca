import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { achieve, retrain } from "../../features/exercises/progress";
import { Share } from "../../features/records/Share";
import { coach } from "../../go/coach";
import type { ListedPuzzle } from "../../go/protocol";
import { language, t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { linkTo } from "../../route/links";
import { addressOf } from "../../route/route";
import { usualGames } from "../../session/terms";
import { merged } from "../../storage/training";
import { Notice } from "../../ui/Page";
import { Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";
import {
  type Collection,
  finished,
  goalOf,
  gradeName,
  nextIn,
  questionsOf,
  setNamed,
} from "./collection";
import { Steps } from "./PuzzleBoard";
import { WithPuzzles } from "./WithPuzzles";

export function Puzzle(props: ScreenProps<"puzzle">) {
  return (
    <WithPuzzles app={props.app}>
      {(all) => {
        const { id } = props.route;
        const puzzle = id === "today" ? all.daily : all.puzzles.find(({ key }) => key === id);
        if (!puzzle) return <Notice title={t("puzzles.title")} text={t("address.unknown")} />;
        return <Listed {...props} all={all} puzzle={puzzle} />;
      }}
    </WithPuzzles>
  );
}

interface Props extends ScreenProps<"puzzle"> {
  all: Collection;
  puzzle: ListedPuzzle;
}

function Listed({ app, route, all, puzzle }: Props) {
  const { router, progress, training } = app;
  const { key, goal, rating, theme } = puzzle;
  const id = usualGames.includes(puzzle.variant) ? route.set : puzzle.variant;
  const set = useMemo(() => setNamed(all, id), [all, id, language()]);
  const questions = useMemo(() => questionsOf(all, puzzle), [all, puzzle]);
  const { skill } = training.data;
  const [sharing, setSharing] = useNoted("sharing", false);
  // The day whose puzzle this is stays the same, however long the solving takes.
  const [day] = useNoted("day", puzzle === all.daily ? all.day : "");
  // An embedded puzzle of the day stays that.
  useLayoutEffect(() => void (route.embed || router.amend({ ...route, id: key })), [key]);
  // Only the first try at a puzzle says anything of the player's skill.
  const rate = (solved: boolean) =>
    retrain(app, (data) => {
      if (finished(progress.data).has(key) || data.missed.includes(key)) return data;
      const skill = coach("puzzle.rate", { skill: data.skill, rating, solved });
      return { ...data, skill, missed: solved ? data.missed : [...data.missed, key] };
    });
  // The theme would give the answer away.
  const caption = (solved: boolean) =>
    [
      gradeName(puzzle),
      solved && t(`theme.${theme}`),
      !route.embed && t("puzzles.rating", { rating: coach("puzzle.rating", skill) }),
    ]
      .filter(Boolean)
      .join(" · ");
  const keep = {
    onVerdict: rate,
    onSolved: (clean: boolean) => {
      // Help on an earlier visit counts, until the puzzle has been finished once.
      const unaided = clean && !training.data.missed.includes(key);
      achieve(app, { [unaided ? "solved" : "helped"]: [key] });
      retrain(app, (data) => ({
        ...merged(data, { days: day ? [day] : [] }),
        missed: data.missed.filter((it) => it !== key),
      }));
    },
    onNext: () => router.replace({ screen: "puzzle", id: nextIn(set, app, key), set: set.id }),
  };
  const [scene, own] = [questions[0]?.view.scene, { screen: "puzzle", id: key } as const];
  const badge = !sharing && (
    <button type="button" class="pill" onClick={() => setSharing(true)}>
      {t("share.title")}
    </button>
  );
  const title = day ? t("puzzles.daily") : set.name;
  return (
    <Study holds={sharing ? undefined : "exercise"} title={title} badge={badge}>
      {sharing && scene ? (
        <>
          <Board bare coordinates scene={scene} />
          <Share
            forms={[
              {
                name: "puzzle",
                about: t("share.puzzle.about"),
                text: linkTo(addressOf(own)),
                embed: own,
              },
            ]}
            scene={scene}
            goal={goalOf(goal, scene.turn)}
            back={t("variants.done")}
            onDone={() => setSharing(false)}
          />
        </>
      ) : (
        <Steps
          app={app}
          questions={questions}
          about={t(`puzzle.${goal}.about`)}
          caption={caption}
          {...(!route.embed && keep)}
        />
      )}
    </Study>
  );
}
