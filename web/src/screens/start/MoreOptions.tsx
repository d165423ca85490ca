import { useLayoutEffect, useRef } from "preact/hooks";
import { ClockChoice } from "../../features/choices/Choices";
import { sideValues } from "../../go/protocol";
import { t } from "../../messages";
import { controlName } from "../../messages/clocks";
import { houseRules, isTournament } from "../../session/terms";
import { type Choices, type Settings, sets } from "../../storage/settings";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";

/** What Home's Options button shows: the rest of a game's terms, and then looks and sound. */
export function MoreOptions({ settings }: { settings: Settings }) {
  const { chosen } = settings;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={panel} class="more-options">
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
        <span aria-hidden="true">{t("clock.name")}</span>
        <ClockChoice control={chosen.clock} onChoose={(clock) => settings.choose({ clock })} />
      </div>
      <Switch on={chosen.serious} onChange={(serious) => settings.choose({ serious })}>
        {t("serious")} <small>{t("serious.about")}</small>
      </Switch>
      <div class="labelled looks">
        <span aria-hidden="true">{t("set.name")}</span>
        <Segments
          name={t("set.name")}
          values={sets}
          chosen={chosen.set}
          label={(set) => t(`set.${set}`)}
          onChoose={(set) => settings.choose({ set })}
        />
      </div>
      {(["coordinates", "sound"] as const).map((name) => (
        <Switch key={name} on={chosen[name]} onChange={(on) => settings.choose({ [name]: on })}>
          {t(`menu.${name}`)}
        </Switch>
      ))}
    </div>
  );
}

/** Lists the terms that are chosen out of sight, here or under More games, so that they surprise nobody. */
export function summaryOfOptions(chosen: Choices): string {
  const { side, opponent, clock, serious } = chosen;
  const list = [
    isTournament(chosen) ? t("tournament") : houseRules(chosen) && t("terms.title"),
    side !== "alternate" && opponent !== "person" && t(`side.${side}`),
    clock && controlName(clock, "short"),
    serious && t("serious"),
  ];
  return list.filter(Boolean).join(" · ");
}
