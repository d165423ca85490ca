import { WithLibrary } from "../../features/library/WithLibrary";
import { useLadder } from "../../features/opponents/ladder";
import { useProgressReport } from "../../features/progress/report";
import { t } from "../../messages";
import { Page } from "../../ui/Page";
import type { ScreenProps } from "../screen";
import { Diagnosis } from "./Diagnosis";
import { LadderResults } from "./LadderResults";
import { Mistakes } from "./Mistakes";
import { MyGames } from "./MyGames";
import { Ratings } from "./Ratings";

/** Where the player's games turn and what to do about it, their ratings, the ladder and My games. */
export function Progress({ app, route }: ScreenProps<"progress" | "games">) {
  const [report, ladder] = [useProgressReport(app), useLadder(app.library)];
  return (
    <WithLibrary library={app.library}>
      {(games) => (
        <Page layout="gallery" title={t("progress.title")}>
          {report && ladder && (
            <div class="standing">
              <div>
                <Diagnosis app={app} report={report} fitting={ladder.fitting} />
              </div>
              <div>
                <Mistakes app={app} report={report} />
                <Ratings ladder={ladder} training={app.training.data} />
                <LadderResults app={app} ladder={ladder} />
              </div>
            </div>
          )}
          <MyGames
            app={app}
            games={games}
            scrollTo={route.screen === "games" && (ladder ? "again" : "now")}
          />
        </Page>
      )}
    </WithLibrary>
  );
}
