import type { View } from "../../go/protocol";
import { t } from "../../messages";
import { isVictory, type Names, reason, result } from "../../session/sentences";

interface Props {
  view: View;
  /** Once the game is over, an empty text stands for the reason why it ended. */
  text: string;
  refused: boolean;
  name?: Names;
}

/** What the status line says of a game. */
export function Sentence({ view, text, refused, name }: Props) {
  const { end, drawIn } = view;
  const said = (
    <span class={refused && text ? "refusal" : ""}>{text || (end && reason(view, end, name))}</span>
  );
  return end ? (
    <>
      <strong class={isVictory(view) ? "result victory" : "result"}>
        {result(view, end, name)}
      </strong>{" "}
      {said}
    </>
  ) : (
    <>
      {said}{" "}
      {drawIn > 0 && <strong class="countdown">{t("draw.warning", { count: drawIn })}</strong>}
    </>
  );
}
