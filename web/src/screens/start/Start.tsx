import "./start.css";
import { useEffect, useState } from "preact/hooks";
import { BoardPreview } from "../../board/BoardPreview";
import { FlyingSwitch, VariantChoice } from "../../features/choices/Choices";
import { helpPage, t } from "../../messages";
import { gameName, usualGames } from "../../session/terms";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { ScreenProps } from "../screen";
import { LanguageChoice } from "./LanguageChoice";
import { MoreOptions, summaryOfOptions } from "./MoreOptions";
import { Opponents } from "./Opponents";
import { Suggestion } from "./Suggestion";
import { WaitingGames } from "./WaitingGames";

/** Home: what waits for the player, the choices for a new game, and one suggestion. */
export function Start({ app }: ScreenProps<"start">) {
  const { game, router, settings } = app;
  const { chosen } = settings;
  const [expanded, setExpanded] = useState(false);
  useEffect(() => game.prepare(chosen), [game, chosen]);
  // A game shows its own notices.
  const warning = game.session ? null : game.notice;
  const play = () => {
    void game.start(settings.chosen);
    router.go({ screen: "play" });
  };
  return (
    <main class="start">
      <header>
        <h1>{usualGames.includes(chosen.variant) ? t("title") : gameName(chosen.variant)}</h1>
        <div class="greeting">
          <WaitingGames app={app} />
          <p class={warning ? "refusal" : "tagline"} role="status">
            {t(warning || "tagline")}
          </p>
        </div>
      </header>
      <BoardPreview variant={chosen.variant} />
      <div class="options">
        <Opponents app={app} />
        <VariantChoice app={app} />
        <FlyingSwitch settings={settings} />
        <div class="begin">
          <Button primary about={summaryOfOptions(chosen)} onClick={play}>
            {t("start.play")}
          </Button>
          <button
            type="button"
            class="button expand"
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            <Icon name="options" />
            {t("start.options")}
          </button>
        </div>
        {expanded && <MoreOptions settings={settings} />}
        <div class="home-suggestion">
          <Suggestion app={app} />
        </div>
      </div>
      <a class="corner help" href={helpPage()} aria-label={t("menu.help")} title={t("menu.help")}>
        <Icon name="help" />
      </a>
      <LanguageChoice settings={settings} />
    </main>
  );
}
