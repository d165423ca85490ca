import { useLayoutEffect, useRef } from "preact/hooks";
import { other } from "../../board/scene";
import { OptionList, Swatch, Twins } from "../../features/verdicts/OptionList";
import { verdictText } from "../../features/verdicts/tints";
import type { Analysis, Color, Move, Suggestion } from "../../go/protocol";
import { t } from "../../messages";
import { likelyResult, reasonText } from "../../session/reasons";
import { LosingReply, Rank } from "./marks";

interface Props {
  analysis: Analysis;
  turn: Color;
  unfolded: boolean;
  onUnfold: (unfolded: boolean) => void;
  onChoose: (move: Move) => void;
}

/** Up to three moves with their reasons, and the others folded. Each row shows its marks on the board. */
export function Suggestions({ analysis, turn, unfolded, onUnfold, onChoose }: Props) {
  const { suggestions, others } = analysis;
  const list = useRef<HTMLElement>(null);
  const opening = useRef(false);
  const toggle = () => {
    opening.current = !unfolded;
    onUnfold(!unfolded);
  };
  // On a phone the moves would unfold out of sight.
  useLayoutEffect(() => {
    const fold = list.current?.querySelector<HTMLElement>(".unfold");
    if (opening.current && list.current && fold) list.current.scrollTop = fold.offsetTop;
  }, [unfolded]);
  return (
    <nav ref={list} class="suggestions" aria-label={t("advice.title")}>
      {suggestions.map((it, i) => (
        <button key={it.name} type="button" class="suggestion" onClick={() => onChoose(it.move)}>
          <Swatch>
            <Rank rank={i + 1} />
          </Swatch>
          <span>
            <b>{it.name}</b> <Twins option={it} /> {reasonOf(it)}{" "}
            {likelyResult(it.verdict) === "win" && <b class="wins">{verdictText(it)}.</b>}{" "}
            {it.advice.cause && reasonText(it.advice, null)}
            {it.trap && (
              <span class="trap">
                <Swatch>
                  <LosingReply color={other(turn)} />
                </Swatch>
                {t(`advice.trap.${it.trap.certainty}`, { reply: it.trap.name })}
              </span>
            )}
          </span>
        </button>
      ))}
      {others.length > 0 && (
        <button type="button" class="unfold" aria-expanded={unfolded} onClick={toggle}>
          {t("advice.others")}
        </button>
      )}
      {unfolded && <OptionList options={others} onChoose={onChoose} />}
    </nav>
  );
}

/** The words that follow the move's name. */
function reasonOf({ advice: { effect }, purpose }: Suggestion): string {
  const code = effect === "line" ? purpose : effect;
  return code && t(`advice.does.${code}`);
}
