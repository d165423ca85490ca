import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { colors, noMove, other } from "../../board/scene";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import { GoError } from "../../go/instance";
import {
  boardPlans,
  type Color,
  type PastedGame,
  type Point,
  type Scene,
  type SetUpPosition,
  type View,
  variantValues,
} from "../../go/protocol";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { gameAt } from "../../route/game-at";
import { useVisitState } from "../../route/hooks";
import { BoardPage } from "../../ui/BoardPage";
import { Button } from "../../ui/Button";
import { FromGo } from "../../ui/FromGo";
import { Segments } from "../../ui/Segments";
import { toast } from "../../ui/Toast";
import type { ScreenProps } from "../screen";

const noStones = { white: [], black: [], hand: 0, otherHand: 0 };

/** Sets up a position by hand or from pasted text. Go judges it when the player is done. */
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
  const [position, setPosition] = useVisitState("position", positionOf(view));
  const [text, setText] = useVisitState("text", "");
  // Whether the board has been changed since it showed the text.
  const [edited, setEdited] = useVisitState("edited", true);
  const [problem, setProblem] = useState("");
  const { anyHands, stones } = boardPlans[position.variant];

  const change = (changes: Partial<SetUpPosition>) => {
    setPosition({ ...position, ...changes });
    setEdited(true);
    setProblem("");
  };
  const read = (text: string) => coach("analysis.read", { text, rules: view.rules });
  /** The board shows the text whenever it can be read. Errors are reported only on Analyse. */
  const paste = (text: string) => {
    setText(text);
    setProblem("");
    try {
      setPosition(positionOf(go("session.explore", read(text))));
      setEdited(false);
    } catch (error) {
      if (!(error instanceof GoError)) throw error;
    }
  };
  const clear = () => {
    change(noStones);
    setText("");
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
      // Unreadable text is refused even if the board was edited, so that it is never silently ignored.
      const pasted = text.trim() && read(text);
      onDone(pasted && !edited ? pasted.study : coach("analysis.compose", position).link);
      if (pasted && warningsOf(pasted)) toast(warningsOf(pasted));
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
        <textarea
          class="field"
          rows={1}
          aria-label={t("setup.paste")}
          placeholder={t("setup.paste")}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => paste(currentTarget.value)}
        />
      </div>
      <div class="board-controls">
        <Button onClick={clear}>{t("setup.clear")}</Button>
        <Button primary onClick={done}>
          {t("review.analyse")}
        </Button>
      </div>
    </BoardPage>
  );
}

/** Tells the player of a text's further games, and of what the importer had to guess. */
function warningsOf({ games, notes }: PastedGame): string {
  const others = games > 1 ? [t("setup.firstOnly", { count: games })] : [];
  return [...others, ...notes.map(inWords)].join(" ");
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
