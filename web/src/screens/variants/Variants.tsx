import { arrangements } from "../../board/BoardPreview";
import { Thumbnail } from "../../board/Thumbnail";
import { type Variant, variantValues } from "../../go/protocol";
import { helpPage, t } from "../../messages";
import { chooseTournament, gameName, isTournament } from "../../session/terms";
import { drawLimits, type Settings } from "../../storage/settings";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import type { ScreenProps } from "../screen";

/** "More games": every game, and the house rules. */
export function Variants({ app: { game, router, settings }, route }: ScreenProps<"variants">) {
  const proceed = () => {
    if (route.inviting) router.back();
    else {
      void game.start(settings.chosen);
      router.replace({ screen: "play" });
    }
  };
  return (
    <Page layout="narrow" title={t("variants.title")}>
      <div class="rows variants" role="radiogroup" aria-label={t("variants.game")}>
        {variantValues.map((variant) => (
          <Choice
            key={variant}
            variant={variant}
            chosen={settings.chosen.variant === variant}
            onChoose={() => settings.choose({ variant })}
          />
        ))}
      </div>
      <div class="variants-heading">
        <h2>{t("terms.title")}</h2>
        <a class="link" href={`${helpPage()}#games`}>
          {t("menu.help")}
        </a>
      </div>
      <HouseRules settings={settings} />
      <div class="actions last">
        <Button primary onClick={proceed}>
          {t(route.inviting ? "variants.done" : "start.play")}
        </Button>
      </div>
    </Page>
  );
}

interface ChoiceProps {
  variant: Variant;
  chosen: boolean;
  onChoose: () => void;
}

function Choice({ variant, chosen, onChoose }: ChoiceProps) {
  const { white, black } = arrangements[variant];
  return (
    <label class={chosen ? "row pick chosen" : "row pick"}>
      <Thumbnail scene={{ variant, white: { board: white }, black: { board: black } }} />
      <span class="row-text">
        <b>{gameName(variant)}</b> <small>{t(`game.${variant}.about`)}</small>
      </span>
      <input type="radio" name="variant" checked={chosen} onChange={onChoose} />
    </label>
  );
}

function HouseRules({ settings }: { settings: Settings }) {
  const { chosen } = settings;
  const limits = [...drawLimits].sort((a, b) => (a || Infinity) - (b || Infinity));
  return (
    <div class="card house-choices">
      <Switch on={isTournament(chosen)} onChange={(on) => chooseTournament(settings, on)}>
        {t("tournament")} <small>{t("tournament.about")}</small>
      </Switch>
      {(["takeFromMills", "repetition"] as const).map((rule) => (
        <Switch key={rule} on={chosen[rule]} onChange={(on) => settings.choose({ [rule]: on })}>
          {t(`house.${rule}`)} <small>{t(`house.${rule}.about`)}</small>
        </Switch>
      ))}
      <p>
        {t("house.drawLimit")} <small>{t("house.drawLimit.about")}</small>
      </p>
      <Segments
        name={t("house.drawLimit")}
        values={limits.map(String)}
        chosen={String(chosen.drawLimit)}
        label={(limit) => (limit === "0" ? t("house.none") : limit)}
        onChoose={(limit) => settings.choose({ drawLimit: Number(limit) })}
      />
    </div>
  );
}
