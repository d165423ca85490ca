import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { go } from "../../go/core";
import type { Analysis as Found, Move, Point, View } from "../../go/protocol";
import type { Thinker } from "../../go/thinker";
import { isAbort } from "../../go/thread";
import { t } from "../../messages";
import type { Route } from "../../route/route";
import { explain, outlook, source } from "../../session/reasons";
import { limit, prompt, reason, result } from "../../session/sentences";
import { Session } from "../../session/session";
import { Arrow } from "../../ui/Arrow";
import { Button } from "../../ui/Button";
import { SourceBadge, Study } from "../../ui/Study";
import { Switch } from "../../ui/Switch";
import { FromGo } from "../shared/FromGo";
import { gameAt, type ScreenProps } from "../shared/screen";
import { PlayOn } from "./PlayOn";
import { Options, Verdicts, worthAt } from "./Verdicts";

/** In nodes: a first look that comes at once, and one that takes about a second. */
const efforts = [30_000, 400_000];

export function Analysis({ app, route }: ScreenProps<"analysis">) {
  return (
    <FromGo title={t("analysis.title")} read={() => sessionAt(route)}>
      {(session) => <Explorer app={app} route={route} session={session} />}
    </FromGo>
  );
}

function sessionAt(route: Route<"analysis">): Session {
  const session = new Session(go("session.explore", gameAt(route)));
  const step =
    route.step && go("move.read", { variant: session.view.scene.variant, text: route.step });
  if (step) session.play(step);
  return session;
}

/** Undoes sessionAt. The link has the moves that have been taken back too. */
function routeOf({ save, scene: { takeable, last }, canRedo }: View): Route<"analysis"> {
  const { link, moves } = go("record.line", save);
  const step = takeable.length > 0 ? [last.from, last.to].filter(Boolean).join("-") : undefined;
  return { screen: "analysis", link, move: canRedo ? moves : undefined, step };
}

function Explorer({ app, route, session }: ScreenProps<"analysis"> & { session: Session }) {
  const { view, refusal } = session;
  const { scene, end } = view;
  const found = useAnalysis(app.adviser, view);
  const [selected, setSelected] = useState<Point | null>(null);
  const verdicts = found === "failed" ? null : found;
  useLayoutEffect(() => app.router.amend(routeOf(view)), [app, view]);

  const play = (move: Move) => session.play(move);
  const select = (from: Point | null) => {
    setSelected(from);
    session.refuse("");
  };
  const switchFlying = (flying: boolean) => {
    const game = go("analysis.flying", { game: go("record.line", view.save), flying });
    session.show(go("session.explore", game));
  };
  const setUp = () => app.router.go({ screen: "setup", link: route.link, move: route.move });
  // A listed move is whole, though its step may have been made.
  const finish = (move: Move) =>
    play(scene.takeable.length > 0 ? { ...move, from: "", to: "" } : move);
  const note = (point: Point) => {
    const worth = verdicts && worthAt(verdicts, scene, selected, point);
    return worth ? t(`worth.${worth}`) : undefined;
  };

  return (
    <Study
      holds="verdicts"
      title={t("analysis.title")}
      badge={verdicts && <SourceBadge source={source(verdicts)} />}
    >
      <Board
        bare
        coordinates
        scene={scene}
        hint={selected ? null : (verdicts?.best?.move ?? null)}
        note={note}
        onSelect={select}
        onMove={play}
      >
        {verdicts && <Verdicts found={verdicts} scene={scene} selected={selected} />}
      </Board>
      <div class="study-panel analysis">
        <div class="comment" role="status">
          <p>
            <strong class={refusal && "refusal"}>
              {refusal ? t(`refusal.${refusal}`) : end ? result(view, end) : prompt(view)}
            </strong>{" "}
            {end
              ? reason(view, end)
              : scene[scene.turn].hand > 0 &&
                t("analysis.hands", { white: scene.white.hand, black: scene.black.hand })}
          </p>
          {!end && limit(view) && <p>{limit(view)}</p>}
          {!end && <Summary view={view} found={found} />}
        </div>
        <Options found={verdicts} onPlay={finish} />
        <PlayOn app={app} view={view} />
      </div>
      <div class="study-controls crowded">
        <Arrow
          name={t("review.previous")}
          points="left"
          disabled={!view.canUndo}
          onClick={() => session.act("undo")}
        />
        <Arrow
          name={t("review.next")}
          points="right"
          disabled={!view.canRedo}
          onClick={() => session.act("redo")}
        />
        <Button onClick={setUp}>{t("setup.title")}</Button>
        <Switch on={view.flying} onChange={switchFlying}>
          {t("start.flying")}
        </Switch>
      </div>
    </Study>
  );
}

function Summary({ view, found }: { view: View; found: Found | "failed" | null }) {
  if (found === "failed") return <p>{t("review.failed")}</p>;
  const worth = found?.options[0]?.worth;
  if (!found?.best || !worth) return <p>{t("hint.thinking")}</p>;
  return (
    <>
      <p>
        {outlook(view.scene.turn, worth, source(found))}{" "}
        {found.plies > 1 && t("analysis.distance", { count: found.plies })}
      </p>
      <p>
        <b>{t(`analysis.${source(found)}.best`)}</b> {explain(found.best)}
      </p>
    </>
  );
}

/** The verdicts on a view's moves, which are null until the first arrive. */
function useAnalysis(adviser: Thinker, { save, end }: View): Found | "failed" | null {
  const [latest, setLatest] = useState<{ save: string; found: Found | "failed" }>();
  useEffect(() => {
    const left = new AbortController();
    const deepen = async () => {
      for (const nodes of efforts) {
        const found = await adviser.ask("analysis.moves", { save, nodes }, left.signal);
        setLatest({ save, found });
        if (found.exact) return;
      }
    };
    if (!end) deepen().catch((error) => isAbort(error) || setLatest({ save, found: "failed" }));
    return () => left.abort();
  }, [adviser, save, end]);
  return latest?.save === save ? latest.found : null;
}
