import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { colors, noMove, other } from "../../board/scene";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import { GoError } from "../../go/instance";
import {
  boardPlans,
  type Color,
  type Point,
  type Scene,
  type SetUpPosition,
  type View,
  variantValues,
} from "../../go/protocol";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { gameAt } from "../../route/game-at";
import { useRouter, useVisitState } from "../../route/hooks";
import { BoardPage } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Segments } from "../../ui/Segments";
import type { ScreenProps } from "../screen";

const noStones = { white: [], black: [], hand: 0, otherHand: 0 };

/** Sets up a position by hand. Go judges it when the player is done. */
export function SetUp({ app, route }: ScreenProps<"setup">) {
  // The new board replaces the old one only if nothing was tried there. Otherwise Back leads to the old.
  const [replaces] = useVisitState("replaces", false);
  const analyse = (link: string) =>
    app.router[replaces ? "back" : "replace"](
      { screen: "analysis", link },
      { recoverableLink: "" },
    );
  return (
    <FromGo coached title={t("setup.title")} read={() => go("session.explore", gameAt(route))}>
      {(view) => <Editor view={view} onDone={analyse} />}
    </FromGo>
  );
}

function Editor({ view, onDone }: { view: View; onDone: (link: string) => void }) {
  const router = useRouter();
  const [position, setPosition] = useVisitState("position", positionOf(view));
  const [problem, setProblem] = useState("");
  const { anyHands, stones } = boardPlans[position.variant];

  const change = (changes: Partial<SetUpPosition>) => {
    setPosition({ ...position, ...changes });
    setProblem("");
  };
  /** Empty turns white, white black, and black empty. */
  const cycle = (point: Point) => {
    const white = position.white.filter((stone) => stone !== point);
    const black = position.black.filter((stone) => stone !== point);
    if (position.white.includes(point)) black.push(point);
    else if (!position.black.includes(point)) white.push(point);
    change({ white, black });
  };
  const done = () => {
    try {
      onDone(coach("analysis.compose", position).link);
    } catch (error) {
      if (!(error instanceof GoError)) throw error;
      setProblem(inWords(error.cause));
    }
  };

  const handChoice = (hand: "hand" | "otherHand", color: Color) => (
    <select
      class="button"
      aria-label={t(`setup.${hand}`)}
      value={position[hand]}
      onChange={({ currentTarget }) => change({ [hand]: Number(currentTarget.value) })}
    >
      {Array.from({ length: stones + 1 }, (_, count) => (
        <option key={count} value={count}>
          {anyHands ? `${t(`color.${color}`)}: ${count}` : t("setup.inHand", { count })}
        </option>
      ))}
    </select>
  );
  return (
    <BoardPage title={t("setup.title")}>
      <Board
        bare
        coordinates
        scene={sceneOf(position)}
        onMove={({ from, to }) => from || !to || cycle(to)}
      />
      <div class="board-panel set-up">
        <p role="status" class={problem && "refusal"}>
          {problem ? t("setup.refused", { cause: problem }) : t("setup.how")}
        </p>
        <Segments
          name={t("setup.turn")}
          values={colors}
          chosen={position.turn}
          label={(color) => t(`setup.turn.${color}`)}
          onChoose={(turn) => change({ turn })}
        />
        <div class={anyHands ? "pair both-hands" : "pair"}>
          <select
            class="button"
            aria-label={t("start.variant")}
            value={position.variant}
            onChange={({ currentTarget }) =>
              change({ ...noStones, variant: currentTarget.value as SetUpPosition["variant"] })
            }
          >
            {variantValues.map((variant) => (
              <option key={variant} value={variant}>
                {t(`variant.${variant}`)}
              </option>
            ))}
          </select>
          {handChoice("hand", position.turn)}
          {anyHands && handChoice("otherHand", other(position.turn))}
        </div>
      </div>
      <div class="board-controls">
        <Button onClick={() => change(noStones)}>{t("setup.clear")}</Button>
        <Button onClick={() => router.go({ screen: "open" })}>{t("open.title")}</Button>
        <Button primary onClick={done}>
          {t("review.analyse")}
        </Button>
      </div>
    </BoardPage>
  );
}

function positionOf({ scene, rules }: View): SetUpPosition {
  const { variant, turn, white, black } = scene;
  const hands = { hand: scene[turn].hand, otherHand: scene[other(turn)].hand };
  return { variant, rules, turn, white: white.board, black: black.board, ...hands };
}

function sceneOf({ variant, turn, white, black }: SetUpPosition): Scene {
  const stones = (board: Point[]) => ({ board, hand: 0, lost: 0, left: board.length });
  const noMoves = { targets: [], takeable: [], mills: [], last: noMove };
  return { variant, turn, white: stones(white), black: stones(black), ...noMoves };
}
