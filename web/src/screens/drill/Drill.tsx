import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { other } from "../../board/scene";
import type { App } from "../../features/app";
import { achieve } from "../../features/exercises/progress";
import type { Playback } from "../../features/verdicts/playback";
import {
  boardOf,
  Lines,
  PlaybackControls,
  rebuke,
  usePlayback,
  Why,
} from "../../features/verdicts/Why";
import { coach } from "../../go/coach";
import type { ListedDrill } from "../../go/protocol";
import { t } from "../../messages";
import { words } from "../../messages/course";
import { useNoted } from "../../route/hooks";
import { marksOf } from "../../session/reasons";
import { advice } from "../../session/sentences";
import type { Session } from "../../session/session";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Notice, Page } from "../../ui/Page";
import { SourceBadge, Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";
import { Drilling, type Turn } from "./drill-state";

/** Fresh positions with a goal, against exact play: an endgame, or the traps of the opening. */
export function Drill({ app, route }: ScreenProps<"drill">) {
  const title = t("drill.practise");
  return (
    <FromGo
      coached
      title={title}
      read={() => coach("drill.all", {}).find(({ name }) => name === route.id)}
    >
      {(drill) =>
        drill ? (
          <Practice app={app} drill={drill} />
        ) : (
          <Notice title={title} text={t("address.unknown")} />
        )
      }
    </FromGo>
  );
}

function Practice({ app, drill }: { app: App; drill: ListedDrill }) {
  const [noted, note] = useNoted<Turn | null>("turn", null);
  const [drilling] = useState(() => new Drilling(app, drill, note));
  useEffect(() => {
    drilling.begin(noted);
    return () => drilling.stop();
  }, [drilling]);
  const [phase, session, turn] = [
    drilling.phase.value,
    drilling.session.value,
    drilling.turn.value,
  ];
  useEffect(() => {
    if (phase === "done") achieve(app, { lessons: [`drill.${drill.name}`] });
  }, [app, drill, phase]);

  const title = words("drill", drill.name);
  if (session && turn && phase !== "failed") {
    return (
      <Study holds="exercise" title={title} badge={<SourceBadge source="exact" />}>
        <Table app={app} drilling={drilling} session={session} turn={turn} />
      </Study>
    );
  }
  return (
    <Page title={title}>
      <p role="status">{t(phase === "failed" ? "extracts.failed" : "extracts.fetching")}</p>
      {phase === "failed" && (
        <Button onClick={() => drilling.begin(noted)}>{t("control.retry")}</Button>
      )}
    </Page>
  );
}

interface Props {
  drilling: Drilling;
  session: Session;
  turn: Turn;
}

function Table({ app, drilling, session, turn }: Props & { app: App }) {
  const [phase, slip, hint] = [drilling.phase.value, drilling.slip.value, drilling.hint.value];
  const playback = usePlayback(app.clock);
  useLayoutEffect(() => playback.stop(), [playback, slip]);
  const { view } = session;
  const asking = phase === "asking";
  const scene = useMemo(() => (asking ? view.scene : { ...view.scene, steps: [] }), [view, asking]);
  const shown = slip
    ? boardOf(scene, slip, playback)
    : { scene, hint: hint?.move ?? null, ...marksOf(hint) };
  const again = (
    <Button primary onClick={() => drilling.begin(turn)}>
      {t("control.retry")}
    </Button>
  );
  return (
    <>
      <Board
        bare
        coordinates
        {...shown}
        onSelect={() => session.refuse("")}
        onMove={(move) => drilling.play(move)}
      />
      <div class="study-panel exercise">
        <div class="caption">
          <span>{t("drill.you", { side: t(`color.${turn.you}`) })}</span>
          {turn.left > 0 && <span>{t("drill.left", { count: turn.left })}</span>}
        </div>
        <div class="comment" role="status">
          <Status drilling={drilling} session={session} turn={turn} playback={playback} />
        </div>
      </div>
      {playback.line ? (
        <PlaybackControls playback={playback}>{again}</PlaybackControls>
      ) : (
        <div class="study-controls even">
          {phase === "done" ? (
            <Button onClick={() => app.router.go({ screen: "analysis", link: turn.link })}>
              {t("review.analyse")}
            </Button>
          ) : slip ? (
            again
          ) : (
            <Button icon="hint" disabled={!asking} onClick={() => drilling.askForHint()}>
              {t("control.hint")}
            </Button>
          )}
          <Button primary={phase === "done"} onClick={() => drilling.begin()}>
            {t("drill.fresh")}
          </Button>
        </div>
      )}
    </>
  );
}

function Status({
  drilling,
  session: { view, refusal },
  turn: { you },
  playback,
}: Props & { playback: Playback }) {
  const [phase, slip, hint] = [drilling.phase.value, drilling.slip.value, drilling.hint.value];
  const { goal } = drilling.drill;
  if (slip) {
    const shown = { why: slip, playback };
    return (
      <>
        <p class="headline wrong">{rebuke(slip)}</p>
        <Why {...shown} you={you} />
        <Lines {...shown} />
      </>
    );
  }
  if (phase === "done") {
    return (
      <>
        <p class="headline right">{t(`drill.done.${goal}`)}</p>
        <p>{view.end?.winner ? t("end.you") : t(`puzzle.done.${goal}`)}</p>
      </>
    );
  }
  const { prompt } = view;
  const asked = phase === "asking" && prompt !== "wait" && prompt !== "over";
  return (
    <>
      <p class="headline">{t(`drill.goal.${goal}`)}</p>
      <p>
        {asked ? t(`you.${prompt}`, { other: t(`adjective.${other(you)}`) }) : t("computer.wait")}
      </p>
      {refusal ? (
        <p class="fault">{t(`refusal.${refusal}`)}</p>
      ) : (
        hint && <p class="tip">{advice(hint, you)}</p>
      )}
    </>
  );
}
