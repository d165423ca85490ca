import { useRef } from "preact/hooks";
import type { App } from "../../features/app";
import { Emblem } from "../../features/opponents/Emblem";
import { useLadder } from "../../features/opponents/ladder";
import { useChosenTop } from "../../features/opponents/top";
import { opponentValues } from "../../go/protocol";
import { t } from "../../messages";
import { actualOpponent, ladder, opponentBlurb, opponentName } from "../../messages/opponents";
import { usualOpponents } from "../../session/terms";
import { Icon } from "../../ui/Icon";
import { Segments } from "../../ui/Segments";

/** The four usual opponents, any other that is chosen, and the way to the whole ladder. */
export function Opponents({ app: { settings, router, library } }: { app: App }) {
  const [top, progress] = [useChosenTop(settings, false), useLadder(library)];
  const chosen = actualOpponent(settings.chosen.opponent, top);
  const passed = progress?.levels.filter((level) => level.passed).map((level) => level.opponent);
  // It keeps its place when a usual one is chosen, so that the row does not move under the finger.
  const other = useRef(chosen);
  if (!usualOpponents.includes(chosen)) other.current = chosen;
  const offered = opponentValues.filter(
    (it) => usualOpponents.includes(it) || it === other.current,
  );
  const crowded = offered.length > usualOpponents.length;
  const letters = offered.map(opponentName).join("").length;
  return (
    <div
      class={crowded ? "five-opponents" : ""}
      style={crowded ? { "--letters": letters } : undefined}
    >
      <Segments
        name={t("start.opponent")}
        values={offered}
        chosen={chosen}
        label={opponentName}
        onChoose={(opponent) => settings.choose({ opponent })}
      />
      <div class="about-opponent">
        <Emblem of={chosen} passed={passed?.includes(chosen)} />
        <p>{opponentBlurb(chosen, top)}</p>
        <button type="button" class="link more" onClick={() => router.go({ screen: "ladder" })}>
          {t("start.more")}
          <Icon name="more" />
          <span class="ladder-steps" aria-hidden="true">
            {ladder.map((step) => (
              <i
                key={step}
                class={`${passed?.includes(step) ? "passed" : ""} ${step === chosen ? "chosen" : ""}`}
              />
            ))}
          </span>
        </button>
      </div>
    </div>
  );
}
