import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { formsOfStudy, Share } from "../../features/records/Share";
import { noteAt, Tints } from "../../features/verdicts/Tints";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import type { Point } from "../../go/protocol";
import { t } from "../../messages";
import { gameAt } from "../../route/game-at";
import { useNoted } from "../../route/hooks";
import { certaintyOf } from "../../session/reasons";
import { termsOf } from "../../storage/settings";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Segments } from "../../ui/Segments";
import { SourceBadge, Study } from "../../ui/Study";
import { Switch } from "../../ui/Switch";
import type { ScreenProps } from "../screen";
import { EmbeddedStudy } from "./EmbeddedStudy";
import { Notes } from "./StudyTab";
import { explained, Options, useAnalysis } from "./MovesTab";
import { Studying } from "./study-editor";

const tabs = ["moves", "study"] as const;

export function Analysis(props: ScreenProps<"analysis">) {
  const { embed, link } = props.route;
  return embed && link ? <EmbeddedStudy {...props} link={link} /> : <Loaded {...props} />;
}

function Loaded({ app, route }: ScreenProps<"analysis">) {
  // A record's tags and comments come as text, since only the coach can make a link of them.
  const [text, setText] = useNoted("text", "");
  const read = () => {
    const link = text
      ? coach("study.link", text)
      : (route.link ?? coach("analysis.start", termsOf(app.settings.chosen)));
    const study = new Studying(app, link, route);
    setText("");
    return study;
  };
  return (
    <FromGo coached title={t("analysis.title")} read={read}>
      {(study) => <Explorer app={app} study={study} />}
    </FromGo>
  );
}

function Explorer({ app, study }: Pick<ScreenProps<"analysis">, "app"> & { study: Studying }) {
  const { router, settings } = app;
  const { session, shown, route } = study;
  const { view } = session;
  const { found, withheld } = useAnalysis(app, view);
  const verdicts = found === "failed" ? null : found;
  const [best] = verdicts?.options ?? [];
  const [selected, setSelected] = useState<Point | null>(null);
  const [tab, setTab] = useNoted<(typeof tabs)[number] | "share">(
    "tab",
    shown.annotated ? "study" : "moves",
  );
  // The moves that the board was opened with, if they are still to be had where they came from.
  const [borrowed] = useNoted("borrowed", shown.link);
  useLayoutEffect(() => router.amend(route));
  useArrowKeys((by) => study.step(by));

  const { tints } = settings.chosen;
  const tinted = { options: tints ? (verdicts?.options ?? []) : [], scene: view.scene, selected };
  const select = (from: Point | null) => {
    setSelected(from);
    session.refuse("");
  };
  const line = () => go("record.line", view.save);
  const setUp = () => {
    const spare = shown.link === borrowed && !shown.annotated && !study.saved;
    router.go({ screen: "setup", link: line().link }, { replaces: spare });
  };
  // Unless all of it holds under the other rule, that is another study, and Back leads to this one.
  const switchFlying = (flying: boolean) => {
    const game = shown.annotated ? line() : { link: shown.link, moves: shown.node };
    const { link, moves } = coach("analysis.flying", { game, flying });
    const whole = !shown.annotated && lengthOf(link) === lengthOf(shown.link);
    if (whole && !study.saved) study.edit("none", "", { link, node: moves });
    else router.go({ screen: "analysis", link, move: moves }, { borrowed: "" });
  };

  return (
    <Study
      holds="verdicts"
      title={t("analysis.title")}
      badge={best && <SourceBadge source={certaintyOf(best.verdict)} />}
    >
      <Board
        bare
        coordinates
        scene={view.scene}
        hint={selected || !tints ? null : (verdicts?.best?.move ?? null)}
        markedMill={(tab === "moves" && verdicts && explained(verdicts)?.cause?.mill) || []}
        note={(point) => noteAt(tinted, point)}
        onSelect={select}
        onMove={(move) => study.play(move)}
      >
        <Tints {...tinted} />
      </Board>
      {tab === "share" ? (
        <Share
          forms={formsOfStudy(shown.link, line(), coach("study.record", shown.link))}
          scene={view.scene}
          back={t("analysis.tab.study")}
          onDone={() => setTab("study")}
        />
      ) : (
        <>
          <div class="study-panel analysis">
            <div class="tabs">
              <Segments
                name={t("analysis.tab")}
                values={tabs}
                chosen={tab}
                label={(name) => t(`analysis.tab.${name}`)}
                onChoose={setTab}
              />
              <Switch on={tints} onChange={(tints) => settings.choose({ tints })}>
                {t("analysis.tints")}
              </Switch>
            </div>
            {tab === "moves" ? (
              <Options app={app} study={study} found={found} withheld={withheld} />
            ) : (
              <Notes study={study} onShare={() => setTab("share")} />
            )}
          </div>
          <div class="study-controls crowded">
            <Steppers
              atStart={!view.canUndo}
              atEnd={shown.next === null}
              onStep={(by) => study.step(by)}
            />
            <Button onClick={setUp}>{t("setup.title")}</Button>
            <Switch on={view.terms.flying} onChange={switchFlying}>
              {t("start.flying")}
            </Switch>
          </div>
        </>
      )}
    </Study>
  );
}

function lengthOf(link: string): number {
  return go("record.until", gameAt({ link })).moves;
}
