import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { other, restOf } from "../../board/scene";
import type { App } from "../../features/app";
import { OptionList } from "../../features/verdicts/OptionList";
import { useSessionPermission } from "../../features/verdicts/permission";
import { tintedBoard } from "../../features/verdicts/tints";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { ExploredOpening, OpeningChoice, Shape, View } from "../../go/protocol";
import { t } from "../../messages";
import { analysisAt, gameAt } from "../../route/game-at";
import { outlook } from "../../session/reasons";
import { prompt } from "../../session/sentences";
import { Session } from "../../session/session";
import { Steppers } from "../../ui/Arrow";
import { useAnswer } from "../../ui/answer";
import { useArrowKeys } from "../../ui/arrow-keys";
import { BoardPage, SourceBadge } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";

/** The first nine moves of nine men's, with exact values and traps. Symmetric moves share a row. */
export function Openings({ app, route }: ScreenProps<"openings">) {
  const read = () => {
    const { link, needs } = coach("opening.start", {});
    const view = go("session.explore", gameAt({ link: route.link ?? link, move: route.move }));
    return { needs, session: new Session(view) };
  };
  return (
    <FromGo coached title={t("openings.title")} read={read}>
      {(opened) => <Explorer app={app} {...opened} />}
    </FromGo>
  );
}

function Explorer({ app, session, needs }: { app: App; session: Session; needs: string[] }) {
  const { router, settings } = app;
  const { view, refusal } = session;
  const { scene, save } = view;
  const [tries, setTries] = useState(0);
  const permission = useSessionPermission(app, save);
  const request = `${tries} ${permission.allowed} ${save}`;
  const opening = useAnswer<ExploredOpening>(request, async (give, signal) => {
    if (!permission.allowed) return;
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

  const choices = opening === "failed" ? [] : (opening?.choices ?? []);
  const options = choices.flatMap((choice) => [
    choice,
    ...choice.equivalent.map((move) => ({ ...choice, move })),
  ]);
  return (
    <BoardPage
      holds="verdicts"
      title={t("openings.title")}
      badge={choices.length > 0 && <SourceBadge source="exact" />}
    >
      <Board
        bare
        coordinates
        {...tintedBoard(settings.chosen.tints ? options : [], scene, null)}
        onSelect={() => session.refuse("")}
        onMove={(move) => session.play(move)}
      />
      <div class="board-panel analysis">
        <div class="comment" role="status">
          <p>
            <strong class={refusal && "refusal"}>
              {refusal ? t(`refusal.${refusal}`) : prompt(view)}
            </strong>{" "}
            {permission.refusal || summaryOf(view, opening)}
          </p>
        </div>
        {opening === "failed" && (
          <Button onClick={() => setTries(tries + 1)}>{t("control.retry")}</Button>
        )}
        <OptionList
          options={choices}
          about={describeChoice}
          onChoose={(move) => session.play(restOf(move, scene))}
        />
      </div>
      <div class="board-controls">
        <Steppers atStart={!view.canUndo} atEnd={!view.canRedo} onStep={step} />
        <Button onClick={() => router.go(analysisAt(go("record.line", save)))}>
          {t("review.analyse")}
        </Button>
        <Button primary onClick={() => router.go({ screen: "drill", id: "avoid" })}>
          {t("drill.practise")}
        </Button>
      </div>
    </BoardPage>
  );
}

function summaryOf({ scene }: View, opening: ExploredOpening | "failed" | null): string {
  if (opening === "failed") return t("extracts.failed");
  if (!opening) return t("extracts.fetching");
  const [best] = opening.choices;
  if (!best) return t("openings.end");
  const side = t(`color.${other(scene.turn)}`);
  const last = opening.last && t("openings.last", { side, shape: describeShape(opening.last) });
  return `${outlook(scene.turn, best.verdict)} ${last ?? ""}`;
}

function describeChoice({ shape, equivalent }: OpeningChoice): string {
  const same = equivalent.length > 0 ? ` ${t("openings.twins", { count: equivalent.length })}` : "";
  return describeShape(shape) + same;
}

function describeShape({ spot, aim }: Shape): string {
  return t(`aim.${aim}`, { spot: t(`spot.${spot}`) });
}
