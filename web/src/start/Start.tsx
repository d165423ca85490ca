import "./start.css";
import { notice, start, view } from "../game/table";
import { helpPage, t } from "../messages";
import { sideValues, variantValues } from "../protocol";
import { goTo } from "../screen";
import { choose, settings } from "../settings";
import { Button } from "../ui/Button";
import { Segments } from "../ui/Segments";
import { Switch } from "../ui/Switch";
import { LanguageChoice } from "./LanguageChoice";
import { Opponents } from "./Opponents";
import { StillLife } from "./StillLife";

export function Start() {
  const chosen = settings.value;
  // A game shows its own notices.
  const warning = view.value ? null : notice.value;
  return (
    <main class="start">
      <header>
        <h1>{t("title")}</h1>
        <p class={warning ? "notice" : "tagline"} role="status">
          {t(warning ?? "tagline")}
        </p>
      </header>
      <StillLife variant={chosen.variant} />
      <div class="options">
        <Opponents />
        <Segments
          name={t("start.variant")}
          values={variantValues}
          chosen={chosen.variant}
          label={(variant) => t(`variant.${variant}`)}
          onChoose={(variant) => choose({ variant })}
        />
        <div class="option">
          <span aria-hidden="true">{t("start.side")}</span>
          <Segments
            name={t("start.side")}
            values={sideValues}
            chosen={chosen.side}
            label={(side) => t(`side.${side}`)}
            disabled={() => chosen.opponent === "person"}
            onChoose={(side) => choose({ side })}
          />
        </div>
        <Switch on={chosen.flying} onChange={(flying) => choose({ flying })}>
          {t("start.flying")} <small>{t("start.flying.about")}</small>
        </Switch>
        <Button primary onClick={() => void start(chosen)}>
          {t("start.play")}
        </Button>
        <nav class="links">
          {view.value && (
            <button type="button" class="link resume" onClick={goTo("game")}>
              {t("start.continue")}
            </button>
          )}
          {(["lessons", "puzzles", "games"] as const).map((name) => (
            <button key={name} type="button" class="link" onClick={goTo(name)}>
              {t(`${name}.title`)}
            </button>
          ))}
          <a class="link" href={helpPage()}>
            {t("menu.help")}
          </a>
        </nav>
      </div>
      <LanguageChoice />
    </main>
  );
}
