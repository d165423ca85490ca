import type { App } from "../../features/app";
import { useSessionPermission } from "../../features/verdicts/permission";
import type { Analysis, Option, View } from "../../go/protocol";
import { useAnswer } from "../../ui/answer";

/** The sizes of two searches: one that answers at once, and one that takes a moment. */
const quickNodes = 30_000;
const deepNodes = 400_000;

export interface AnalysisStatus {
  analysis: Analysis | "failed" | null;
  /** Why no verdicts may be shown, or "". */
  withheld: string;
}

/**
 * The verdicts on a position's moves. A quick search gives the first, and a deep one adds the
 * suggestions. If an extract of the tables covers the position, it is fetched and makes them exact.
 */
export function useAnalysis(app: App, { save, end, terms }: View): AnalysisStatus {
  const { allowed, refusal } = useSessionPermission(app, save);
  const analysis = useAnswer<Analysis>(`${allowed} ${save}`, async (give, signal) => {
    if (end || !allowed) return;
    const options = { masterData: terms.variant };
    const ask = async (nodes: number, suggest: boolean) => {
      const input = { save, nodes, suggest };
      const analysis = await app.coachWorker.ask("analysis.moves", input, signal, options);
      give(analysis);
      return analysis;
    };
    await ask(quickNodes, false);
    const { needs } = await ask(deepNodes, true);
    // If the extracts cannot be fetched, the estimates stay.
    if (needs.length > 0 && (await app.extracts.fetchAll(needs).catch(console.warn)))
      await ask(deepNodes, true);
  });
  return { analysis, withheld: refusal };
}

export function bestOf({ suggestions, others }: Analysis): Option | undefined {
  return suggestions[0] ?? others[0];
}
