import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { coach } from "../../go/coach";
import { go } from "../../go/core";
import type { Point } from "../../go/protocol";
import { t } from "../../messages";
import { useNoted } from "../../route/hooks";
import { source } from "../../session/reasons";
import { termsOf } from "../../storage/settings";
import { Steppers } from "../../ui/Arrow";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { SourceBadge, Study } from "../../ui/Study";
import { Switch } from "../../ui/Switch";
import { FromGo } from "../shared/FromGo";
import { formsOf, Share } from "../shared/Share";
import type { ScreenProps } from "../shared/screen";
import { useSteering } from "../shared/steering";
import { noteAt, Tints } from "../shared/Tints";
import { Notes } from "./Notes";
import { Options, useAnalysis } from "./Options";
import { Studying } from "./studying";

const tabs = ["moves", "study"] as const;

export function Analysis({ app, route }: ScreenProps<"analysis">) {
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
  const found = useAnalysis(view);
  const verdicts = found === "failed" ? null : found;
  const [selected, setSelected] = useState<Point | null>(null);
  const [tab, setTab] = useNoted<(typeof tabs)[number] | "share">(
    "tab",
    shown.annotated ? "study" : "moves",
  );
  useLayoutEffect(() => router.amend(route));
  useSteering((by) => study.step(by));

  const { tints } = settings.chosen;
  const tinted = { options: tints ? (verdicts?.options ?? []) : [], scene: view.scene, selected };
  const select = (from: Point | null) => {
    setSelected(from);
    session.refuse("");
  };
  const line = () => go("record.line", view.save);
  // Under the other rule it is another study, and Back leads to this one.
  const switchFlying = (flying: boolean) => {
    const game = shown.annotated ? line() : { link: shown.link, moves: shown.node };
    const { link, moves } = coach("analysis.flying", { game, flying });
    if (shown.annotated || study.saved) router.go({ screen: "analysis", link, move: moves });
    else study.edit("none", "", { link, node: moves });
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
        scene={view.scene}
        hint={selected || !tints ? null : (verdicts?.best?.move ?? null)}
        note={(point) => noteAt(tinted, point)}
        onSelect={select}
        onMove={(move) => study.play(move)}
      >
        <Tints {...tinted} />
      </Board>
      {tab === "share" ? (
        <Share
          forms={formsOf(coach("study.sheet", shown.link), line(), shown.link)}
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
              <Options app={app} study={study} found={found} />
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
            <Button onClick={() => router.go({ screen: "setup", link: line().link })}>
              {t("setup.title")}
            </Button>
            <Switch on={view.terms.flying} onChange={switchFlying}>
              {t("start.flying")}
            </Switch>
          </div>
        </>
      )}
    </Study>
  );
}
