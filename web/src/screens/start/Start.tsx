import "./start.css";
import { useState } from "preact/hooks";
import { sideValues, variantValues } from "../../go/protocol";
import { helpPage, t } from "../../messages";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import type { ScreenProps } from "../shared/screen";
import { LanguageChoice } from "./LanguageChoice";
import { Opponents, usual } from "./Opponents";
import { StillLife } from "./StillLife";

export function Start({ app: { game, router, settings } }: ScreenProps<"start">) {
  const { chosen } = settings;
  const [more, setMore] = useState(!usual.includes(chosen.opponent));
  // A game shows its own notices.
  const warning = game.session ? null : game.notice;
  const play = () => {
    void game.start(chosen);
    router.go({ screen: "play" });
  };
  return (
    <main class={more ? "start unfolded" : "start"}>
      <header>
        <h1>{t("title")}</h1>
        <p class={warning ? "notice" : "tagline"} role="status">
          {t(warning ?? "tagline")}
        </p>
      </header>
      <StillLife variant={chosen.variant} />
      <div class="options">
        <Opponents settings={settings} more={more} setMore={setMore} />
        <Segments
          name={t("start.variant")}
          values={variantValues}
          chosen={chosen.variant}
          label={(variant) => t(`variant.${variant}`)}
          onChoose={(variant) => settings.choose({ variant })}
        />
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
        <Switch on={chosen.flying} onChange={(flying) => settings.choose({ flying })}>
          {t("start.flying")} <small>{t("start.flying.about")}</small>
        </Switch>
        <Button primary onClick={play}>
          {t("start.play")}
        </Button>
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
