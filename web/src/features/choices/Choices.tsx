/** The choices that a game here and a game with a friend share. */
import "./form.css";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { houseRules, usualGames } from "../../session/terms";
import { controls, type Settings } from "../../storage/settings";
import { Icon } from "../../ui/Icon";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import type { App } from "../app";

/** Nine and six men's, and More games. That button shows the name of a game chosen there. */
export function VariantChoice({ app, inviting }: { app: App; inviting?: true }) {
  const { chosen } = app.settings;
  const other = !usualGames.includes(chosen.variant) && t(`variant.${chosen.variant}`);
  return (
    <div class="variant-choice">
      <Segments
        name={t("start.variant")}
        values={usualGames}
        chosen={chosen.variant}
        label={(variant) => t(`variant.${variant}`)}
        onChoose={(variant) => app.settings.choose({ variant })}
      />
      <button
        type="button"
        class={other ? "more-games chosen" : "more-games"}
        onClick={() => app.router.go({ screen: "variants", ...(inviting && { inviting }) })}
      >
        <span class={other ? "unseen" : ""}>{t("variants.title")}</span> {other}
        <Icon name="more" />
      </button>
    </div>
  );
}

/** The rules of a game with a friend. */
export function InvitedRules({ app }: { app: App }) {
  const house = houseRules(app.settings.chosen);
  return (
    <>
      <VariantChoice app={app} inviting />
      {house && <p>{house}</p>}
      <FlyingSwitch settings={app.settings} />
    </>
  );
}

export function FlyingSwitch({ settings }: { settings: Settings }) {
  return (
    <Switch on={settings.chosen.flying} onChange={(flying) => settings.choose({ flying })}>
      {t("start.flying")} <small>{t("start.flying.about")}</small>
    </Switch>
  );
}

/** A button that opens the system's own list of time controls. */
export function ClockChoice(props: { control: string; onChoose: (control: string) => void }) {
  return (
    <div class="button clock-choice">
      <Icon name="clock" />
      <span aria-hidden="true">
        {props.control ? controlName(props.control, "short") : t("clock.off")}
      </span>
      <select
        aria-label={t("clock.name")}
        value={props.control}
        onChange={({ currentTarget }) => props.onChoose(currentTarget.value)}
      >
        {[...new Set([...controls, props.control])].map((control) => (
          <option key={control} value={control}>
            {controlName(control)}
          </option>
        ))}
      </select>
    </div>
  );
}
