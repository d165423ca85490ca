import { ClockChoice, SetChoice } from "../../features/choices/Choices";
import { sideValues } from "../../go/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import type { Choices, Settings } from "../../storage/settings";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";

/** What the start screen's Options button shows. */
export function MoreOptions({ settings }: { settings: Settings }) {
  const { chosen } = settings;
  return (
    <div class="more-options">
      {chosen.opponent !== "person" && (
        <div class="labelled">
          <span aria-hidden="true">{t("start.side")}</span>
          <Segments
            name={t("start.side")}
            values={sideValues}
            chosen={chosen.side}
            label={(side) => t(`side.${side}`)}
            onChoose={(side) => settings.choose({ side })}
          />
        </div>
      )}
      <div class="labelled">
        <span aria-hidden="true">{t("set.name")}</span>
        <SetChoice settings={settings} />
      </div>
      <div class="labelled">
        <span aria-hidden="true">{t("clock.name")}</span>
        <ClockChoice control={chosen.clock} onChoose={(clock) => settings.choose({ clock })} />
      </div>
      <Switch on={chosen.serious} onChange={(serious) => settings.choose({ serious })}>
        {t("serious")} <small>{t("serious.about")}</small>
      </Switch>
    </div>
  );
}

/** Lists what is chosen there, so that a hidden option surprises nobody. */
export function summaryOfOptions({ side, opponent, clock, serious }: Choices): string {
  const own = side !== "alternate" && opponent !== "person" && t(`side.${side}`);
  const list = [
    own && `${t("start.side")}: ${own}`,
    clock && controlName(clock),
    serious && t("serious"),
  ];
  return list.filter(Boolean).join(" · ");
}
