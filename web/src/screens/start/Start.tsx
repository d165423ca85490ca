import "./start.css";
import { useEffect, useState } from "preact/hooks";
import { BoardPreview } from "../../board/BoardPreview";
import { FlyingSwitch, VariantChoice } from "../../features/choices/Choices";
import { helpPage, t } from "../../messages";
import { gameName, houseRules, usualGames } from "../../session/terms";
import { awaitsAnswer } from "../../storage/library-game";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { ScreenProps } from "../screen";
import { LanguageChoice } from "./LanguageChoice";
import { MoreOptions, summaryOfOptions } from "./MoreOptions";
import { Opponents } from "./Opponents";
import { Shortcuts } from "./Shortcut";
import { hasOwnGame, WaitingGames } from "./WaitingGames";

/** The start screen: what waits for the player, a new game, and the ways to everything else. */
export function Start({ app }: ScreenProps<"start">) {
  const { game, router, settings } = app;
  const { chosen } = settings;
  const [expanded, setExpanded] = useState(false);
  useEffect(() => game.prepare(chosen), [game, chosen]);
  // A game shows its own notices.
  const warning = game.session ? null : game.notice;
  const terms = [houseRules(chosen), summaryOfOptions(chosen)].filter(Boolean).join(" ");
  const hasWaiting = hasOwnGame(app) || app.library.games?.some(awaitsAnswer);
  const play = () => {
    void game.start(settings.chosen);
    router.go({ screen: "play" });
  };
  return (
    <main class={hasWaiting ? "start has-waiting" : "start"}>
      <header>
        <h1>{usualGames.includes(chosen.variant) ? t("title") : gameName(chosen.variant)}</h1>
        <p class={warning ? "refusal" : terms ? "house-rules" : "tagline"} role="status">
          {warning ? t(warning) : terms || t("tagline")}
        </p>
      </header>
      <BoardPreview variant={chosen.variant} />
      <div class="options">
        <WaitingGames app={app} />
        <Opponents app={app} />
        <VariantChoice app={app} />
        <div class="pair flying">
          <FlyingSwitch settings={settings} />
          <button
            type="button"
            class="button expand"
            aria-label={t("start.options")}
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            <Icon name="options" />
            <span>{t("start.options")}</span>
          </button>
        </div>
        {expanded && <MoreOptions settings={settings} />}
        <div class="pair begin">
          <Button primary onClick={play}>
            {t("start.play")}
          </Button>
          <Button onClick={() => router.go({ screen: "friend" })}>{t("friend.title")}</Button>
        </div>
        <Shortcuts app={app} />
        <nav class="links">
          {(["puzzles", "analysis"] as const).map((screen) => (
            <button key={screen} type="button" class="link" onClick={() => router.go({ screen })}>
              {t(`${screen}.title`)}
            </button>
          ))}
          <a class="link" href={helpPage()}>
            {t("menu.help")}
          </a>
        </nav>
      </div>
      <LanguageChoice settings={settings} />
    </main>
  );
}
