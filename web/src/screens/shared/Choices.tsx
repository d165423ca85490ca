/** The choices that a game here and a game with a friend share. */
import { variantValues } from "../../go/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { controls, type Settings } from "../../storage/settings";
import { Icon } from "../../ui/Icon";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";

export function VariantChoice({ settings }: { settings: Settings }) {
  return (
    <Segments
      name={t("start.variant")}
      values={variantValues}
      chosen={settings.chosen.variant}
      label={(variant) => t(`variant.${variant}`)}
      onChoose={(variant) => settings.choose({ variant })}
    />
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
