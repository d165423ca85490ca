import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { coach } from "../../go/coach";
import { t } from "../../messages";
import { result } from "../../session/sentences";
import { gameName, houseRules } from "../../session/terms";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { FromGo } from "../../ui/FromGo";
import { Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";
import { Tree } from "./MoveTree";

interface Props extends ScreenProps<"analysis"> {
  link: string;
}

const studyAt = (link: string, node: number) =>
  coach("study.edit", { link, node, edit: "none", text: "" });

/** A study to read, alone in another site's page. It keeps nothing. */
export function EmbeddedStudy(props: Props) {
  return (
    <FromGo coached title={t("title")} read={() => studyAt(props.link, 0)} of={props.link}>
      {() => <Shown {...props} />}
    </FromGo>
  );
}

function Shown({ app, route, link }: Props) {
  const shown = useMemo(() => studyAt(link, route.move ?? 1e9), [link, route.move]);
  const { view, title, previous, next } = shown;
  const goTo = (move: number | null) => move === null || app.router.amend({ ...route, move });
  const step = (by: number) => goTo(by > 0 ? next : previous);
  useArrowKeys(step);
  return (
    <Study holds="tree" title={gameName(view.terms.variant)}>
      <Board bare coordinates scene={view.scene} />
      <div class="study-panel record">
        <p role="status">
          <strong>
            {view.end ? result(view, view.end) : `${t(`setup.turn.${view.scene.turn}`)}.`}
          </strong>{" "}
          {houseRules(view.terms)}
        </p>
        <Tree
          shown={shown}
          goTo={goTo}
          heading={title && <h2 class="title">{title}</h2>}
          empty={t("record.noMoves")}
        />
      </div>
      <div class="study-controls even">
        <Steppers atStart={previous === null} atEnd={next === null} onStep={step} />
      </div>
    </Study>
  );
}
