import { restOf } from "../../board/scene";
import type { App } from "../../features/app";
import { OptionRow } from "../../features/verdicts/OptionRow";
import { useSessionVerdicts } from "../../features/verdicts/permission";
import type { Advice, Analysis, View } from "../../go/protocol";
import { t } from "../../messages";
import { because, certaintyOf, likeliest, outlook } from "../../session/reasons";
import { prompt, reason, result } from "../../session/sentences";
import { unusual } from "../../session/terms";
import { useAnswer } from "../../ui/answer";
import { PlayOn } from "./PlayOn";
import type { Studying } from "./study-editor";

/** In nodes: a first look that comes at once, and one that takes about a second. */
const [glance, look] = [30_000, 400_000];

type Found = Analysis | "failed" | null;

interface Judged {
  found: Found;
  /** Why there will be no verdicts, or "". */
  withheld: string;
}

/** The verdicts on a view's moves: first their worth, then their traps, and again if an extract makes them exact. */
export function useAnalysis(app: App, { save, end, terms }: View): Judged {
  const { allowed, refusal } = useSessionVerdicts(app, save);
  const found = useAnswer<Analysis>(`${allowed} ${save}`, async (give, signal) => {
    if (end || !allowed) return;
    const ask = async (nodes: number, weigh: boolean) => {
      const found = await app.coachWorker.ask("analysis.moves", { save, nodes, weigh }, signal, {
        masterData: terms.variant,
      });
      give(found);
      return found;
    };
    await ask(glance, false);
    const { needs } = await ask(look, true);
    // Without them the estimates stand.
    if (needs.length > 0 && (await app.extracts.fetchAll(needs).catch(console.warn)))
      await ask(look, true);
  });
  return { found, withheld: refusal };
}

/** How things stand, every move best first, and the way to play on. */
export function Options({ app, study, found, withheld }: Judged & { app: App; study: Studying }) {
  const { view, refusal } = study.session;
  const { scene, end } = view;
  return (
    <>
      <div class="comment" role="status">
        <p>
          <strong class={refusal && "refusal"}>
            {refusal ? t(`refusal.${refusal}`) : end ? result(view, end) : prompt(view)}
          </strong>{" "}
          {end ? reason(view, end) : `${unusual(view.terms)} ${withheld || standing(view, found)}`}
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
      {!withheld && <PlayOn app={app} view={view} />}
    </>
  );
}

function standing({ scene }: View, found: Found): string {
  if (found === "failed") return t("review.failed");
  const [first] = found?.options ?? [];
  if (!found?.best || !first) return t("hint.thinking");
  const { verdict, distance } = first;
  const best = t(`analysis.${certaintyOf(verdict)}.best`, { move: found.best.name });
  return [
    outlook(scene.turn, verdict),
    distance.moves > 1
      ? t(`analysis.${distance.certainty}.distance`, { count: distance.moves })
      : "",
    ...(explained(found) ? [best, because(found.best, null)] : []),
  ].join(" ");
}

/** The best move, if the panel gives its reason: only a win needs one. */
export function explained({ options: [first], best }: Analysis): Advice | null {
  return first && likeliest(first.verdict) === "win" ? best : null;
}
