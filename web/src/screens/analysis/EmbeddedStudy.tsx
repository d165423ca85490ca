import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { t } from "../../messages";
import { result } from "../../session/sentences";
import { gameName, houseRules } from "../../session/terms";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { FromGo } from "../../ui/FromGo";
import { Study } from "../../ui/Study";
import type { ScreenProps } from "../screen";
import { MoveTree } from "./MoveTree";
import { studyAt } from "./study-editor";

interface Props extends ScreenProps<"analysis"> {
  link: string;
}

/** A read-only study inside another site's page. It stores nothing. */
export function EmbeddedStudy(props: Props) {
  return (
    <FromGo coached title={t("title")} read={() => studyAt(props.link, 0)} of={props.link}>
      {() => <StudyReader {...props} />}
    </FromGo>
  );
}

function StudyReader({ app, route, link }: Props) {
  const shown = useMemo(() => studyAt(link, route.move), [link, route.move]);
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
        <MoveTree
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
