import { coach } from "../../go/coach";
import { t } from "../../messages";
import { FromGo } from "../../ui/FromGo";
import type { ScreenProps } from "../screen";
import { Analysis } from "./Analysis";

/** The analysis board, from the empty board of nine men's. */
export function Openings({ app, route: { link, move } }: ScreenProps<"openings">) {
  return (
    <FromGo
      coached
      title={t("openings.title")}
      read={() => link ?? coach("opening.start", {}).link}
    >
      {(link) => <Analysis app={app} route={{ screen: "analysis", link, move }} />}
    </FromGo>
  );
}
