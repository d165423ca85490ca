import { useLayoutEffect } from "preact/hooks";
import { coach } from "../../go/coach";
import { t } from "../../messages";
import { useRouter } from "../../route/hooks";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";

/** Leads on to the analysis board, by default at the start of nine men's, whatever game is chosen. */
export function Openings({ route: { link, move } }: ScreenProps<"openings">) {
  return (
    <FromGo coached title={t("analysis.title")} read={() => link ?? coach("opening.start", {})}>
      {(link) => <ToAnalysis link={link} move={move} />}
    </FromGo>
  );
}

function ToAnalysis({ link, move }: { link: string; move: number | undefined }) {
  const router = useRouter();
  useLayoutEffect(() => router.replace({ screen: "analysis", link, move }), [router, link, move]);
  return null;
}
