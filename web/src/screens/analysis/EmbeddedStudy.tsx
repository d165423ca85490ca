import { Board } from "../../board/Board";
import type { ShownStudy } from "../../go/protocol";
import { t } from "../../messages";
import { result } from "../../session/sentences";
import { gameName, houseRules } from "../../session/terms";
import { Steppers } from "../../ui/Arrow";
import { useArrowKeys } from "../../ui/arrow-keys";
import { BoardPage } from "../../ui/BoardPage";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";
import { MoveTree } from "./MoveTree";
import { studyAt } from "./study-editor";

/** A read-only study inside another site's page. It stores nothing. */
export function EmbeddedStudy({ app, route, link }: ScreenProps<"analysis"> & { link: string }) {
  const { move } = route;
  return (
    <FromGo coached title={t("title")} read={() => studyAt(link, move)} of={`${link} ${move}`}>
      {(shown) => <StudyReader app={app} route={route} shown={shown} />}
    </FromGo>
  );
}

function StudyReader({ app, route, shown }: ScreenProps<"analysis"> & { shown: ShownStudy }) {
  const { view, title, previous, next } = shown;
  const goTo = (move: number | null) => move === null || app.router.amend({ ...route, move });
  const step = (by: number) => goTo(by > 0 ? next : previous);
  useArrowKeys(step);
  return (
    <BoardPage holds="tree" title={gameName(view.terms.variant)}>
      <Board bare coordinates scene={view.scene} />
      <div class="board-panel record">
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
      <div class="board-controls even">
        <Steppers atStart={previous === null} atEnd={next === null} onStep={step} />
      </div>
    </BoardPage>
  );
}
