import { restOf } from "../../board/scene";
import { adviser } from "../../go/coach";
import { fetchExtracts } from "../../go/extracts";
import type { Analysis, View } from "../../go/protocol";
import { t } from "../../messages";
import { because, outlook, source } from "../../session/reasons";
import { prompt, reason, result } from "../../session/sentences";
import { unusual } from "../../session/terms";
import { useAnswer } from "../shared/answer";
import { OptionRow } from "../shared/OptionRow";
import type { App } from "../shared/screen";
import { PlayOn } from "./PlayOn";
import type { Studying } from "./studying";

/** In nodes: a first look that comes at once, and one that takes about a second. */
const [glance, look] = [30_000, 400_000];

type Found = Analysis | "failed" | null;

/** The verdicts on a view's moves: first their worth, then their traps, and again if an extract makes them exact. */
export function useAnalysis({ save, end, terms }: View): Found {
  return useAnswer<Analysis>(save, async (give, signal) => {
    if (end) return;
    const ask = async (nodes: number, weigh: boolean) => {
      const found = await adviser.ask("analysis.moves", { save, nodes, weigh }, signal, {
        knowing: terms.variant,
      });
      give(found);
      return found;
    };
    await ask(glance, false);
    const { needs } = await ask(look, true);
    // Without them the estimates stand.
    if (needs.length > 0 && (await fetchExtracts(needs).catch(console.warn))) await ask(look, true);
  });
}

/** How things stand, every move best first, and the way to play on. */
export function Options({ app, study, found }: { app: App; study: Studying; found: Found }) {
  const { view, refusal } = study.session;
  const { scene, end } = view;
  return (
    <>
      <div class="comment" role="status">
        <p>
          <strong class={refusal && "refusal"}>
            {refusal ? t(`refusal.${refusal}`) : end ? result(view, end) : prompt(view)}
          </strong>{" "}
          {end ? reason(view, end) : `${unusual(view.terms)} ${standing(view, found)}`}
        </p>
      </div>
      <nav class="options-list" aria-label={t("analysis.options")}>
        {found !== "failed" &&
          found?.options.map((option) => (
            <OptionRow
              key={option.name}
              option={option}
              onClick={() => study.play(restOf(option.move, scene))}
            />
          ))}
      </nav>
      <PlayOn app={app} view={view} />
    </>
  );
}

function standing({ scene }: View, found: Found): string {
  if (found === "failed") return t("review.failed");
  const [first] = found?.options ?? [];
  if (!found?.best || !first) return t("hint.thinking");
  const { worth, distance } = first;
  const basis = source(found);
  const best = t(`analysis.${basis}.best`, { move: found.best.name });
  return [
    outlook(scene.turn, worth, basis),
    distance > 1 ? t("analysis.distance", { count: distance }) : "",
    ...(worth === "win" ? [best, because(found.best, null)] : []),
  ].join(" ");
}
