import "./start.css";
import { useState } from "preact/hooks";
import { sideValues } from "../../go/protocol";
import { helpPage, t } from "../../messages";
import { gameName, houseRules, usualGames } from "../../session/terms";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { ClockChoice, FlyingSwitch, VariantChoice } from "../shared/Choices";
import { StillLife } from "../shared/StillLife";
import type { ScreenProps } from "../shared/screen";
import { LanguageChoice } from "./LanguageChoice";
import { Opponents, usual } from "./Opponents";

export function Start({ app }: ScreenProps<"start">) {
  const { game, router, settings } = app;
  const { chosen } = settings;
  const [more, setMore] = useState(!usual.includes(chosen.opponent));
  // A game shows its own notices.
  const warning = game.session ? null : game.notice;
  const terms = houseRules(chosen);
  const play = () => {
    void game.start(chosen);
    router.go({ screen: "play" });
  };
  return (
    <main class={more ? "start unfolded" : "start"}>
      <header>
        <h1>{usualGames.includes(chosen.variant) ? t("title") : gameName(chosen.variant)}</h1>
        <p class={warning ? "notice" : terms ? "house-rules" : "tagline"} role="status">
          {warning ? t(warning) : terms || t("tagline")}
        </p>
      </header>
      <StillLife variant={chosen.variant} />
      <div class="options">
        <Opponents settings={settings} more={more} setMore={setMore} />
        <VariantChoice app={app} />
        <div class="option">
          <span aria-hidden="true">{t("start.side")}</span>
          <Segments
            name={t("start.side")}
            values={sideValues}
            chosen={chosen.side}
            label={(side) => t(`side.${side}`)}
            disabled={() => chosen.opponent === "person"}
            onChoose={(side) => settings.choose({ side })}
          />
        </div>
        <div class="pair flying">
          <FlyingSwitch settings={settings} />
          <ClockChoice control={chosen.clock} onChoose={(clock) => settings.choose({ clock })} />
        </div>
        <div class="pair begin">
          <Button primary onClick={play}>
            {t("start.play")}
          </Button>
          <Button onClick={() => router.go({ screen: "friend" })}>{t("friend.title")}</Button>
        </div>
        <nav class="links">
          {game.exists && (
            <button type="button" class="link resume" onClick={() => router.go({ screen: "play" })}>
              {t("start.continue")}
            </button>
          )}
          {(["lessons", "puzzles", "analysis", "games"] as const).map((name) => (
            <button
              key={name}
              type="button"
              class="link"
              onClick={() => router.go({ screen: name })}
            >
              {t(`${name}.title`)}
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
