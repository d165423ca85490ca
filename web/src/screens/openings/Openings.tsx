import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { other, restOf } from "../../board/scene";
import { OptionRow } from "../../features/verdicts/OptionRow";
import { useSessionVerdicts } from "../../features/verdicts/permission";
import { noteAt, Tints } from "../../features/verdicts/Tints";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { ExploredOpening, Shape, View } from "../../go/protocol";
import { t } from "../../messages";
import { analysisAt, gameAt } from "../../route/game-at";
import { outlook } from "../../session/reasons";
import { prompt } from "../../session/sentences";
import { Session } from "../../session/session";
import { Steppers } from "../../ui/Arrow";
import { useAnswer } from "../../ui/answer";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { SourceBadge, Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";

/** The first moves of the usual game, with exact values and traps. */
export function Openings({ app, route }: ScreenProps<"openings">) {
  const read = () => {
    const { link, needs } = coach("opening.start", {});
    return {
      needs,
      session: new Session(go("session.explore", gameAt({ ...route, link: route.link ?? link }))),
    };
  };
  return (
    <FromGo coached title={t("openings.title")} read={read}>
      {(opened) => <Explorer app={app} {...opened} />}
    </FromGo>
  );
}

interface Props extends Pick<ScreenProps<"openings">, "app"> {
  session: Session;
  needs: string[];
}

function Explorer({ app, session, needs }: Props) {
  const { router, settings } = app;
  const { view, refusal } = session;
  const { scene, save } = view;
  const [tries, setTries] = useState(0);
  const verdicts = useSessionVerdicts(app, save);
  const asked = `${tries} ${verdicts.allowed} ${save}`;
  const found = useAnswer<ExploredOpening>(asked, async (give, signal) => {
    if (!verdicts.allowed) return;
    await app.extracts.fetchAll(needs);
    give(await app.coachWorker.ask("opening.choices", save, signal));
  });
  useLayoutEffect(() => {
    const { link, moves } = go("record.line", save);
    router.amend({ screen: "openings", link, move: view.canRedo ? moves : undefined });
  }, [router, view, save]);
  const step = (by: number) =>
    by < 0 ? view.canUndo && session.act("undo") : view.canRedo && session.act("redo");
  useArrowKeys(step);

  const choices = found === "failed" ? [] : (found?.choices ?? []);
  const options = choices.flatMap((choice) => [
    choice,
    ...choice.twins.map((move) => ({ ...choice, move })),
  ]);
  const tinted = { options: settings.chosen.tints ? options : [], scene, selected: null };
  return (
    <Study
      holds="verdicts"
      title={t("openings.title")}
      badge={choices.length > 0 && <SourceBadge source="exact" />}
    >
      <Board
        bare
        coordinates
        scene={scene}
        note={(point) => noteAt(tinted, point)}
        onSelect={() => session.refuse("")}
        onMove={(move) => session.play(move)}
      >
        <Tints {...tinted} />
      </Board>
      <div class="study-panel analysis">
        <div class="comment" role="status">
          <p>
            <strong class={refusal && "refusal"}>
              {refusal ? t(`refusal.${refusal}`) : prompt(view)}
            </strong>{" "}
            {verdicts.refusal || standing(view, found)}
          </p>
        </div>
        {found === "failed" && (
          <Button onClick={() => setTries(tries + 1)}>{t("control.retry")}</Button>
        )}
        <nav class="options-list" aria-label={t("analysis.options")}>
          {choices.map((choice) => {
            const twins =
              choice.twins.length > 0
                ? ` ${t("openings.twins", { count: choice.twins.length })}`
                : "";
            return (
              <OptionRow
                key={choice.name}
                option={choice}
                about={describe(choice.shape) + twins}
                onClick={() => session.play(restOf(choice.move, scene))}
              />
            );
          })}
        </nav>
      </div>
      <div class="study-controls">
        <Steppers atStart={!view.canUndo} atEnd={!view.canRedo} onStep={step} />
        <Button onClick={() => router.go(analysisAt(go("record.line", save)))}>
          {t("review.analyse")}
        </Button>
        <Button primary onClick={() => router.go({ screen: "drill", id: "avoid" })}>
          {t("drill.practise")}
        </Button>
      </div>
    </Study>
  );
}

function standing({ scene }: View, found: ExploredOpening | "failed" | null): string {
  if (found === "failed") return t("extracts.failed");
  if (!found) return t("extracts.fetching");
  const [best] = found.choices;
  if (!best) return t("openings.end");
  const last =
    found.last &&
    t("openings.last", { side: t(`color.${other(scene.turn)}`), shape: describe(found.last) });
  return `${outlook(scene.turn, best.verdict)} ${last ?? ""}`;
}

function describe({ spot, aim }: Shape): string {
  return t(`aim.${aim}`, { spot: t(`spot.${spot}`) });
}
